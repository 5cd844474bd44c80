import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import {
  explainDiskError,
  MANIFEST_PATH,
  type ManifestUnit,
  manifestText,
  type Output,
  readIfPresent,
  readManifest,
  STATE_FOLDER,
  unitId,
} from "@gen-bindings/output";
import { GenBindingsError } from "@gen-bindings/schema";
import type { DiffReport } from "@gen-bindings/upgrade";
import { findUp } from "../project";
import { outlinePath } from "../targets/units";
import type { Version } from "./comparers";

/** How a provider's API changed when `generate` replaced its bindings. */
export interface Upgrade {
  readonly name: string;
  readonly from: string | null;
  readonly to: string | null;
  readonly bump: DiffReport["bump"];
  /** The paths of the breaking changes. */
  readonly breaking: readonly string[];
  /** An absolute folder that stands for the replaced bindings, as the old side of `diff` and `migrate`. */
  readonly replaced: string;
  /** Shell commands for the working directory. `migrate` is null unless there is a TypeScript project to mend. */
  readonly commands: { readonly diff: string; readonly migrate: string | null };
}

interface Snapshot {
  readonly unit: ManifestUnit;
  readonly outline: Buffer;
}

function snapshots(out: string, ids: readonly string[]): Snapshot[] {
  return readManifest(out).flatMap((unit) => {
    const outline = ids.includes(unitId(unit)) ? readIfPresent(join(out, outlinePath(unit))) : undefined;
    return outline ? [{ unit, outline }] : [];
  });
}

function sameApi(a: Snapshot, b: Snapshot): boolean {
  const settings = ({ unit }: Snapshot): string => JSON.stringify([unit.runtime, unit.options]);
  return a.outline.equals(b.outline) && settings(a) === settings(b);
}

/** Notes what `output` is about to replace in `out`. Call the result once it is written. */
export function watchUpgrades(
  out: string,
  output: Output,
  onWarning: (warning: string) => void,
): () => Promise<Upgrade[]> {
  const ids = output.units.map(({ record }) => unitId(record));
  let before: Snapshot[];
  try {
    before = snapshots(out, ids);
  } catch (error) {
    throw explainDiskError(error, out);
  }
  return async () => {
    const upgrades: Upgrade[] = [];
    for (const now of before.length > 0 ? snapshots(out, ids) : []) {
      const was = before.find(({ unit }) => unitId(unit) === unitId(now.unit));
      if (!was || sameApi(was, now)) continue;
      try {
        upgrades.push(...(await describeUpgrade(out, was, now)));
      } catch (cause) {
        // The new bindings are in place, so this is no failure of the run.
        const error = explainDiskError(cause, out);
        if (!(error instanceof GenBindingsError)) throw error;
        onWarning(`Cannot tell what changed in the bindings of ${now.unit.name}: ${error.message}`);
      }
    }
    return upgrades;
  };
}

async function describeUpgrade(out: string, was: Snapshot, now: Snapshot): Promise<Upgrade[]> {
  const [{ reportOn }, { sideOfOutline }] = await Promise.all([import("./diff"), import("./sides")]);
  const versionOf = ({ unit, outline }: Snapshot): Version => {
    const { provider, settings } = sideOfOutline(unit, outline, "The record of the old bindings");
    return { ...settings, provider };
  };
  const report = await reportOn({
    old: versionOf(was),
    new: versionOf(now),
    only: [],
    project: undefined,
    onWarning: () => {},
  });
  if (report.findings.length === 0) return [];
  const { name, language, runtime } = now.unit;
  const breaks = report.findings.filter(
    ({ bump, languages }) => bump === "major" && (languages?.includes(language) ?? true),
  );
  const replaced = keep(out, was);
  const sides = [replaced, out].map(shellPath).join(" ");
  const canMigrate = breaks.length > 0 && runtime !== "pulumi" && ["typescript", "javascript"].includes(language);
  const tsconfig = canMigrate ? (findUp(out, "tsconfig.json") ?? findUp(".", "tsconfig.json")) : undefined;
  const commands = {
    diff: `gen-bindings diff ${sides}`,
    migrate: tsconfig ? `gen-bindings migrate ${sides} --project ${shellPath(tsconfig)} --write` : null,
  };
  const breaking = [...new Set(breaks.map(({ path }) => path))];
  return [{ name, from: report.old.version, to: report.new.version, bump: report.bump, breaking, replaced, commands }];
}

/** Writes a generated folder with no bindings in it. No manifest lists it, so later runs and `--check` pass it by. */
function keep(out: string, { unit, outline }: Snapshot): string {
  const home = join(out, STATE_FOLDER, "replaced");
  const folder = join(home, [unit.name, unit.version ?? "unversioned"].join("-").replace(/[^\w.+-]/g, "_"));
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(dirname(join(folder, MANIFEST_PATH)), { recursive: true });
  writeFileSync(join(home, ".gitignore"), "*\n");
  writeFileSync(join(folder, outlinePath(unit)), outline);
  writeFileSync(join(folder, MANIFEST_PATH), manifestText([{ ...unit, files: {} }]));
  return folder;
}

function shellPath(path: string): string {
  const way = (relative(".", path) || ".").replace(/^-/, "./-");
  if (process.platform === "win32") return /^[\w.+\\:-]+$/.test(way) ? way : `"${way}"`;
  return /^[\w./+-]+$/.test(way) ? way : `'${way.replaceAll("'", "'\\''")}'`;
}
