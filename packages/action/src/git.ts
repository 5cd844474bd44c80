import { spawnSync } from "node:child_process";
import { LIMITS } from "@gen-bindings/schema";

const TIME_LIMIT_MS = 300_000;

/** What git printed, or undefined if it failed. */
export function gitBytes(...parameters: string[]): Buffer | undefined {
  const { status, stdout } = spawnSync("git", parameters, {
    env: { ...process.env, GIT_TERMINAL_PROMPT: "0" },
    stdio: ["ignore", "pipe", "ignore"],
    maxBuffer: LIMITS.bytes,
    timeout: TIME_LIMIT_MS,
  });
  return status === 0 ? stdout : undefined;
}

export function git(...parameters: string[]): string | undefined {
  return gitBytes(...parameters)
    ?.toString()
    .trim();
}
