import type { FetchOptions } from "@gen-bindings/library";
import { LIMITS, tooLarge } from "@gen-bindings/schema";
import { type Command, InvalidArgumentError } from "commander";
import { printWarning, showProgress } from "./terminal";

/** Enough for Terraform to stop. Other work is cut short then, which the next run mends. */
const CLEAN_UP_MS = 4000;

export interface FetchFlags {
  readonly binary?: string;
  readonly offline?: boolean;
  readonly timeout?: number;
}

export function addFetchFlags(command: Command): Command {
  return command
    .option("--binary <terraform|tofu|PATH>", "the program that fetches schemas (default: whichever is on the PATH)")
    .option("--offline", "use only the schema cache and the bundled snapshots")
    .option("--timeout <SECONDS>", "the time limit for fetching one provider (default: 600)", parseSeconds);
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (!(seconds > 0 && seconds <= 86_400)) throw new InvalidArgumentError("Give a number of seconds, up to 86400.");
  return seconds;
}

/** Runs a command's work so that Ctrl-C lets it stop Terraform and clean up, and then ends the process as the signal would. */
export async function withFetchOptions<Result>(
  flags: FetchFlags,
  work: (options: FetchOptions) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const signals = ["SIGINT", "SIGTERM"] as const;
  const end = (): void => {
    for (const signal of signals) process.off(signal, stop);
    if (controller.signal.aborted) process.kill(process.pid, controller.signal.reason);
  };
  const stop = (signal: NodeJS.Signals): void => {
    controller.abort(signal);
    setTimeout(end, CLEAN_UP_MS).unref();
  };
  for (const signal of signals) process.on(signal, stop);
  try {
    const { binary, offline, timeout: timeoutSeconds } = flags;
    return await work({
      binary,
      offline,
      timeoutSeconds,
      signal: controller.signal,
      onProgress: showProgress,
      onWarning: printWarning,
    });
  } finally {
    end();
  }
}

/** `--schema`: a path, or the bytes of stdin for `-`. */
export async function schemaInput(flag: string | undefined): Promise<string | Uint8Array | undefined> {
  if (flag !== "-") return flag;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    if (size > LIMITS.bytes) throw tooLarge("The schema on stdin");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
