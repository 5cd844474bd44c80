import { realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type ElementModule, type ElementSample, leastSample, type Plan } from "@gen-bindings/generator";
import { languageArguments, PEER_LIBRARY } from "../languages";
import {
  type Bindings,
  bindingsIn,
  go,
  NATIVE_ENVIRONMENT,
  type NativeLanguage,
  nativeProject,
  nativePython,
  planOfFile,
  writeProgram,
} from "../native";
import { CLI, LAB_MODULES } from "../places";
import { scratchFolder } from "../project";
import { mustRun } from "../run";
import { type Measurement, measure, medians, sizeOf } from "./measure";
import type { Suite } from "./suite";

const PEER = "@cdktf/provider-generator";
const TITLES = { python: "Python", go: "Go" } as const;

type Generation = Measurement & { readonly bindings: Bindings };
type Program = (cache: string) => Promise<Measurement>;

async function generate(
  language: NativeLanguage,
  plan: Plan,
  argumentsFor: (bindings: Bindings) => string[],
  env: NodeJS.ProcessEnv = {},
): Promise<Generation> {
  const bindings = bindingsIn(nativeProject(), language, plan);
  const args = argumentsFor(bindings);
  await mustRun("sync", []);
  const measurement = await measure(process.execPath, args, { cwd: bindings.project, env });
  return { ...measurement, ...sizeOf(bindings.folder), bindings };
}

/** What `cdktf get` passes, with the constructs that the Go module requires. */
function peerArguments(schemaFile: string, { provider }: Plan, { language, folder, name }: Bindings): string[] {
  const [outdir, own] = [dirname(folder), basename(folder)];
  const index = `./providers/${provider.name}`;
  return languageArguments(PEER_LIBRARY, schemaFile, "cdktf", join(scratchFolder(), "typescript"), {
    deps: ["@types/node", "constructs-10.4", "cdktf"].map((name) => realpathSync(join(LAB_MODULES, name))),
    exports: { ".": { import: `${index}/index.js`, require: `${index}/lazy-index.js` } },
    ...(language === "python"
      ? { python: { outdir, moduleName: own } }
      : { golang: { outdir, moduleName: dirname(name), packageName: own } }),
  });
}

/** The provider, and resources evenly spread from the smallest to the largest. One alone is the median. */
function elementsOf(plan: Plan, count: number): ElementSample[] {
  const ofKind = (kind: string): ElementModule[] =>
    plan.modules.filter((one): one is ElementModule => one.kind === kind);
  const size = ({ config, structs }: ElementModule): number =>
    [config, ...structs].reduce((sum, { fields }) => sum + fields.length, 0);
  const resources = ofKind("resource").sort((left, right) => size(left) - size(right));
  const taken = Math.min(count, resources.length);
  const chosen = Array.from({ length: taken }, (_, index) => Math.floor(((index + 0.5) * resources.length) / taken));
  const modules = [...ofKind("provider"), ...chosen.map((index) => resources[index] as ElementModule)];
  return modules.map((module, index) => ({ module, id: `element${index}`, config: leastSample(module.config) }));
}

async function prepare(bindings: Bindings, plan: Plan, elements: readonly ElementSample[]): Promise<Program> {
  const { language, project: cwd } = bindings;
  const stem = `program${elements.length}`;
  writeProgram(bindings, plan, elements, stem);
  if (language === "go") await go(cwd, "build", "-o", `${stem}.exe`, `./${stem}`);
  const [command, args] = language === "go" ? [`./${stem}.exe`, []] : [await nativePython(), [`${stem}.py`]];
  return (cache) =>
    measure(command, args, { cwd, env: { ...NATIVE_ENVIRONMENT, JSII_RUNTIME_PACKAGE_CACHE_ROOT: cache } });
}

function suite(language: NativeLanguage, withPeer: boolean): Suite {
  const title = TITLES[language];
  return async ({ schemaFile, runs, report }) => {
    const plan = await planOfFile(schemaFile, "cdktf");
    const ownArguments = (): string[] => [CLI, "--schema", schemaFile, "--language", language];
    const [ours] = (await medians(Math.min(runs, 3), [() => generate(language, plan, ownArguments)])) as [Generation];
    const heap = { NODE_OPTIONS: "--max-old-space-size=12288" };
    const theirs = withPeer && (await generate(language, plan, (to) => peerArguments(schemaFile, plan, to), heap));
    report(`generate ${title}`, ours, theirs ? PEER : "the same run, as no peer ran", theirs || ours);

    const warmCache = scratchFolder();
    const compare = async (task: string, own: Program, name: string, other: Program): Promise<void> => {
      // The first run fills the warm cache, and has Python write its bytecode.
      for (const program of [own, other]) await program(warmCache);
      for (const isCold of [true, false]) {
        const contestants = [own, other].map((program) => () => program(isCold ? scratchFolder() : warmCache));
        const [first, second] = (await medians(runs, contestants)) as [Measurement, Measurement];
        report(`${task}, ${isCold ? "cold" : "warm"} jsii cache`, first, name, second);
      }
    };
    const alone = await prepare(ours.bindings, plan, []);
    for (const elements of [elementsOf(plan, 1), elementsOf(plan, 100)]) {
      const task = `${title} program with ${elements.length === 2 ? "1 resource" : `${elements.length - 1} resources`}`;
      const own = await prepare(ours.bindings, plan, elements);
      await compare(task, own, "the runtime alone", alone);
      if (theirs) await compare(task, own, PEER, await prepare(theirs.bindings, plan, elements));
    }
  };
}

export const NATIVE_SUITES: Readonly<Record<string, Suite>> = {
  python: suite("python", true),
  go: suite("go", true),
  "python-without-peer": suite("python", false),
  "go-without-peer": suite("go", false),
};
