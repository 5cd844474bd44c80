import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { explainDiskError } from "@gen-bindings/output";
import { isProviderSource, isVersion } from "@gen-bindings/schema";
import { CDKTF_NAME, CONFIG_NAME, type ProjectConfig } from "./config";
import { Setting } from "./json-file";

const LOCK_FORMAT = 1;
/** `readBy` for a schema that came with gen-bindings. */
export const SNAPSHOT = "bundled snapshot";

export interface LockEntry {
  readonly source: string;
  readonly version: string;
  /** Of the bytes that `providers schema -json` printed. */
  readonly schemaHash: string;
  /** Such as `Terraform 1.15.5`. Another program may print another schema for the same release. */
  readonly readBy: string;
}

/** By local name. */
export type Lock = ReadonlyMap<string, LockEntry>;

/** A config file with a name of its own has a lock file of its own, so that several can share a folder. */
export function lockPath({ file, folder }: Pick<ProjectConfig, "file" | "folder">): string {
  const name = basename(file) === CDKTF_NAME ? CONFIG_NAME : basename(file);
  return join(folder, `${name.replace(/\.json$/, "")}.lock.json`);
}

export function readLock(file: string): Lock {
  return existsSync(file) ? parseLock(Setting.read(file)) : new Map();
}

export function parseLock(root: Setting): Lock {
  root.checkFormat(LOCK_FORMAT);
  const entries = root.required("providers").entries();
  return new Map(entries.map(([name, entry]) => [name, parseEntry(entry)]));
}

function parseEntry(entry: Setting): LockEntry {
  const text = (key: string): string => entry.required(key).text();
  const [source, version] = [text("source"), text("version")];
  if (!isProviderSource(source) || !isVersion(version)) {
    entry.refuse("is damaged", "Restore the file from version control, or delete it and generate again.");
  }
  return { source, version, schemaHash: text("schemaHash"), readBy: text("readBy") };
}

export function lockText(lock: Lock): string {
  const providers = Object.fromEntries([...lock].sort(([a], [b]) => (a < b ? -1 : 1)));
  return `${JSON.stringify({ formatVersion: LOCK_FORMAT, providers }, undefined, 2)}\n`;
}

export function writeLock(file: string, lock: Lock): void {
  const draft = `${file}.${process.pid}.part`;
  try {
    writeFileSync(draft, lockText(lock));
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw explainDiskError(error, file);
  }
}
