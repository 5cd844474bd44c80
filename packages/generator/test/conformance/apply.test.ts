import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  CDK_RUNTIMES,
  FIXTURES,
  mustCli,
  mustRun,
  needs,
  PROVIDER_MIRROR,
  STRICT_OPTIONS,
  scratchFolder,
  scratchProject,
  TERRAFORM,
  TOOLS,
  TSC_7,
} from "@gen-bindings/lab";
import { expect, test } from "vitest";
import { mockCluster } from "./mock-cluster";

// Helm's is the smallest provider on conda-forge with a write-only attribute and an identity.
const HELM_MIRROR = join(TOOLS, "helm", "plugins");

async function initialized(cwd: string) {
  const terraform = (...args: string[]) => mustRun(TERRAFORM, [...args, "-no-color"], { cwd });
  await terraform("init", `-plugin-dir=${PROVIDER_MIRROR}`, `-plugin-dir=${HELM_MIRROR}`);
  return terraform;
}

async function compiledProject(runtime: string) {
  const providers = { provider: { helm: {}, local: {}, time: {}, tls: {} } };
  const terraform = await initialized(scratchFolder({ "main.tf.json": providers }));
  const program = (name: string) =>
    readFileSync(join(FIXTURES, "stacks", name), "utf8").replace('"cdktf"', `"${runtime}"`);
  const cwd = scratchProject({
    "schema.json": await terraform("providers", "schema", "-json"),
    "main.ts": program("newer-features.ts"),
    "meta.ts": program("meta-arguments.ts"),
    "tsconfig.json": {
      compilerOptions: { ...STRICT_OPTIONS, rootDir: ".", outDir: "js" },
      files: ["main.ts", "meta.ts"],
    },
    "chart/Chart.yaml": "apiVersion: v2\nname: empty\nversion: 1.0.0\n",
  });
  await mustCli(["--schema", "schema.json", "--runtime", runtime, "--out", "gen"], { cwd });
  await mustRun(process.execPath, [TSC_7], { cwd });
  return cwd;
}

const projects = new Map<string, Promise<string>>();
function projectOf(runtime: string) {
  if (!projects.has(runtime)) projects.set(runtime, compiledProject(runtime));
  return projects.get(runtime) as Promise<string>;
}

/** Runs a program in a folder of its own, which also gets the state of its stacks. */
async function synthesize(project: string, program: string, syntax: string, ...args: string[]) {
  const [cwd, env] = [scratchFolder(), { SYNTH_HCL_OUTPUT: String(syntax === "hcl") }];
  await mustRun(process.execPath, [join(project, "js", program), "out", ...args], { cwd, env });
  return cwd;
}

const runs = CDK_RUNTIMES.flatMap((runtime) => ["json", "hcl"].map((syntax) => ({ runtime, syntax })));

test.for(runs)(
  "Terraform applies the newer features from $runtime in $syntax",
  async ({ runtime, syntax }, context) => {
    needs(context, TERRAFORM, HELM_MIRROR);
    const project = await projectOf(runtime);
    const cluster = await mockCluster();
    context.onTestFinished(() => void cluster.close());
    const cwd = await synthesize(project, "main.js", syntax, cluster.url, join(project, "chart"));

    const folder = join(cwd, "out", "stacks", "create");
    const read = (path: string) => readFileSync(join(folder, path), "utf8");
    expect(read(syntax === "hcl" ? "cdk.tf" : "cdk.tf.json")).toContain("ephemeral");
    const terraform = await initialized(folder);
    await terraform("apply", "-auto-approve");
    expect(JSON.parse(await terraform("output", "-json"))).toMatchObject({
      year: { value: 2031 },
      has_folder: { value: false },
      subjects: { value: ["first", "second"] },
    });
    expect(read("copied by action.txt")).toBe('a "quote", a \\, ${no} %{template}\nand ONE');
    expect(cluster.values()).toEqual({ password: "not-in-state" });
    expect(await terraform("show", "-json")).not.toContain("not-in-state");

    const adopt = await initialized(join(cwd, "out", "stacks", "adopt"));
    expect(await adopt("plan")).toContain("1 to import, 0 to add");
  },
);

test.for(runs)(
  "Terraform applies meta-arguments, overrides and instances of actions from $runtime in $syntax",
  async ({ runtime, syntax }, context) => {
    needs(context, TERRAFORM, HELM_MIRROR);
    const cwd = await synthesize(await projectOf(runtime), "meta.js", syntax);

    const folder = join(cwd, "out", "stacks", "meta");
    const terraform = await initialized(folder);
    expect(await terraform("apply", "-auto-approve")).not.toContain("Warning");
    expect(JSON.parse(await terraform("output", "-json"))).toMatchObject({
      content: { value: "1" },
      triggers: { value: '{"added":"b","kept":"a"}' },
      subject: { value: "kept FI NO SE" },
    });
    expect(JSON.parse(readFileSync(join(cwd, "terraform.meta.tfstate"), "utf8")).check_results).toHaveLength(3);
    expect(readFileSync(join(folder, "order.txt"), "utf8")).toBe("one\ntwo\nthree\n");
    const ran = readdirSync(folder).flatMap((name) => /^ran_(.*)/.exec(name)?.[1] ?? []);
    expect(ran.sort()).toEqual(["all_0", "all_1", "indexed_0", "indexed_1", "keyed_a", "keyed_b.c", "picked_b.c"]);
  },
);
