import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../project";
import { mustRun, type RunOptions } from "../run";

export interface Measurement {
  readonly seconds: number;
  /** The peak resident memory of the largest process, in MiB. */
  readonly memory?: number;
  /** What it wrote. */
  readonly bytes?: number;
  readonly files?: number;
}

/** Runs a command as a whole process, and takes its wall time and, through GNU time, its peak memory. */
export async function measure(
  command: string,
  args: readonly string[],
  options: RunOptions = {},
): Promise<Measurement> {
  const report = join(scratchFolder(), "memory");
  const start = performance.now();
  await mustRun("time", ["--format=%M", `--output=${report}`, command, ...args], options);
  const seconds = (performance.now() - start) / 1000;
  return { seconds, memory: Number(readFileSync(report, "utf8")) / 1024 };
}

export function sizeOf(folder: string): { bytes: number; files: number } {
  const sizes = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => statSync(join(folder, path)))
    .filter((entry) => entry.isFile());
  return { bytes: sizes.reduce((sum, { size }) => sum + size, 0), files: sizes.length };
}

/** Runs the contestants in turn, `runs` times over, and gives each one's run of median time. */
export async function medians(
  runs: number,
  contestants: readonly (() => Promise<Measurement>)[],
): Promise<Measurement[]> {
  const results = contestants.map((): Measurement[] => []);
  for (let round = 0; round < runs; round++) {
    for (const [index, contestant] of contestants.entries()) results[index]?.push(await contestant());
  }
  return results.map((all) => all.sort((a, b) => a.seconds - b.seconds)[Math.floor(all.length / 2)] as Measurement);
}
