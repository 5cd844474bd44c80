import type { Documented } from "@gen-bindings/schema";
import type { Property } from "./plan/model";

const WRITE_ONLY_NOTE = "Write-only: the provider does not read this value back.";

export function describe({ description, writeOnly }: Property): string {
  return writeOnly ? `${WRITE_ONLY_NOTE} ${description}`.trimEnd() : description;
}

export function deprecationOf({ deprecation }: Documented): string | undefined {
  return deprecation === "" ? "Deprecated" : deprecation;
}

/** Lines of a comment, without the characters that would end or corrupt a source file. */
export function commentLines(text: string): string[] {
  return text
    .trim()
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((line) => line.replace(/[\p{Cc}\p{Cs}]/gu, " ").trimEnd());
}
