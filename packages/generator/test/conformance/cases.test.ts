import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CDK_RUNTIMES, cli, mustRun, run, STRICT_OPTIONS, scratchProject, TSC_7 } from "@gen-bindings/lab";
import { beforeAll, describe, expect, test } from "vitest";
import { caseNames, mergedCases, readCase } from "./schemas";

/** Runs each program in a stack of its own. What a program returns becomes the stack's locals. */
const harness = (runtime: string) => `
const { App, TerraformLocal, TerraformStack } = require("${runtime}");
const { AcmeProvider } = require("./js/gen/providers/acme/provider");
const results = {};
for (const name of ${JSON.stringify(caseNames)}) {
  const result = (results[name] = { warnings: "" });
  console.warn = (message) => (result.warnings += message + "\\n");
  try {
    const stack = new TerraformStack(new App({ outdir: "out", context: { targetVersions: { terraform: ">=1.14.0" } } }), name);
    const locals = require("./js/" + name).default(stack, new AcmeProvider(stack, "acme"));
    for (const [key, value] of Object.entries(locals ?? {})) new TerraformLocal(stack, key, value);
    result.json = stack.toTerraform();
    result.hcl = stack.toHclTerraform().hcl;
  } catch (error) {
    result.error = error.stack;
  }
}
Promise.all(Object.values(results).map(async (result) => {
  await require("@cdktf/hcl2json").parse("stack.tf", result.hcl ?? "").catch((error) => (result.error = error + result.hcl));
})).then(() => require("fs").writeFileSync("results.json", JSON.stringify(results, (key, value) => (key === "//" ? undefined : value))));
`;

describe.each(CDK_RUNTIMES)("on %s", (runtime) => {
  let generatorWarnings: string;
  let compilerErrors: string[];
  let results: Record<string, any>;

  beforeAll(async () => {
    const programs = caseNames.map((name) => [
      `${name}.ts`,
      readCase(name, "program.ts").replaceAll('"cdktf"', `"${runtime}"`),
    ]);
    const cwd = scratchProject({
      ...Object.fromEntries(programs),
      "harness.js": harness(runtime),
      "tsconfig.json": { compilerOptions: { ...STRICT_OPTIONS, rootDir: ".", outDir: "js" }, include: ["*.ts", "gen"] },
    });
    const generated = await cli(["--schema", mergedCases(), "--runtime", runtime, "--out", "gen"], { cwd });
    expect(generated).toMatchObject({ status: 0 });
    generatorWarnings = generated.stderr;
    compilerErrors = (await run(process.execPath, [TSC_7], { cwd })).stdout
      .split("\n")
      .filter((line) => /^\S/.test(line));
    await mustRun(process.execPath, ["harness.js"], { cwd });
    results = JSON.parse(readFileSync(join(cwd, "results.json"), "utf8"));
  });

  test("the bindings of all cases compile", () => {
    expect(compilerErrors.filter((line) => !caseNames.some((name) => line.startsWith(`${name}.ts`)))).toEqual([]);
  });

  test.each(caseNames)("%s", (name) => {
    const { warnings = [], hclError, ...expected } = JSON.parse(readCase(name, "expected.json"));
    const result = results[name];
    expect(compilerErrors.filter((line) => line.startsWith(`${name}.ts`))).toEqual([]);
    expect(result.error).toEqual(hclError && expect.stringContaining(hclError));
    expect({ ...result.json, terraform: undefined }).toEqual({ provider: { acme: [{}] }, ...expected });
    for (const pattern of warnings) expect(generatorWarnings + result.warnings).toMatch(new RegExp(pattern));
    if (warnings.length === 0) expect(result.warnings).toBe("");
  });
});
