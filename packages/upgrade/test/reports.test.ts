import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { LAB_MODULES, ROOT } from "@gen-bindings/lab";
import { diff, renderDiff } from "@gen-bindings/library";
import { expect, test } from "vitest";
import { finding, makeReport } from "../src";
import { saved, UPCLOUD } from "./projects";
import { block, one, optional, thing } from "./schemas";

const upcloud = await diff(UPCLOUD);

test("upcloud 5.9.0 to 5.10.0 is major, and names custom_plan", async () => {
  const path = "upcloud_kubernetes_node_group.custom_plan";
  expect(upcloud.bump).toBe("major");
  expect(upcloud.findings.filter((item) => item.path.startsWith(path))).toMatchObject([
    { rule: "block-to-list", override: { path, shape: "single" }, migratable: true },
  ]);
  for (const format of ["text", "markdown"] as const) {
    const text = await renderDiff(upcloud, { format });
    expect(text.split("\n")[0]).toContain("major release");
    expect(text).toContain("+ kubernetesNodeGroup.customPlan.get(0).cores;");
    expect(text).toContain(`"overrides": [{ "path": "${path}", "shape": "single" }]`);
  }
});

test("the JSON fits its schema", async () => {
  const Ajv = createRequire(join(LAB_MODULES, "index.js"))("ajv");
  const fits = new Ajv({ allowUnionTypes: true }).compile(
    JSON.parse(readFileSync(join(ROOT, "schemas/diff-report.schema.json"), "utf8")),
  );
  for (const report of [upcloud, await diff(saved())]) {
    expect(fits(JSON.parse(await renderDiff(report, { format: "json" }))), JSON.stringify(fits.errors)).toBe(true);
  }
  expect(fits({ ...upcloud, findings: [{ rule: "x" }] })).toBe(false);
});

test("a change in one language says so", async () => {
  const report = await diff(
    saved({ old: thing({ size: optional() }), new: thing({ size: optional(), set_size: optional() }) }),
  );
  expect(await renderDiff(report)).toContain("`SetSize` is now `SetSize_`. This concerns only Go.");
});

test("without findings, only another version needs a release", () => {
  const bump = (version: string) => makeReport({ ...upcloud, old: { version: "1.0.0" }, new: { version } }, []).bump;
  expect([bump("1.0.0"), bump("1.0.1")]).toEqual(["none", "patch"]);
});

test("schema text stays text", async () => {
  const hostile = "@octocat #1 <img src=x> [a](https://example.com) **b** ``` `\n::error::c\r## d ##[error]e \u001b[2J";
  const old = thing({ [hostile]: one({}), size: optional() });
  const next = thing({
    [hostile]: block("list", {}),
    size: optional("string", { deprecated: true, deprecation_message: hostile }),
  });
  const found = await diff(saved({ old, new: next }));
  const report = {
    ...found,
    new: { version: hostile },
    findings: [...found.findings, finding("deprecated", hostile, hostile)],
  };
  expect(found.findings).toHaveLength(2);
  const markdown = await renderDiff(report, { format: "markdown" });
  for (const text of [markdown, await renderDiff(report)]) {
    expect(text).toContain("octocat");
    expect(text).not.toMatch(/^\s*::|##\[|\r/m);
    expect(text).not.toContain("\u001b");
  }
  const outsideCode = markdown.replace(/^```\w+\n[^`]*^```$/gm, "").replace(/`[^`\n]+`/g, "");
  expect(outsideCode.replace(/\\./g, "")).not.toMatch(/[@<[*`]|#\d|https:|^## d/m);
});

test("Markdown is cut at whole findings, and says how many are left out", async () => {
  const whole = await renderDiff(upcloud, { format: "markdown" });
  expect(await renderDiff(upcloud, { format: "markdown", maxBytes: Buffer.byteLength(whole) })).toBe(whole);
  for (let maxBytes = 300; maxBytes < whole.length; maxBytes += 97) {
    const text = await renderDiff(upcloud, { format: "markdown", maxBytes });
    const [kept = "", note = ""] = text.split("\nLeft out for lack of room: ");
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(maxBytes);
    expect(whole.startsWith(kept)).toBe(true);
    expect(whole.slice(kept.length)).toMatch(/^(?:\n###|- `upcloud)/);
    expect((kept.match(/^(?:####|-) `upcloud/gm)?.length ?? 0) + Number.parseInt(note, 10)).toBe(
      upcloud.findings.length,
    );
  }
});
