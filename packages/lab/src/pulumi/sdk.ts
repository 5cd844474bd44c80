import { readdirSync, readFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { LAB_MODULES, TSC_5 } from "../places";
import { type FileTree, scratchFolder, scratchProject } from "../project";
import { pythonEnvironment } from "../python";
import { mustRun, type RunOptions, type RunResult, run } from "../run";

export interface Sdk {
  readonly language: "node" | "python";
  /** Where its package.json or pyproject.toml lies. */
  readonly folder: string;
}

/** The command line for a schema's SDK. The provider's version is taken from the file's name, as in aws-6.25.0.json. */
export function pulumiArguments(schemaFile: string, language: string): { name: string; flags: string[] } {
  const [address = ""] = Object.keys(JSON.parse(readFileSync(schemaFile, "utf8")).provider_schemas);
  const provider = `${address}@${/\d+\.\d+\.\d+/.exec(basename(schemaFile))?.[0] ?? "1.0.0"}`;
  const flags = ["--schema", schemaFile, "--provider", provider, "--runtime", "pulumi", "--language", language];
  return { name: basename(address).toLowerCase(), flags };
}

/** Python with the oldest Pulumi that the SDKs allow, and mypy. */
export function pulumiPython(): Promise<string> {
  return pythonEnvironment(["pulumi==3.247.0", "mypy==2.5.0"]);
}

function pythonPackage({ folder }: Sdk): string {
  return readdirSync(folder).find((name) => name.startsWith("pulumi_")) as string;
}

/** Runs `mypy --strict` on whole SDKs and on programs that use them. */
export async function mypy(sdks: readonly Sdk[], programs: FileTree = {}): Promise<RunResult> {
  const cwd = scratchFolder(programs);
  const packages = sdks.map((sdk) => join(sdk.folder, pythonPackage(sdk)));
  return run(
    await pulumiPython(),
    ["-m", "mypy", "--strict", "--cache-dir=/dev/null", ...packages, ...Object.keys(programs)],
    { cwd },
  );
}

/** Type-checks every declaration of the SDKs, and programs that import them by their package names. */
export function tsc(
  sdks: Readonly<Record<string, Sdk>>,
  programs: FileTree = {},
  compiler: string = TSC_5,
): Promise<RunResult> {
  const entries = Object.entries(sdks).map(([name, sdk]) => [name, [join(sdk.folder, "index.d.ts")]] as const);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: "es2022",
    module: "nodenext",
    types: ["node"],
    paths: { ...Object.fromEntries(entries), "@pulumi/pulumi": [join(LAB_MODULES, "@pulumi", "pulumi", "index.d.ts")] },
  };
  const files = [...entries.flatMap(([, paths]) => paths), ...Object.keys(programs)];
  const cwd = scratchProject({ ...programs, "tsconfig.json": { compilerOptions, files } });
  return run(process.execPath, [compiler], { cwd });
}

/** Runs a program with the SDKs and Pulumi importable, and gives what it printed. */
export async function runPython(
  sdks: readonly Sdk[],
  args: readonly string[],
  options: RunOptions = {},
): Promise<string> {
  const PYTHONPATH = sdks.map((sdk) => sdk.folder).join(delimiter);
  return mustRun(await pulumiPython(), ["-B", ...args], { ...options, env: { ...options.env, PYTHONPATH } });
}

export function runNode(args: readonly string[], options: RunOptions = {}): Promise<string> {
  return mustRun(process.execPath, args, { ...options, env: { ...options.env, NODE_PATH: LAB_MODULES } });
}

/** Loads every class and function of an SDK, and gives their number. */
export async function importEverything(sdk: Sdk): Promise<number> {
  if (sdk.language === "node") {
    return Number(
      await runNode(["-p", "Object.values(require(process.argv[1])).filter((each) => each.name).length", sdk.folder]),
    );
  }
  const name = pythonPackage(sdk);
  const program = `import ${name} as sdk\nprint(len([getattr(m, n) for m in (sdk, sdk.outputs) for n in m.__all__]))`;
  return Number(await runPython([sdk], ["-c", program]));
}
