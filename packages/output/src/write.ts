import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { GenBindingsError } from "@gen-bindings/schema";
import { type Comparison, compareOutput } from "./compare";
import { explainDiskError, mergeInto, removeFile, removeIfEmpty } from "./disk";
import { lockFolder } from "./lock";
import { type ManifestUnit, manifestText, unitId, writeManifest } from "./manifest";
import { STATE_FOLDER } from "./paths";
import { Staging } from "./staging";
import type { Changes, Output } from "./types";

/**
 * Brings the folder `out` up to date. New content is written aside first and then moved into place,
 * so an error or a full disk leaves the old output whole.
 */
export async function writeOutput(out: string, output: Output): Promise<Changes> {
  const state = join(out, STATE_FOLDER);
  const scratch = join(state, "scratch");
  const isNew = !existsSync(out);
  try {
    const release = await lockFolder(state);
    try {
      rmSync(scratch, { recursive: true, force: true });
      return await update(out, scratch, output);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
      release();
      if (removeIfEmpty(state) && isNew) removeIfEmpty(out);
    }
  } catch (error) {
    throw explainDiskError(error, out);
  }
}

async function update(out: string, scratch: string, output: Output): Promise<Changes> {
  const staged = join(scratch, "files");
  const staging = new Staging(staged);
  let comparison: Comparison;
  try {
    comparison = compareOutput(out, output, (path, bytes) => staging.write(path, bytes));
  } finally {
    await staging.finish();
  }
  const { foreign, before, after, ...changes } = comparison;
  if (foreign.length > 0) throw conflict(out, foreign);
  const hasChanges = changes.added.length + changes.changed.length + changes.removed.length > 0;
  if (hasChanges || manifestText(before) !== manifestText(after)) {
    mkdirSync(staged, { recursive: true });
    if (hasChanges) {
      writeManifest(out, scratch, whileChanging(comparison, output));
      for (const unit of output.units)
        if (unit.keystone) lift(out, staged, scratch, unit.keystone, unitId(unit.record));
      for (const path of changes.removed) removeFile(out, path);
      mergeInto(staged, out);
      for (const unit of output.units) if (unit.keystone) replace(out, scratch, unit.keystone, unitId(unit.record));
    }
    writeManifest(out, scratch, after);
  }
  return { ...changes, warnings: [...changes.warnings, ...shadowWarnings(out, changes)] };
}

/** Names every file that either state has, so that the run after a kill knows them all for its own. */
function whileChanging({ before, after, added, changed, removed }: Comparison, output: Output): ManifestUnit[] {
  const touched = new Set([...added, ...changed]);
  const ids = new Set(output.units.map((unit) => unitId(unit.record)));
  const retired = before.filter((unit) => !after.some((other) => unitId(other) === unitId(unit)));
  const units = after.map((unit) => {
    if (!ids.has(unitId(unit))) return unit;
    const files = { ...unit.files };
    for (const path in files) if (touched.has(path)) files[path] = null;
    for (const path of removed) files[path] = null;
    return { ...unit, complete: false, files };
  });
  return [...units, ...retired.map((unit) => ({ ...unit, complete: false }))];
}

/** Takes a keystone aside: the new one if there is one, else the one in place, which so keeps its time stamp. */
function lift(out: string, staged: string, scratch: string, keystone: string, id: string): void {
  for (const folder of [out, staged]) {
    if (existsSync(join(folder, keystone))) renameSync(join(folder, keystone), join(scratch, id));
  }
}

function replace(out: string, scratch: string, keystone: string, id: string): void {
  mkdirSync(dirname(join(out, keystone)), { recursive: true });
  renameSync(join(scratch, id), join(out, keystone));
}

function conflict(out: string, foreign: readonly string[]): GenBindingsError {
  const others = foreign.length > 1 ? ` (and ${foreign.length - 1} more)` : "";
  return new GenBindingsError(
    "output-conflict",
    `${join(out, foreign[0] ?? "")}${others} is in the way, and gen-bindings did not write it. Nothing was changed.`,
    "Move or delete it, or choose another --out.",
  );
}

/** Stock apps compile in place, and Node.js takes `index.js` before `index.ts`. */
function shadowWarnings(out: string, { changed, removed }: Changes): string[] {
  const shadows = [...changed, ...removed]
    .filter((path) => path.endsWith(".ts") && !path.endsWith(".d.ts"))
    .map((path) => join(out, `${path.slice(0, -3)}.js`))
    .filter((file) => existsSync(file));
  if (shadows.length === 0) return [];
  const others = shadows.length > 1 ? ` and ${shadows.length - 1} more .js files were` : " was";
  return [
    `${shadows[0]}${others} compiled from older bindings and would shadow the new ones. Compile again, or delete the .js and .d.ts files there.`,
  ];
}
