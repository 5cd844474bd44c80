import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GenBindingsError, isJsonObject, quoted } from "@gen-bindings/schema";
import { readIfPresent } from "./disk";
import { STATE_FOLDER, staysInside } from "./paths";
import type { UnitRecord } from "./types";

const MANIFEST_FORMAT = 1;
export const MANIFEST_PATH = `${STATE_FOLDER}/manifest.json`;

export interface ManifestUnit extends UnitRecord {
  /** False from the first change to the last: a run that stops between them leaves it so. */
  readonly complete: boolean;
  /** Each file's CRC-32, or null while it is being replaced. */
  readonly files: Readonly<Record<string, number | null>>;
}

export function unitId(record: Pick<UnitRecord, "language" | "name">): string {
  return `${record.language}-${record.name}`;
}

/** What earlier runs wrote into `out`: nothing, if there is no manifest. */
export function readManifest(out: string): ManifestUnit[] {
  const file = join(out, MANIFEST_PATH);
  const bytes = readIfPresent(file);
  if (!bytes) return [];
  const damaged = (problem: string): GenBindingsError =>
    new GenBindingsError(
      "invalid-manifest",
      `${file} ${problem}.`,
      "Restore it from version control, or delete it and generate again.",
    );
  let manifest: unknown;
  try {
    manifest = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged("is not valid JSON");
  }
  if (!isJsonObject(manifest) || typeof manifest.formatVersion !== "number") throw damaged("has no formatVersion");
  if (manifest.formatVersion > MANIFEST_FORMAT) {
    const message = `${file} has format ${manifest.formatVersion}, from a newer release.`;
    throw new GenBindingsError("invalid-manifest", message, "Update gen-bindings.");
  }
  const { units } = manifest;
  if (!Array.isArray(units) || !units.every(isUnit)) throw damaged("is damaged");
  const stray = units.flatMap((unit) => Object.keys(unit.files)).find((path) => !staysInside(path));
  if (stray !== undefined) throw damaged(`names ${quoted(stray)}, which is outside the output folder`);
  return units;
}

function isUnit(value: unknown): value is ManifestUnit {
  if (!isJsonObject(value) || !isJsonObject(value.files) || !isJsonObject(value.options)) return false;
  return ["name", "source", "address", "language", "runtime"].every((key) => typeof value[key] === "string");
}

export function manifestText(units: readonly ManifestUnit[]): string {
  const sorted = units.toSorted((a, b) => (unitId(a) < unitId(b) ? -1 : 1));
  return `${JSON.stringify({ formatVersion: MANIFEST_FORMAT, units: sorted }, undefined, 1)}\n`;
}

/** Replaces the manifest in one step, by way of `scratch`. */
export function writeManifest(out: string, scratch: string, units: readonly ManifestUnit[]): void {
  const draft = join(scratch, "manifest.json");
  writeFileSync(draft, manifestText(units));
  renameSync(draft, join(out, MANIFEST_PATH));
}
