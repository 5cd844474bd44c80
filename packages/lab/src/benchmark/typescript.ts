import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { mustCli } from "../cli";
import { TEMPLATE_OPTIONS } from "../compile/settings";
import { generateWithPeer, peerArguments } from "../peer";
import { CLI, LAB_MODULES, TSC_5 } from "../places";
import { scratchFolder, scratchProject, writeTree } from "../project";
import { mustRun } from "../run";
import { type Measurement, measure, medians, sizeOf } from "./measure";
import type { SuiteContext } from "./suite";

const PEER = "@cdktf/provider-generator";
const BIG_HEAP = "--max-old-space-size=12288";

/** Measures a Node.js process that writes into an empty folder. */
export async function measureGeneration(argumentsFor: (out: string) => string[]): Promise<Measurement> {
  const out = scratchFolder();
  // What the last run wrote must not be flushed at this one's cost.
  await mustRun("sync", []);
  const measurement = { ...(await measure(process.execPath, argumentsFor(out))), ...sizeOf(out) };
  rmSync(out, { recursive: true });
  return measurement;
}

export function measureTypeScript(schemaFile: string): Promise<Measurement> {
  return measureGeneration((out) => [CLI, "--schema", schemaFile, "--out", out]);
}

export async function generation({ schemaFile, runs, report }: SuiteContext): Promise<void> {
  const peer = (): Promise<Measurement> => measureGeneration((out) => peerArguments("cdktf", schemaFile, out));
  const [ours, theirs] = (await medians(runs, [() => measureTypeScript(schemaFile), peer])) as [
    Measurement,
    Measurement,
  ];
  report("generate TypeScript", ours, PEER, theirs);
}

/** Copies of each provider under other names. Each copy's attributes have names of their own, so that copies share no shape. */
function enlarge(schemaFile: string, times: number): object {
  const text = readFileSync(schemaFile, "utf8");
  const whole = JSON.parse(text);
  for (let copy = 1; copy < times; copy++) {
    const distinct = JSON.parse(text, function (key, value) {
      if (key !== "attributes" || typeof this.description_kind !== "string") return value;
      const renamed = Object.entries(value).map(([name, field]) => [`${name}_copy${copy}`, field] as const);
      return Object.fromEntries(renamed.sort(([a], [b]) => (a < b ? -1 : 1)));
    });
    for (const [address, provider] of Object.entries(distinct.provider_schemas))
      whole.provider_schemas[`${address}${copy}`] = provider;
  }
  return whole;
}

export async function scaling({ schemaFile, report }: SuiteContext): Promise<void> {
  const [base] = (await medians(3, [() => measureTypeScript(schemaFile)])) as [Measurement];
  const enlarged = join(scratchFolder({ "schema.json": enlarge(schemaFile, 10) }), "schema.json");
  report("generate TypeScript", base, "a schema ten times as large", await measureTypeScript(enlarged));
}

/** Ours and the peer's bindings, each in a project with the tsconfig of `cdktf init`. */
async function stockProjects(schemaFile: string): Promise<[ours: string, theirs: string]> {
  const [ours, theirs] = [0, 1].map(() =>
    scratchProject({ "tsconfig.json": { compilerOptions: TEMPLATE_OPTIONS, include: ["gen"] } }),
  ) as [string, string];
  await mustCli(["--schema", schemaFile, "--out", join(ours, "gen")]);
  await generateWithPeer("cdktf", schemaFile, join(theirs, "gen"));
  return [ours, theirs];
}

/** A program with the provider and its resource of median size. */
function oneResourceProgram(project: string): string {
  const providers = join(project, "gen", "providers");
  const [name = ""] = readdirSync(providers);
  const folders = readdirSync(join(providers, name)).filter((folder) => !/^(data-|provider$)|\.ts$/.test(folder));
  const size = (folder: string): number => sizeOf(join(providers, name, folder)).bytes;
  const [folder] = folders.sort((a, b) => size(a) - size(b)).slice(folders.length >> 1);
  return `import * as cdktf from "cdktf";
import * as provider from "./gen/providers/${name}/provider";
import * as resource from "./gen/providers/${name}/${folder}";
const app = new cdktf.App();
const stack = new cdktf.TerraformStack(app, "stack");
for (const element of [...Object.values<any>(provider), ...Object.values<any>(resource)]) {
  if (element.tfResourceType) new element(stack, element.name, {});
}
app.synth();
`;
}

async function compareIn(
  projects: readonly string[],
  runs: number,
  args: string[],
): Promise<[Measurement, Measurement]> {
  const contestants = projects.map((cwd) => () => measure(process.execPath, args, { cwd }));
  return (await medians(runs, contestants)) as [Measurement, Measurement];
}

export async function compiling({ schemaFile, report }: SuiteContext): Promise<void> {
  const [ours, theirs] = await compareIn(await stockProjects(schemaFile), 1, [BIG_HEAP, TSC_5]);
  report("compile all with tsc 5", ours, PEER, theirs);
}

export async function loading({ schemaFile, runs, report }: SuiteContext): Promise<void> {
  const projects = await stockProjects(schemaFile);
  const files = {
    "main.ts": oneResourceProgram(projects[1]),
    "tsconfig.json": { compilerOptions: TEMPLATE_OPTIONS, files: ["main.ts"] },
  };
  const compare = async (task: string, times: number, args: string[]): Promise<void> => {
    const [ours, theirs] = await compareIn(projects, times, args);
    report(task, ours, PEER, theirs);
  };
  for (const project of projects) writeTree(project, files);
  await compare("synthesize one resource with ts-node", runs, [
    join(LAB_MODULES, "ts-node", "dist", "bin.js"),
    "main.ts",
  ]);
  for (const cwd of projects) await mustRun(process.execPath, [TSC_5], { cwd });
  await compare("load and synthesize one resource, compiled", runs * 10 + 1, ["main.js"]);
}
