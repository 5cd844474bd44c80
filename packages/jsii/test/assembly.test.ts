import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  assemblyDifferences,
  compareWithCompiler,
  compileOwnOutput,
  mustRun,
  ownOutput,
  ROOT,
  scratchFolder,
} from "@gen-bindings/lab";
import { expect, test } from "vitest";
import { mergedCases } from "../../generator/test/conformance/schemas";
import { packTarball } from "../src";

test("the assembly of all cases equals the real jsii's, on cdktn", async () => {
  const own = await ownOutput(mergedCases(), "cdktn");
  const { assembly } = await compileOwnOutput(own, "cdktn");
  expect(Object.keys(assembly.types).length).toBeGreaterThan(200);
  expect(assemblyDifferences(own.assembly, assembly)).toEqual([]);

  Object.values(own.assembly.types).at(-1).name = "Wrong";
  expect(assemblyDifferences(own.assembly, assembly)).toHaveLength(1);
});

test("for a real provider, the assembly, the Java and the C# are those that the real jsii leads to", async () => {
  const schema = JSON.parse(readFileSync(join(ROOT, "schemas", "upcloud-5.10.0.json"), "utf8"));
  for (const provider of Object.values(schema.provider_schemas)) {
    const kept = Object.entries(provider.resource_schemas).filter(([type]) => /kubernetes|_server$/.test(type));
    provider.resource_schemas = Object.fromEntries(kept);
  }
  const result = await compareWithCompiler(join(scratchFolder({ "schema.json": schema }), "schema.json"), "cdktf");
  expect([...result.assembly, ...result.files]).toEqual([]);
  expect(result.types).toBeGreaterThan(50);
});

test("tar unpacks our tarball, with names of every length", async () => {
  const files = [1, 91, 92, 93, 250, 980, 981, 982, 983]
    .map((length) => ({
      path: `${"folder/".repeat(length / 7)}${"f".repeat(length % 7)}`.replace(/\/$/, "x"),
      content: "é".repeat(length + 5),
    }))
    .map((file, index) => ({ ...file, path: `${index}${file.path.slice(1)}` }));
  const cwd = scratchFolder({ "package.tgz": packTarball(files) });
  await mustRun("tar", ["-xzf", "package.tgz"], { cwd });
  for (const { path, content } of files) expect(readFileSync(join(cwd, "package", path), "utf8")).toBe(content);
});
