import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  applyStack,
  cli,
  FIXTURES,
  mustCli,
  needs,
  PYTHON,
  run,
  scratchFolder,
  TERRAFORM,
  writeTree,
} from "@gen-bindings/lab";
import { describe, expect, test } from "vitest";
import { NATIVE_ENVIRONMENT, nativePython, python, synthesizedStack } from "../../lab/src/native";

const NATIVE = join(FIXTURES, "native");
const read = (path: string) => readFileSync(join(NATIVE, path), "utf8");
const GENERATE = ["--schema", join(NATIVE, "schema.json"), "--language", "python"];

async function project(runtime: string) {
  const programs = ["behaviour.py", "wrong.py"].map((name) => [
    name,
    read(`python/${name}`).replaceAll("cdktf", runtime),
  ]);
  const cwd = scratchFolder(Object.fromEntries(programs));
  await mustCli([...GENERATE, "--runtime", runtime], { cwd });
  return cwd;
}

test.for(["cdktf", "cdktn"])("a program reads, changes and subclasses resources on %s", async (runtime, context) => {
  needs(context, PYTHON);
  const cwd = await project(runtime);
  // A warning would be an escape sequence that a description brought in.
  await python(cwd, "-W", "error::SyntaxWarning", "-W", "error:invalid escape", "behaviour.py");
  expect(synthesizedStack(cwd)).toEqual(JSON.parse(read("behaviour.json")));
});

test.for(["mypy", "pyright"])("%s finds each mistake, and nothing else", async (checker, context) => {
  needs(context, PYTHON);
  const cwd = await project("cdktf");
  const interpreter = await nativePython();
  const flags = checker === "mypy" ? ["--strict", "--explicit-package-bases"] : ["--pythonpath", interpreter];
  const env = { ...NATIVE_ENVIRONMENT, PYRIGHT_PYTHON_IGNORE_WARNINGS: "1" };
  const { stdout } = await run(interpreter, ["-m", checker, ...flags, "."], { cwd, env });
  const found = [...stdout.matchAll(/(\w+\.py):(\d+)[:\d]* (?:- )?error/g)].map(([, file, line]) => `${file}:${line}`);
  const marked = read("python/wrong.py")
    .split("\n")
    .flatMap((line, index) => (line.endsWith("# wrong") ? [`wrong.py:${index + 1}`] : []));
  expect([...new Set(found)], stdout).toEqual(marked);
});

test("Terraform applies a stack of random, tls and null", async (context) => {
  needs(context, PYTHON, TERRAFORM);
  const cwd = scratchFolder({ "main.py": read("python/apply.py") });
  const providers = ["random", "tls", "null"].flatMap((name) => ["--provider", `hashicorp/${name}`]);
  await mustCli([...providers, "--language", "python"], { cwd });
  await python(cwd, "main.py");
  expect(await applyStack(join(cwd, "cdktf.out", "stacks", "example"))).toEqual({
    common_name: expect.stringMatching(/^[a-z]{7}$/),
    pem: expect.stringContaining("BEGIN CERTIFICATE"),
  });
});

describe("places", () => {
  test("providers named like Node's modules, or with a dash, work side by side", async (context) => {
    needs(context, PYTHON);
    const cwd = scratchFolder();
    const lines = [];
    for (const name of ["http", "google-beta"]) {
      const schema = read("schema.json").replace("example/acme", `hashicorp/${name}`);
      const { bindings } = JSON.parse(
        await mustCli(["--schema", "-", "--language", "python", "--json"], { cwd, input: schema }),
      );
      lines.push(bindings[0].import);
    }
    expect(lines).toEqual([
      "from imports.http.provider import HttpProvider",
      "from imports.google_beta.provider import GoogleBetaProvider",
    ]);
    const program = `import cdktf; app = cdktf.App(); stack = cdktf.TerraformStack(app, "example")
HttpProvider(stack, "a"); GoogleBetaProvider(stack, "b"); app.synth()`;
    await python(cwd, "-c", [...lines, program].join("\n"));
    expect(synthesizedStack(cwd)).toMatchObject({ provider: { http: [{}], "google-beta": [{}] } });
  });

  test("--check sees an edit, and a run without the manifest removes what is no longer wanted", async () => {
    const cwd = await project("cdktf");
    expect(await cli([...GENERATE, "--check"], { cwd })).toMatchObject({ status: 0 });
    writeTree(cwd, { "imports/acme/_jsii/kiln.jsii.tgz": "damaged" });
    expect(await cli([...GENERATE, "--check"], { cwd })).toMatchObject({ status: 100 });
    rmSync(join(cwd, "imports", ".gen-bindings"), { recursive: true });
    await mustCli([...GENERATE, "--only", "acme_main"], { cwd });
    const left = ["kiln.py", "_jsii/kiln.jsii.tgz", "main.py"].filter((path) =>
      existsSync(join(cwd, "imports/acme", path)),
    );
    expect(left).toEqual(["main.py"]);
  });
});
