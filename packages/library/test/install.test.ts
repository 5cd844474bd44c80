import { cpSync, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { LAB_MODULES, mustRun, needs, ROOT, scratchFolder, TERRAFORM, TSC_5 } from "@gen-bindings/lab";
import { listFiles } from "@gen-bindings/output";
import { beforeAll, expect, test } from "vitest";
import { generateProviderBindingsFromSchema } from "../src";

const STEPS = `
async function main(): Promise<void> {
  const [provider] = await library.loadProviders({ providers: ["upcloudltd/upcloud@5.9.0"], offline: true });
  const plan = library.planBindings(provider, { runtime: "cdktn", only: ["upcloud_tag"] });
  const printed: string[] = [...library.printTypeScript(plan)].map((file) => file.path);
  const { written } = await library.writeTypeScript(plan, process.argv[2]);
  const failure = await library.generate({ schema: {} }).catch((error) => error instanceof library.GenBindingsError && error.code);
  // @ts-expect-error
  await library.generate({ runtime: "none" }).catch(() => {});
  console.log(printed[0], written[0], failure);
}
void main();`;

let checkout: string;

// A copy, since packing builds anew and other tests are using this checkout's build.
beforeAll(async () => {
  checkout = scratchFolder();
  const files = (
    await mustRun("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: ROOT })
  ).split("\0");
  for (const file of files.filter((path) => path && existsSync(join(ROOT, path))))
    cpSync(join(ROOT, file), join(checkout, file));
  const git = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  for (const args of [["init"], ["add", "."], ["commit", "-m", "All"]])
    await mustRun("git", [...git, ...args], { cwd: checkout });
});

const npm = (args, cwd) => mustRun("npm", [...args, "--no-audit", "--no-fund", "--prefer-offline"], { cwd });

test.for([
  { route: "a git URL", source: async () => `git+file://${checkout}` },
  {
    route: "npm pack",
    source: async () => {
      await npm(["install"], checkout);
      await npm(["pack"], checkout);
      return join(
        checkout,
        readdirSync(checkout).find((name) => name.endsWith(".tgz")),
      );
    },
  },
])("installed from $route, the command and the library work", async ({ source }) => {
  const compilerOptions = {
    module: "node16",
    target: "es2022",
    strict: true,
    types: ["node"],
    typeRoots: [join(LAB_MODULES, "@types")],
  };
  const program = `import * as library from "gen-bindings";\n${STEPS}`;
  const cwd = scratchFolder({
    "package.json": {},
    "tsconfig.json": { compilerOptions },
    "esm.mts": program,
    "commonjs.cts": program,
  });
  await npm(["install", await source()], cwd);
  const bytes = [...listFiles(cwd, "node_modules")].reduce((sum, path) => sum + statSync(join(cwd, path)).size, 0);
  expect(bytes).toBeLessThan(45e6);

  const command = join(cwd, "node_modules/.bin/gen-bindings");
  expect(await mustRun(command, ["--provider", "upcloudltd/upcloud@5.10.0"], { cwd })).toContain(
    "import { UpcloudProvider }",
  );
  await mustRun(process.execPath, [TSC_5], { cwd });
  for (const script of ["esm.mjs", "commonjs.cjs"]) {
    const tag = "providers/upcloud/tag/index.ts";
    expect(await mustRun(process.execPath, [script, `out-${script}`], { cwd })).toBe(`${tag} ${tag} invalid-schema\n`);
  }
});

test("generateProviderBindingsFromSchema takes what @cdktf/provider-schema reads", async (context) => {
  needs(context, TERRAFORM);
  const script = `const { readSchema } = require(process.argv[1] + "/provider-schema");
    const { TerraformProviderConstraint } = require(process.argv[1] + "/provider-generator");
    readSchema([new TerraformProviderConstraint("hashicorp/random@~> 3.0")]).then((read) => console.log(JSON.stringify(read.providerSchema)));`;
  const printed = await mustRun(process.execPath, ["-e", script, join(LAB_MODULES, "@cdktf")]);
  const out = scratchFolder();
  await generateProviderBindingsFromSchema(out, JSON.parse(printed));
  const check = `const { Testing } = require("cdktf");
    const { provider, pet } = require("${out}/providers/random");
    console.log(Testing.synthScope((stack) => [new provider.RandomProvider(stack, "r"), new pet.Pet(stack, "pet", { length: 3 })]));`;
  const tsx = join(LAB_MODULES, "tsx/dist/cli.mjs");
  expect(
    JSON.parse(await mustRun(process.execPath, [tsx, "-e", check], { env: { NODE_PATH: LAB_MODULES } })),
  ).toMatchObject({
    resource: { random_pet: { pet: { length: 3 } } },
    terraform: { required_providers: { random: { version: "3.9.0" } } },
  });
});
