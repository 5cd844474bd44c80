import { cpus, totalmem } from "node:os";
import { basename, resolve } from "node:path";
import { Command, Option } from "commander";
import { removeScratchFolders } from "../project";
import { diffing } from "./diff";
import { javaScriptGeneration } from "./javascript";
import type { Measurement } from "./measure";
import { NATIVE_SUITES } from "./native";
import { PACMAK_SUITES } from "./pacmak";
import { pulumiGeneration, pulumiImport } from "./pulumi";
import type { Suite } from "./suite";
import { compiling, generation, loading, scaling } from "./typescript";

const SUITES: Readonly<Record<string, Suite>> = {
  diff: diffing,
  typescript: generation,
  "typescript-scaling": scaling,
  "typescript-compile": compiling,
  "typescript-load": loading,
  javascript: javaScriptGeneration,
  ...NATIVE_SUITES,
  ...PACMAK_SUITES,
  pulumi: pulumiGeneration,
  "pulumi-import": pulumiImport,
};

function figures({ seconds, memory, bytes, files }: Measurement): string {
  const parts = [
    `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`,
    memory !== undefined && `${memory.toFixed(0)} MiB`,
    bytes !== undefined && `${(bytes / 1e6).toFixed(1)} MB in ${files} files`,
  ];
  return parts.filter(Boolean).join(", ");
}

function report(task: string, ours: Measurement, baselineName: string, baseline: Measurement): void {
  const share = (own: number | undefined, other: number | undefined, what: string): string =>
    own !== undefined && other !== undefined ? `, ${((100 * own) / other).toFixed(1)}% of the ${what}` : "";
  console.log(`${task}
  ours: ${figures(ours)}
  ${baselineName}: ${figures(baseline)}
  ours is ${(baseline.seconds / ours.seconds).toFixed(2)} times as fast${share(ours.memory, baseline.memory, "memory")}${share(ours.bytes, baseline.bytes, "bytes")}`);
}

async function benchmark(schema: string, flags: { suite: string[]; runs: string }): Promise<void> {
  process.env.CHECKPOINT_DISABLE = "1";
  const machine = `${cpus().length} x ${cpus()[0]?.model}, ${(totalmem() / 2 ** 30).toFixed(0)} GiB, Node.js ${process.version}`;
  console.log(`${basename(schema)} on ${machine}`);
  for (const name of flags.suite) {
    await SUITES[name]?.({ schemaFile: resolve(schema), runs: Number(flags.runs), report }).finally(
      removeScratchFolders,
    );
  }
}

void new Command("benchmark")
  .description("Runs gen-bindings beside the peer on a schema, as whole processes. It needs GNU time.")
  .argument("<schema>", "a file from `terraform providers schema -json`")
  .addOption(new Option("--suite <name...>", "what to measure").choices(Object.keys(SUITES)).default(["typescript"]))
  .option("--runs <count>", "how often to repeat each short measurement; the median counts", "5")
  .action(benchmark)
  .parseAsync();
