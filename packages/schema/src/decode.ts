import { isAscii } from "node:buffer";
import { gunzipSync } from "node:zlib";
import { GenBindingsError } from "./errors";
import { LIMITS } from "./limits";

export const DUMP_REMEDY = "Save it again with `gen-bindings schema` or `terraform providers schema -json`.";

/** The JSON value in a schema file, however it was saved: gzipped, UTF-16, or with log lines around it. */
export function decodeSchema(input: Uint8Array | string, label: string): unknown {
  const text = typeof input === "string" ? input.replace(/^\uFEFF/, "") : toText(inflate(input, label));
  try {
    return JSON.parse(text);
  } catch (error) {
    return documentAmongLogLines(text) ?? refuseText(text, label, error);
  }
}

export function tooLarge(label: string): GenBindingsError {
  return new GenBindingsError(
    "invalid-schema",
    `${label} is larger than the limit of ${LIMITS.bytes / 2 ** 20} MiB.`,
    "Save one provider's schema to a file, without indentation.",
  );
}

export function inflate(bytes: Uint8Array, label: string): Uint8Array {
  if (bytes.length > LIMITS.bytes) throw tooLarge(label);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.bytes, chunkSize: 1 << 20 });
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge(label);
    throw new GenBindingsError("invalid-schema", `${label} is a damaged or cut-off gzip file.`, DUMP_REMEDY);
  }
}

function toText(bytes: Uint8Array): string {
  // A schema starts with ASCII, so UTF-16 shows itself by a zero byte where it has no byte-order mark.
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  if (isAscii(bytes)) return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
  return new TextDecoder().decode(bytes);
}

/** Wrappers such as setup-terraform's print lines before and after the document, which is one line or indented. */
function documentAmongLogLines(text: string): unknown {
  const start = text.search(/^\{\s*"/m);
  if (start < 0) return undefined;
  const rest = text.slice(start);
  const end = /^\{[ \t]*\r?\n/.test(rest) ? rest.indexOf("\n}") + 2 : rest.search(/[\r\n]|$/);
  // A second document would be lost without a word.
  if (/^\{\s*"/m.test(rest.slice(end))) return undefined;
  try {
    return JSON.parse(rest.slice(0, end));
  } catch {
    return undefined;
  }
}

function refuseText(text: string, label: string, error: unknown): never {
  throw new GenBindingsError("invalid-schema", `${label} ${describeFault(text.trimEnd(), error)}.`, DUMP_REMEDY);
}

function describeFault(text: string, error: unknown): string {
  if (text === "") return "is empty";
  if (text.startsWith("PK")) return "is a zip archive, such as a saved Terraform plan, not a provider schema";
  if (!/^\s*\{/m.test(text)) return "is not JSON";
  const message = String(error);
  const position = Number(/position (\d+)/.exec(message)?.[1] ?? Number.NaN);
  if (position >= text.length || /end of JSON|Unterminated/.test(message)) {
    return `is cut off: its JSON stops after ${text.length} characters`;
  }
  if (Number.isNaN(position)) return "is not valid JSON";
  const before = text.slice(0, position);
  return `is not valid JSON at line ${before.split("\n").length}, column ${position - before.lastIndexOf("\n")}`;
}
