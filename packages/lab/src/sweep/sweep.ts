import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { mustCli } from "../cli";
import { type CdkRuntime, generateWithPeer } from "../peer";
import { ROOT } from "../places";
import { scratchProject } from "../project";
import { mustRun } from "../run";
import { transpile } from "../transpile";
import type { Difference } from "./differences";
import type { Outcome } from "./driver";
import { judgeWithProvider } from "./real-provider";
import { refusedReferences } from "./stand-ins";
import { labelOf, readSubjects } from "./subjects";

export interface SweepOptions {
  readonly runtime: CdkRuntime;
  readonly generator?: "ours" | "peer";
  readonly hcl?: boolean;
  /** A filesystem mirror that holds the provider, which then validates the configurations too. */
  readonly mirror?: string;
}

export interface Fault extends Difference {
  readonly check: "value" | "reference" | "provider";
  readonly subject: string;
}

export interface SweepReport {
  readonly subjects: number;
  readonly references: number;
  /** Blocks that the bindings take as plain JSON. */
  readonly untyped: readonly string[];
  /** The peers have no classes for some of the newer kinds, which is not held against them. */
  readonly unsupported: number;
  readonly valueComplaints?: readonly string[];
  /** Types that the provider judged without their repeated blocks. */
  readonly thinned: readonly string[];
  readonly faults: readonly Fault[];
}

/** One fault for each check and field, however many configurations show it, and none for the fields below it. */
function distinct(faults: readonly Fault[]): Fault[] {
  const keyOf = (fault: Fault, path: string): string =>
    `${fault.check} ${fault.subject} ${fault.check === "provider" ? fault.problem : path}`;
  const byPlace = new Map(faults.toReversed().map((fault) => [keyOf(fault, fault.path), fault]));
  return [...byPlace.values()].reverse().filter((fault) => {
    const names = fault.path.split(".");
    return !names.some((_, depth) => depth > 0 && byPlace.has(keyOf(fault, names.slice(0, depth).join("."))));
  });
}

/** Generates bindings for a schema and sweeps them. */
export async function sweep(schemaFile: string, options: SweepOptions): Promise<SweepReport> {
  const project = scratchProject();
  const out = join(project, "gen");
  if (options.generator === "peer") await generateWithPeer(options.runtime, schemaFile, out);
  else await mustCli(["--schema", schemaFile, "--runtime", options.runtime, "--out", out]);
  return sweepProject(project, schemaFile, options);
}

/** Sweeps the bindings in the folder `gen` of a scratch project. */
export async function sweepProject(project: string, schemaFile: string, options: SweepOptions): Promise<SweepReport> {
  const syntax = options.hcl ? "hcl" : "json";
  const driver = join(project, "driver.js");
  await transpile(join(project, "gen"), join(project, "js"));
  const entryPoints = [join(ROOT, "packages", "lab", "src", "sweep", "driver.ts")];
  await build({ entryPoints, outfile: driver, bundle: true, platform: "node" });
  const driverArguments = ["--max-old-space-size=8192", driver, resolve(schemaFile), options.runtime, syntax];
  await mustRun(process.execPath, driverArguments, { cwd: project });

  const all: Outcome[] = JSON.parse(readFileSync(join(project, "outcomes.json"), "utf8"));
  const isUnsupported = ({ label, valueFaults }: Outcome): boolean =>
    options.generator === "peer" &&
    /^(ephemeral|action|list)\./.test(label) &&
    valueFaults[0]?.problem === "has no class";
  const outcomes = all.filter((outcome) => !isUnsupported(outcome));
  const { source, subjects } = readSubjects(JSON.parse(readFileSync(schemaFile, "utf8")));
  const referencesOf = new Map(outcomes.map(({ label, references }) => [label, references]));
  const readers = subjects.map((subject) => ({ subject, references: referencesOf.get(labelOf(subject)) ?? [] }));
  const refused = await refusedReferences(readers.filter(({ references }) => references.length > 0));
  const verdict = options.mirror ? await judgeWithProvider(source, outcomes, options.mirror, syntax) : undefined;

  const faults: Fault[] = [
    ...outcomes.flatMap(({ label: subject, valueFaults, referenceFaults }) => [
      ...valueFaults.map((fault): Fault => ({ check: "value", subject, ...fault })),
      ...referenceFaults.map((fault): Fault => ({ check: "reference", subject, ...fault })),
    ]),
    ...refused.map((fault): Fault => ({ check: "reference", ...fault })),
    ...(verdict?.faults ?? []).map((fault): Fault => ({ check: "provider", ...fault })),
  ];
  return {
    subjects: outcomes.length,
    references: outcomes.reduce((sum, { references }) => sum + references.length, 0),
    untyped: outcomes.flatMap(({ label, untyped }) => untyped.map((path) => `${label}.${path}`)),
    unsupported: all.length - outcomes.length,
    valueComplaints: verdict?.valueComplaints,
    thinned: verdict ? outcomes.filter(({ isThinned }) => isThinned).map(({ label }) => label) : [],
    faults: distinct(faults),
  };
}
