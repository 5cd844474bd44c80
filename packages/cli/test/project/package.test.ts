import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  applyStack,
  cli,
  mustCli,
  mustRun,
  needs,
  scratchFolder,
  scratchProject,
  TERRAFORM,
  TSC_5,
  writeTree,
} from "@gen-bindings/lab";
import { describe, expect, test } from "vitest";
import { acmeSchema, readJson } from "./helpers";

const NAME = "@example/provider-random";
const PREBUILT = "@cdktf/provider-random";
const exampleIn = (folder: string) =>
  /```ts\n(.*?)```/s.exec(readFileSync(join(folder, "README.md"), "utf8"))?.[1] as string;

test("a package is packed, installed, and used from ESM, CommonJS and TypeScript, also under the prebuilt one's name", async (context) => {
  needs(context, TERRAFORM, "npm");
  const cwd = scratchFolder();
  await mustCli(
    [
      "package",
      "--provider",
      "hashicorp/random@3.9.0",
      "--name",
      NAME,
      "--package-version",
      "v2.1.0",
      "--license",
      "MIT",
    ],
    { cwd },
  );
  const [{ filename, files }] = JSON.parse(await mustRun("npm", ["pack", "--json", "./package"], { cwd }));
  const packed = files.map(({ path }: { path: string }) => path);
  expect(packed.filter((path: string) => !path.startsWith("lib/"))).toEqual([".jsii", "README.md", "package.json"]);

  const use = (line: string, pet: string) => `${line}\nconsole.log(${pet}.tfResourceType);`;
  const paths = [`${NAME}/pet`, `${PREBUILT}/lib/pet`, `${PREBUILT}/lib/pet/index`, `${PREBUILT}/lib/pet/index.js`];
  const roots = [NAME, PREBUILT, `${PREBUILT}/lib`];
  const esm = [
    ...paths.map((path, index) => use(`import { Pet as Pet${index} } from "${path}";`, `Pet${index}`)),
    ...roots.map((path, index) => use(`import { pet as pet${index} } from "${path}";`, `pet${index}.Pet`)),
  ].join("\n");
  const commonJs = [
    ...paths.map((path) => `require("${path}").Pet`),
    ...roots.map((path) => `require("${path}").pet.Pet`),
  ];
  const typed = `${esm}\n// @ts-expect-error\nconst wrong: number = Pet0.tfResourceType;\n`;
  const app = scratchFolder({
    "package.json": { private: true },
    "esm.mjs": esm,
    "common.cjs": commonJs.map((pet) => use("", pet)).join("\n"),
    "typed.ts": typed,
    "typed.mts": typed,
    "readme.mjs": exampleIn(join(cwd, "package")),
    "readme.ts": exampleIn(join(cwd, "package")),
  });
  // npm installs the peers by the manifest's ranges. The second name is the recipe in the docs.
  const tarball = join(cwd, filename);
  const quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"];
  await mustRun("npm", ["install", ...quietly, tarball, `${PREBUILT}@file:${tarball}`], { cwd: app });
  expect(readJson(app, "node_modules", PREBUILT, "package.json")).toMatchObject({
    version: "2.1.0",
    license: "MIT",
    cdktf: { provider: { name: "registry.terraform.io/hashicorp/random", version: "3.9.0" } },
  });

  const node = (...parameters: string[]) => mustRun(process.execPath, parameters, { cwd: app });
  expect([await node("esm.mjs"), await node("common.cjs")]).toEqual(Array(2).fill("random_pet\n".repeat(7)));
  const compile = (...flags: string[]) =>
    node(TSC_5, "--noEmit", "--strict", "--skipLibCheck", "--target", "es2020", ...flags);
  await compile("--module", "commonjs", "typed.ts", "readme.ts");
  await compile("--module", "nodenext", "typed.ts", "typed.mts");
  await node("readme.mjs");
  await applyStack(join(app, "cdktf.out/stacks/example"));
  expect(readJson(app, "terraform.example.tfstate").resources).toHaveLength(1);
});

test("the README's example fills required blocks, for cdktn too", async () => {
  const schema = acmeSchema("acme_app");
  Object.assign(
    schema.provider_schemas["registry.terraform.io/example/acme"].resource_schemas.acme_app?.block.block_types.rule ??
      {},
    { min_items: 1 },
  );
  const cwd = scratchProject({ "schema.json": schema });
  await mustCli(
    ["package", "--schema", "schema.json", "--runtime", "cdktn", "--name", "acme", "--package-version", "1.0.0"],
    { cwd },
  );
  // A package can import itself by name.
  writeTree(cwd, { "package/example.mjs": exampleIn(join(cwd, "package")) });
  await mustRun(process.execPath, ["package/example.mjs"], { cwd });
  const { example } = readJson(cwd, "cdktf.out/stacks/example/cdk.tf.json").resource.acme_app;
  expect(example).toMatchObject({ name: "example", rule: [{ port: 1 }] });
  expect(Object.keys(readJson(cwd, "package/package.json").peerDependencies)).toEqual(["cdktn", "constructs"]);
});

describe("package", () => {
  const flags = ["package", "--provider", "upcloudltd/upcloud@5.10.0", "--package-version", "1.0.0"];

  test("takes a snapshot only with --offline", async (context) => {
    needs(context, TERRAFORM);
    const cwd = scratchFolder();
    expect((await cli([...flags, "--name", "upcloud"], { cwd })).status).toBe(1);
    expect(existsSync(join(cwd, "package"))).toBe(false);
    const { packages } = JSON.parse(await mustCli([...flags, "--name", "upcloud", "--offline", "--json"], { cwd }));
    expect(packages).toMatchObject([{ name: "upcloud", out: join(cwd, "package"), provider: { version: "5.10.0" } }]);
  });

  test("does not replace a project's own package.json", async () => {
    const cwd = scratchFolder({ "package.json": { name: "mine" } });
    expect((await cli([...flags, "--name", "upcloud", "--offline", "--out", "."], { cwd })).status).toBe(1);
    expect(readJson(cwd, "package.json")).toEqual({ name: "mine" });
  });

  test.each([
    [["--name", "Up Cloud"], "no name for an npm package"],
    [["--name", "a", "--name", "b"], "repeated"],
    [["--name", "go=example.com/a"], "typescript package has no name"],
    [["--name", "a", "--package-version", "1.2"], "no package version"],
    [["--name", "a", "--provider", "b=upcloudltd/upcloud@5.9.0"], "holds one provider"],
  ])("refuses %j", async (more, message) => {
    const result = await cli([...flags, "--offline", ...more], { cwd: scratchFolder() });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
