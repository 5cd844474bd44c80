import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  CDK_RUNTIMES,
  compareDeclarations,
  generateWithPeer,
  mustCli,
  mustRun,
  ROOT,
  scratchProject,
  TSC_7,
  transpile,
  writeTree,
} from "@gen-bindings/lab";
import { expect, test } from "vitest";
import { CASES, caseNames, mergedCases } from "../../generator/test/conformance/schemas";

const UPCLOUD = join(ROOT, "schemas", "upcloud-5.10.0.json");
const node = (cwd: string, ...args: string[]) => mustRun(process.execPath, args, { cwd });

test.each(CDK_RUNTIMES)(
  "every case type-checks against the declarations and runs as on TypeScript, on %s",
  async (runtime) => {
    const schema = mergedCases();
    const programs = Object.fromEntries(
      caseNames.map((name) => [
        `src/${name}.ts`,
        readFileSync(join(CASES, name, "program.ts"), "utf8").replaceAll('"cdktf"', `"${runtime}"`),
      ]),
    );
    const main = `
    const { App, TerraformStack } = require("${runtime}");
    const { AcmeProvider } = require("./js/gen/providers/acme/provider");
    for (const name of ${JSON.stringify(caseNames)}) {
      const stack = new TerraformStack(new App({ outdir: "out", context: { targetVersions: { terraform: ">=1.14.0" } } }), name);
      stack.addOverride("locals", require("./js/" + name).default(stack, new AcmeProvider(stack, "acme")));
      console.log(JSON.stringify(stack.toTerraform()).replaceAll(process.cwd(), ""));
    }`;
    const synthesize = async (language: string) => {
      const cwd = scratchProject({ ...programs, "main.js": main });
      const generate = (out: string) =>
        mustCli(["--schema", schema, "--runtime", runtime, "--language", language, "--out", out], { cwd });
      await generate("src/gen");
      if (language === "javascript") {
        const compilerOptions = { strict: true, noEmit: true, module: "nodenext", types: ["node"] };
        writeTree(cwd, { "tsconfig.json": { compilerOptions, include: ["src"] } });
        await node(cwd, TSC_7);
        await generate("js/gen");
      }
      await transpile(join(cwd, "src"), join(cwd, "js"));
      return node(join(cwd, "src"), "../main.js");
    };
    const fromJavaScript = await synthesize("javascript");
    expect(fromJavaScript).toContain("acme_");
    expect(fromJavaScript).toBe(await synthesize("typescript"));
  },
);

test("the index loads a module when it is used, and ES modules import by name", async () => {
  const cwd = scratchProject({
    "package.json": { type: "module" },
    "lazy.cjs": `
      const { server } = require("./.gen/providers/upcloud");
      const loaded = Object.keys(require.cache).flatMap((file) => /upcloud.([a-z-]+).index/.exec(file)?.[1] ?? []);
      console.log(server.Server.tfResourceType, loaded.join());`,
    "named.js": `
      import { tag } from "./.gen/providers/upcloud/index.js";
      import { Server, serverLoginToTerraform } from "./.gen/providers/upcloud/server/index.js";
      console.log(tag.Tag.name, Server.name, serverLoginToTerraform({ createPassword: true }).create_password);`,
  });
  await mustCli(["--schema", UPCLOUD, "--language", "javascript"], { cwd });
  expect(await node(cwd, "lazy.cjs")).toBe("upcloud_server server\n");
  expect(await node(cwd, "named.js")).toBe("Tag Server true\n");
});

test("the declarations have every member that tsc declares for the peer's TypeScript", async () => {
  const modules = ["kubernetes-node-group", "kubernetes-cluster", "server", "provider"];
  const compilerOptions = {
    declaration: true,
    emitDeclarationOnly: true,
    strict: true,
    skipLibCheck: true,
    module: "nodenext",
    types: ["node"],
  };
  const files = modules.map((module) => `peer/providers/upcloud/${module}/index.ts`);
  const cwd = scratchProject({ "tsconfig.json": { compilerOptions, files } });
  await generateWithPeer("cdktf", UPCLOUD, join(cwd, "peer"));
  await node(cwd, TSC_7);
  await mustCli(["--schema", UPCLOUD, "--language", "javascript", "--out", "ours"], { cwd });
  for (const module of modules) {
    const [ours, theirs] = ["ours", "peer"].map((out) =>
      readFileSync(join(cwd, out, "providers/upcloud", module, "index.d.ts"), "utf8"),
    );
    const { count, differences } = compareDeclarations(ours, theirs, "cdktf");
    expect(count).toBeGreaterThan(20);
    expect(differences).toEqual([]);
  }
});
