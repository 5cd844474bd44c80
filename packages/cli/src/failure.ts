import { GenBindingsError } from "@gen-bindings/library";
import { printToStderr } from "./terminal";

export const EXIT = { done: 0, failed: 1, usage: 2, findings: 100 } as const;

/** The one place where errors are printed. With `--json` they go to stdout as well, for the program that reads it. */
export function reportFailure(error: unknown): void {
  const { code, message, remedy } = error instanceof GenBindingsError ? error : unexpected(error);
  printToStderr(`error: ${message}\n${remedy}`);
  if (process.env.GEN_BINDINGS_DEBUG && error instanceof Error) printToStderr(error.stack ?? "");
  if (process.argv.includes("--json")) console.log(JSON.stringify({ error: { code, message, remedy } }, undefined, 2));
  process.exitCode = code === "usage" ? EXIT.usage : EXIT.failed;
}

function unexpected(error: unknown): GenBindingsError {
  const remedy = "This is a fault in gen-bindings. Set GEN_BINDINGS_DEBUG=1 for the details, and please report it.";
  return new GenBindingsError("internal", error instanceof Error ? error.message : String(error), remedy);
}
