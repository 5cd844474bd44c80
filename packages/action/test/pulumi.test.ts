import { join } from "node:path";
import { pulumiLab, ROOT } from "@gen-bindings/lab";
import { expect, test } from "vitest";
import { UPGRADE, useRunner } from "./runner";

const runner = useRunner();
const PULUMI = { ...UPGRADE, runtime: "pulumi", "pulumi-plugin-version": "1.2.0", only: "upcloud_kubernetes_*" };

test("an upgrade is judged by the Pulumi API, and its package runs", async () => {
  const schema = join(ROOT, "schemas", "upcloud-5.10.0.json");
  const { errors, outputs, summary } = await runner.step({
    ...PULUMI,
    schema,
    mode: "package",
    "package-name": "@example/upcloud",
  });
  expect(errors).toEqual([]);
  expect(outputs).toMatchObject({ bump: "major", "next-version": "15.0.0" });
  expect(summary).toContain("`customPlan` is now `customPlans`");

  const folder = outputs["output-path"];
  const expected = pulumiLab.readPackageSchema(join(folder, "schema.json"));
  expect([expected.version, expected.parameterization.baseProvider.version]).toEqual(["5.10.0", "1.2.0"]);
  expect(await pulumiLab.sweepWire({ language: "node", folder }, expected)).toEqual({ subjects: 4, faults: [] });
});

test("a generated Python SDK passes the check until the plugin's version moves", async () => {
  const inputs = { ...PULUMI, language: "python" };
  const { cwd, outputs } = await runner.step({ ...inputs, mode: "generate" });
  expect(outputs).toMatchObject({ changed: "true", "output-path": join(cwd, "sdks") });
  expect(await runner.step({ ...inputs, mode: "check" }, { cwd })).toMatchObject({ status: 0 });
  const moved = await runner.step({ ...inputs, mode: "check", "pulumi-plugin-version": "1.3.0" }, { cwd });
  expect(moved).toMatchObject({ status: 1, summary: expect.stringContaining("pulumi-plugin.json") });
});
