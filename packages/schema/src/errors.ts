/** What went wrong, for programs to branch on. Later releases may add codes. */
export type ErrorCode =
  | "usage"
  | "invalid-schema"
  | "invalid-config"
  | "binary-missing"
  | "provider-not-found"
  | "version-not-found"
  | "network"
  | "timeout"
  | "interrupted"
  | "fetch-failed"
  | "not-cached"
  | "tool-missing"
  | "output-conflict"
  | "output-locked"
  | "io"
  | (string & {});

/** A failure that the user can mend. The message names the place; `remedy` says what to do. */
export class GenBindingsError extends Error {
  override readonly name = "GenBindingsError";
  readonly code: ErrorCode;
  readonly remedy: string;

  constructor(code: ErrorCode, message: string, remedy: string) {
    super(message);
    this.code = code;
    this.remedy = remedy;
  }
}

/** The `code` of a Node.js system error, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && "syscall" in error ? (error as NodeJS.ErrnoException).code : undefined;
}

/** Outside text as one short quoted line, so that it cannot pass for a part of our message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 77)}...` : text);
}
