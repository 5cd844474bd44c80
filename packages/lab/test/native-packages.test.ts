import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { cli, FIXTURES, LAB_MODULES, mustCli, mustRun, needs, PYTHON, ROOT, scratchFolder, writeTree } from "../src";
import { languageArguments } from "../src/languages";
import {
  go,
  installOldestRuntime,
  NATIVE_ENVIRONMENT,
  nativeProject,
  nativePython,
  python,
  synthesizedStack,
} from "../src/native";

const NATIVE = join(FIXTURES, "native");
const PACKAGE = [
  "package",
  "--schema",
  join(NATIVE, "schema.json"),
  "--provider",
  "example/acme@1.0.0",
  "--runtime",
  "cdktf",
];
const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const exampleOf = (folder: string, language: string) =>
  new RegExp(`\`\`\`${language}\n([^\`]+)`).exec(read(folder, "README.md"))?.[1] ?? "";

const FROM_README = { resource: { acme_kiln: { example: { name: "example" } } } };
const FROM_LIBRARY = {
  resource: {
    acme_oven: {
      own: { name: "own" },
      shop: { name: "workshop", door: { width_cm: 80 } },
      twin: { name: "${acme_oven.own.name}", lit: true },
    },
  },
};

let packages: string;
/** What jsii and pacmak make of a library that depends on the npm package. */
let library: string;

beforeAll(async () => {
  packages = scratchFolder();
  const names = ["--name", "@example/provider-acme", "--name", "go=example.com/team/acme"];
  const languages = ["typescript", "python", "go"].flatMap((language) => ["--language", language]);
  const facts = ["--package-version", "2.1.0", "--license", "MIT", "--repository", "https://example.com/acme.git"];
  await mustCli([...PACKAGE, ...names, ...languages, ...facts, "--out", packages]);

  const peerDependencies = { "@example/provider-acme": "^2.1.0", cdktf: "^0.21.0", constructs: "^10.4.2" };
  const targets = { python: { distName: "workshop", module: "workshop" }, go: { moduleName: "example.com/team" } };
  const cwd = scratchFolder({
    "index.ts": read(NATIVE, "library", "index.ts"),
    "package.json": {
      ...{
        name: "workshop",
        version: "1.0.0",
        main: "index.js",
        types: "index.d.ts",
        license: "MIT",
        peerDependencies,
      },
      ...{
        author: { name: "example" },
        repository: { type: "git", url: "https://example.com" },
        jsii: { outdir: "dist", targets },
      },
    },
  });
  installOldestRuntime(cwd);
  cpSync(join(packages, "typescript"), join(cwd, "node_modules", "@example", "provider-acme"), { recursive: true });
  const tool = (name: string, ...args: string[]) =>
    mustRun(process.execPath, [join(LAB_MODULES, name, "bin", name), ...args], { cwd, env: NATIVE_ENVIRONMENT });
  await tool("jsii");
  await tool("jsii-pacmak", "--code-only", "--targets", "python", "go");
  library = join(cwd, "dist");
});

test("the wheel that is built from the sdist runs the README's program, and serves a jsii library", async (context) => {
  needs(context, PYTHON);
  const project = join(packages, "python");
  await python(project, "-m", "build", "--no-isolation");
  const built = readdirSync(join(project, "dist")).sort();
  expect(built).toEqual(["example_provider_acme-2.1.0-py3-none-any.whl", "example_provider_acme-2.1.0.tar.gz"]);
  const cwd = scratchFolder({
    "readme.py": exampleOf(project, "python"),
    "main.py": read(NATIVE, "library", "main.py"),
  });
  const wheel = join(project, "dist", built[0] as string);
  // With no index, this passes only if what is installed meets the requirements.
  await python(cwd, "-m", "pip", "install", "--dry-run", "--no-index", wheel);
  await python(cwd, "-m", "pip", "install", "--no-index", "--no-deps", "--target", ".", wheel);
  expect(readdirSync(join(cwd, "example_provider_acme"))).toContain("py.typed");
  await python(cwd, "readme.py");
  expect(synthesizedStack(cwd)).toMatchObject(FROM_README);

  const env = { ...NATIVE_ENVIRONMENT, PYTHONPATH: join(library, "python", "src") };
  await mustRun(await nativePython(), ["main.py"], { cwd, env });
  expect(synthesizedStack(cwd)).toMatchObject(FROM_LIBRARY);
});

test("the Go module runs the README's program, and serves a jsii library", async (context) => {
  needs(context, "go");
  const [project, workshop] = [join(packages, "go"), join(library, "go", "workshop")];
  const cwd = nativeProject({
    "readme/main.go": exampleOf(project, "go"),
    "main.go": read(NATIVE, "library", "go", "main.go"),
  });
  // pacmak asks for the jsii runtime of its own version. The one that cdktf asks for will do.
  writeTree(workshop, { "go.mod": read(workshop, "go.mod").replace(/(jsii-runtime-go) \S+/, "$1 v1.112.0") });
  const edits = [
    ["example.com/team/acme/v2", "v2.1.0", project],
    ["example.com/team/workshop", "v1.0.0", workshop],
  ].flatMap(([path, version, folder]) => [`-require=${path}@${version}`, `-replace=${path}=${folder}`]);
  await go(cwd, "mod", "edit", ...edits);
  await go(cwd, "run", "-mod=mod", "./readme");
  expect(synthesizedStack(cwd)).toMatchObject(FROM_README);
  await go(cwd, "run", "-mod=mod", ".");
  expect(synthesizedStack(cwd)).toMatchObject(FROM_LIBRARY);
});

test.each([
  ["python", "Provider.Acme", "1.2.3-beta.1", "pyproject.toml", 'version = "1.2.3b1"'],
  ["python", "Provider.Acme", "1.2.3", "pyproject.toml", '"provider_acme._jsii"'],
  ["go", "example.com/acme-go", "1.0.0", "doc.go", "package acme_go\n"],
  ["go", "example.com/acme/v3", "3.0.0", "go.mod", "module example.com/acme/v3\n"],
])("the %s package %s %s", async (language, name, version, file, text) => {
  const out = scratchFolder();
  await mustCli([...PACKAGE, "--language", language, "--name", name, "--package-version", version, "--out", out]);
  expect(read(out, file)).toContain(text);
});

test.each([
  ["python", "cdktf", "1.0.0", "cannot be the name"],
  ["python", "acme", "1.0.0-nightly.1", "Python has no version"],
  ["go", "provider-acme", "1.0.0", "--name go="],
  ["go", "example.com/acme/v2", "3.0.0", "Leave out /v2"],
])("the %s package %s %s is refused", async (language, name, version, words) => {
  const out = scratchFolder();
  const result = await cli([
    ...PACKAGE,
    "--language",
    language,
    "--name",
    name,
    "--package-version",
    version,
    "--out",
    out,
  ]);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  expect(readdirSync(out)).toEqual([]);
});

test("the third argument of generateProviderBindingsFromSchema gives Python and Go that run", async (context) => {
  needs(context, PYTHON, "go");
  const cwd = nativeProject({
    "main.py": exampleOf(join(packages, "python"), "python").replaceAll("example_provider_acme", "own.pottery"),
    "main.go": exampleOf(join(packages, "go"), "go").replaceAll("example.com/team/acme/v2", "example.com/app/own/clay"),
  });
  const languages = {
    python: { outdir: ".", moduleName: "own.pottery" },
    golang: { outdir: "own", moduleName: "example.com/app/own", packageName: "clay" },
  };
  const schema = join(NATIVE, "schema.json");
  await mustRun(process.execPath, languageArguments(ROOT, schema, "cdktf", "typescript", languages), { cwd });
  for (const run of [() => python(cwd, "main.py"), () => go(cwd, "run", ".")]) {
    await run();
    expect(synthesizedStack(cwd)).toMatchObject(FROM_README);
    rmSync(join(cwd, "cdktf.out"), { recursive: true });
  }
});
