import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { GenBindingsError, systemCode } from "@gen-bindings/schema";

export function readIfPresent(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (systemCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** Every file below `out/folder`, relative to `out`. Links to folders are not followed. */
export function* listFiles(out: string, folder: string): Generator<string> {
  if (!statSync(join(out, folder), { throwIfNoEntry: false })?.isDirectory()) return;
  for (const entry of readdirSync(join(out, folder), { withFileTypes: true })) {
    const path = folder ? `${folder}/${entry.name}` : entry.name;
    if (entry.isDirectory()) yield* listFiles(out, path);
    else if (entry.isFile()) yield path;
  }
}

/** Undoes what a checkout on Windows does to line ends. */
export function withoutCarriageReturns(bytes: Buffer): Buffer {
  return bytes.includes("\r\n") ? Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1") : bytes;
}

/** Moves a tree into another. A folder that is new there arrives in one step. */
export function mergeInto(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const source = join(from, entry.name);
    const target = join(to, entry.name);
    if (entry.isDirectory() && existsSync(target)) mergeInto(source, target);
    else renameSync(source, target);
  }
}

/** Removes a file, and the folders below `out` that this leaves empty. */
export function removeFile(out: string, path: string): void {
  rmSync(join(out, path), { force: true });
  for (let folder = dirname(path); folder !== "."; folder = dirname(folder)) {
    if (!removeIfEmpty(join(out, folder))) return;
  }
}

export function removeIfEmpty(folder: string): boolean {
  try {
    rmdirSync(folder);
    return true;
  } catch {
    return false;
  }
}

const REMEDIES: Readonly<Record<string, string>> = {
  ENOSPC: "Free some disk space and run again.",
  EDQUOT: "Free some disk space and run again.",
  EFBIG: "Raise the limit on file size and run again.",
  EISDIR: "Move the folder that is in the way, or choose another --out.",
  ENOTDIR: "Move the file that is in the way, or choose another --out.",
  EEXIST: "Move the file that is in the way, or choose another --out.",
};

/** Turns a system error into one with a remedy, and leaves others as they are. */
export function explainDiskError(error: unknown, out: string): unknown {
  const code = systemCode(error);
  if (code === undefined) return error;
  const remedy = REMEDIES[code] ?? "Check the folder's permissions, or choose another --out.";
  return new GenBindingsError("io", `Cannot update ${out}: ${(error as Error).message}`, remedy);
}
