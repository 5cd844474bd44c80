import { readFileSync } from "node:fs";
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
  const program = readFileSync(join(FIXTURES, "stacks", "newer-features.ts"), "utf8");
  const cwd = scratchProject({
    "schema.json": await terraform("providers", "schema", "-json"),
    "main.ts": program.replace('"cdktf"', `"${runtime}"`),
    "tsconfig.json": { compilerOptions: { ...STRICT_OPTIONS, rootDir: ".", outDir: "js" }, files: ["main.ts"] },
    "chart/Chart.yaml": "apiVersion: v2\nname: empty\nversion: 1.0.0\n",
  });
  await mustCli(["--schema", "schema.json", "--runtime", runtime, "--out", "gen"], { cwd });
  await mustRun(process.execPath, [TSC_7], { cwd });
  return cwd;
}

const projects = new Map<string, Promise<string>>();
const runs = CDK_RUNTIMES.flatMap((runtime) => ["json", "hcl"].map((syntax) => ({ runtime, syntax })));

test.for(runs)(
  "Terraform applies the newer features from $runtime in $syntax",
  async ({ runtime, syntax }, context) => {
    needs(context, TERRAFORM, HELM_MIRROR);
    if (!projects.has(runtime)) projects.set(runtime, compiledProject(runtime));
    const cwd = (await projects.get(runtime)) as string;
    const cluster = await mockCluster();
    context.onTestFinished(() => void cluster.close());
    const env = { SYNTH_HCL_OUTPUT: String(syntax === "hcl") };
    await mustRun(process.execPath, ["js/main.js", syntax, cluster.url, join(cwd, "chart")], { cwd, env });

    const folder = join(cwd, syntax, "stacks", "create");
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

    const adopt = await initialized(join(cwd, syntax, "stacks", "adopt"));
    expect(await adopt("plan")).toContain("1 to import, 0 to add");
  },
);
