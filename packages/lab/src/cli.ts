import { CLI } from "./places";
import { mustRun, type RunOptions, type RunResult, run } from "./run";

/** Runs the built command. */
export function cli(args: readonly string[], options: RunOptions = {}): Promise<RunResult> {
  return run(process.execPath, [CLI, ...args], options);
}

export function mustCli(args: readonly string[], options: RunOptions = {}): Promise<string> {
  return mustRun(process.execPath, [CLI, ...args], options);
}
