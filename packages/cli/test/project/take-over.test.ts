import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CDK_RUNTIMES, cli, LAB_MODULES, mustCli, mustRun, needs, scratchProject, TERRAFORM } from "@gen-bindings/lab";
import { expect, test } from "vitest";
import { acmeSchema, fileStamps, readJson } from "./helpers";

// The steps of `cdktf get` on the peer's own generator. Its command line makes each constraint twice, which keys them by name.
const GET = `
  const peer = require(process.argv[1]);
  const config = require("./cdktf.json");
  const twice = (Kind) => (item) => new Kind(new Kind(item));
  const all = [
    ...config.terraformProviders.map(twice(peer.TerraformProviderConstraint)),
    ...(config.terraformModules ?? []).map(twice(peer.TerraformModuleConstraint)),
  ];
  const maker = new peer.ConstructsMaker({ codeMakerOutput: config.codeMakerOutput, targetLanguage: config.language });
  maker.removeFoldersThatShouldNotExist(all).then(() => maker.filterAlreadyGenerated(all)).then((due) => maker.generate(all, due));`;

const get = (runtime: string, cwd: string) =>
  mustRun(process.execPath, ["-e", GET, join(LAB_MODULES, `@${runtime}`, "provider-generator")], { cwd });

const program = (runtime: string) => `
import { App, TerraformStack } from "${runtime}";
import { Label } from "./imports/modules/label";
import { NullProvider } from "./imports/providers/null/provider";
import { Resource } from "./imports/providers/null/resource";
import { provider, sleep } from "./imports/providers/time";

const app = new App({ outdir: "out" });
const stack = new TerraformStack(app, "stack");
new NullProvider(stack, "null");
new provider.TimeProvider(stack, "time");
const wait = new sleep.Sleep(stack, "wait", { createDuration: "1s" });
const label = new Label(stack, "label", { text: wait.id });
new Resource(stack, "done", { triggers: { Label_Text: label.resultOutput } });
app.synth();
`;

test.for(CDK_RUNTIMES)(
  "an app of `%s get` is switched with one command, and a later get leaves it so",
  async (runtime, context) => {
    needs(context, TERRAFORM);
    const cwd = scratchProject({
      "package.json": { dependencies: { [runtime]: "*" } },
      "cdktf.json": {
        language: "typescript",
        codeMakerOutput: "imports",
        terraformProviders: ["hashicorp/null@~> 3.0", { name: "time", source: "hashicorp/time", version: "0.14.0" }],
        terraformModules: [{ name: "label", source: "./label" }],
      },
      "label/main.tf": 'variable "text" {\n  default = ""\n}\noutput "result" {\n  value = var.text\n}\n',
      "main.ts": program(runtime),
    });
    const synthesize = async () => {
      rmSync(join(cwd, "out"), { recursive: true, force: true });
      await mustRun(process.execPath, [join(LAB_MODULES, "tsx/dist/cli.mjs"), "main.ts"], {
        cwd,
        env: { CDKTF_CONTEXT_JSON: '{ "cdktfRelativeModules": ["./label"] }' },
      });
      return readJson(cwd, "out/stacks/stack/cdk.tf.json");
    };
    await get(runtime, cwd);
    const before = await synthesize();
    expect(before.resource.null_resource.done.triggers).toEqual({ Label_Text: "${module.label.result}" });
    const modules = fileStamps(join(cwd, "imports/modules"));
    const constraints = readJson(cwd, "imports/constraints.json");

    rmSync(join(cwd, "imports/constraints.json"));
    expect(await cli([], { cwd })).toMatchObject({ status: 0, stderr: expect.stringContaining("terraformModules") });
    expect(readFileSync(join(cwd, "imports/providers/null/resource/index.ts"), "utf8")).toContain("gen-bindings");
    expect(fileStamps(join(cwd, "imports/modules"))).toEqual(modules);
    expect(constraints).toMatchObject(readJson(cwd, "imports/constraints.json"));

    const ours = fileStamps(join(cwd, "imports/providers"));
    rmSync(join(cwd, "imports/modules"), { recursive: true });
    await get(runtime, cwd);
    expect(fileStamps(join(cwd, "imports/providers"))).toEqual(ours);
    expect(await synthesize()).toEqual(before);
    await mustCli(["--check"], { cwd });
  },
);

test.for(["python", "go", "java", "csharp"])(
  "a later `cdktf get` passes over our %s, under a name with a dash too",
  async (language, context) => {
    needs(context, TERRAFORM);
    const cwd = scratchProject({
      "go.mod": "module example.com/app\n",
      "schema.json": acmeSchema("acme_one"),
      "cdktf.json": {
        language,
        codeMakerOutput: "imports",
        terraformProviders: [language === "go" ? "example/acme@~> 1.0" : { name: "acme-beta", source: "example/acme" }],
      },
    });
    const flags = ["--config", "cdktf.json", "--schema", "schema.json", "--runtime", "cdktf"];
    await mustCli(flags, { cwd });
    // It would fail if it tried: no mirror has this provider.
    await get("cdktf", cwd);
    await mustCli([...flags, "--check"], { cwd });
  },
);
