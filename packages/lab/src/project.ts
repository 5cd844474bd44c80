import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { LAB_MODULES } from "./places";

/** Text and bytes are written as they are, anything else as JSON. */
export type FileTree = Readonly<Record<string, string | Uint8Array | object>>;

const made: string[] = [];

export function writeTree(folder: string, files: FileTree): void {
  for (const [path, content] of Object.entries(files)) {
    const isData = typeof content !== "string" && !(content instanceof Uint8Array);
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), isData ? JSON.stringify(content) : content);
  }
}

/** A new folder that lasts until `removeScratchFolders`, which each test file ends with. */
export function scratchFolder(files: FileTree = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "gen-bindings-lab-")));
  made.push(folder);
  writeTree(folder, files);
  return folder;
}

/** A scratch folder in which cdktf, cdktn, constructs and the compilers can be imported. */
export function scratchProject(files: FileTree = {}): string {
  const folder = scratchFolder(files);
  symlinkSync(LAB_MODULES, join(folder, "node_modules"), "junction");
  return folder;
}

export function removeScratchFolders(): void {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true });
}
