import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  applyStack,
  CDK_RUNTIMES,
  compareWithPeer,
  FIXTURES,
  generateWithPeer,
  LAB_MODULES,
  mustCli,
  mustRun,
  needs,
  ROOT,
  run,
  scratchFolder,
  scratchProject,
  TERRAFORM,
  TOFU,
  TSC_5,
  TSC_7,
  writeTree,
} from "@gen-bindings/lab";
import { expect, test } from "vitest";
import { STRICT_OPTIONS, TEMPLATE_OPTIONS } from "../../lab/src/compile/settings";

const TS_NODE = join(LAB_MODULES, "ts-node", "dist", "bin.js");
const STACK = "cdktf.out/stacks/stack";
const programOf = (name) => readFileSync(join(FIXTURES, "apps", name, "main.ts"), "utf8");
const stockApp = (name) =>
  scratchProject({ "main.ts": programOf(name), "tsconfig.json": { compilerOptions: TEMPLATE_OPTIONS } });
const upcloud = (cwd, version) => mustCli(["--provider", `upcloudltd/upcloud@${version}`, "--offline"], { cwd });

async function synthesize(cwd, args = [TS_NODE, "main.ts"]) {
  await mustRun(process.execPath, args, { cwd });
  const text = readFileSync(join(cwd, STACK, "cdk.tf.json"), "utf8");
  return JSON.parse(text, (key, value) => (key === "//" || key === "backend" ? undefined : value));
}

test.for([TERRAFORM, TOFU])("a stock app on freshly fetched bindings is applied (%#)", async (binary, context) => {
  needs(context, binary);
  const cwd = stockApp("secrets");
  const providers = ["random", "tls", "local"].flatMap((name) => ["--provider", `hashicorp/${name}`]);
  await mustCli([...providers, "--binary", binary], { cwd });
  await synthesize(cwd);
  const outputs = await applyStack(join(cwd, STACK), binary);
  expect(outputs).toEqual({
    "out-hours": 12,
    "out-curve": "P256",
    "out-keepers": { "Built-By": "test" },
    "out-subject": "CN=shop.example",
    "out-pet": expect.stringMatching(/^shop(-\w+){3}$/),
  });
  expect(readFileSync(join(cwd, STACK, "pet.txt"), "utf8")).toBe(outputs["out-pet"]);
});

test("customPlan is one block in upcloud 5.9.0 and a list in 5.10.0", async () => {
  const cwd = scratchProject({ "tsconfig.json": { compilerOptions: { ...STRICT_OPTIONS, noEmit: true } } });
  const compiles = async (program) => {
    writeTree(cwd, { "main.ts": programOf(program) });
    const { status, stdout } = await run(process.execPath, [TSC_7], { cwd });
    return status === 0 || stdout;
  };
  await upcloud(cwd, "5.9.0");
  expect(await compiles("node-group-5.9")).toBe(true);
  await upcloud(cwd, "5.10.0");
  expect(await compiles("node-group-5.10")).toBe(true);
  expect(await compiles("node-group-5.9")).toContain("'cores' does not exist");
});

test("an ESM app gets imports that Node.js can resolve", async () => {
  const cwd = scratchProject({
    "package.json": { type: "module" },
    "main.ts": programOf("node-group-5.10").replace(/(\.gen[^"]+)/g, "$1/index.js"),
    "tsconfig.json": { compilerOptions: { ...STRICT_OPTIONS, verbatimModuleSyntax: true } },
  });
  expect(await upcloud(cwd, "5.10.0")).toContain('from "./.gen/providers/upcloud/provider/index.js"');
  await mustRun(process.execPath, [TSC_5], { cwd });
  const { resource, output, terraform } = await synthesize(cwd, ["main.js"]);
  expect(resource.upcloud_kubernetes_node_group.group.custom_plan).toEqual([
    { cores: 2, memory: 4096, storage_size: 25 },
  ]);
  expect(output.cores.value).toBe("${upcloud_kubernetes_node_group.group.custom_plan[0].cores}");
  expect(terraform.required_providers.upcloud).toEqual({ source: "upcloudltd/upcloud", version: "5.10.0" });
});

test("a subclass, the mappers and later changes to inputs behave as on the peer's bindings", async () => {
  const schema = join(ROOT, "schemas", "upcloud-5.9.0.json");
  const [ours, theirs] = [stockApp("subclass"), stockApp("subclass")];
  await mustCli(["--schema", schema], { cwd: ours });
  await generateWithPeer("cdktf", schema, join(theirs, ".gen"));
  const configuration = await synthesize(ours);
  expect(configuration).toEqual(await synthesize(theirs));
  expect(configuration.resource.upcloud_server.web).toEqual({
    hostname: "web",
    zone: "fi-hel1",
    title: "as given",
    labels: { Team: "shop" },
    network_interface: [{ type: "public" }],
    storage_devices: [{ storage: "added later" }],
    template: { size: 25, storage: "debian", title: "overridden" },
  });
});

test.for(CDK_RUNTIMES)("the real jsii finds all of the peer's API in ours, for %s", async (runtime) => {
  const { types, differences, corrections } = await compareWithPeer(join(FIXTURES, "drop-in", "schema.json"), runtime);
  expect(types).toBeGreaterThan(40);
  expect(differences).toEqual([]);
  expect(corrections).toEqual({
    "a dynamic value takes any value": 2,
    "a single block is required as its min_items says": 1,
  });
});

test("the runtime follows the project, and --only keeps the provider", async () => {
  const cwd = scratchFolder({ "package.json": { dependencies: { cdktn: "0.24.0" } } });
  const args = ["--provider", "upcloudltd/upcloud@5.10.0", "--offline", "--only", "upcloud_kubernetes_*", "--json"];
  expect(JSON.parse(await mustCli(args, { cwd })).bindings).toMatchObject([
    { runtime: "cdktn", resources: 2, dataSources: 1 },
  ]);
  const modules = readFileSync(join(cwd, ".gen/providers/upcloud/index.ts"), "utf8").match(/(?<=as )\w+/g);
  expect(modules).toEqual(["kubernetesCluster", "kubernetesNodeGroup", "dataUpcloudKubernetesCluster", "provider"]);
});

test("optional peers, as in a checkout of gen-bindings, choose no runtime", async () => {
  const cwd = scratchFolder({ "package.json": readFileSync(join(ROOT, "package.json")) });
  expect(await upcloud(cwd, "5.10.0")).toContain("(typescript, cdktf)");
});
