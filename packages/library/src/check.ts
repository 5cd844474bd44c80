import { existsSync } from "node:fs";
import { join, posix, relative } from "node:path";
import {
  type Comparison,
  compareOutput,
  explainDiskError,
  listFiles,
  MANIFEST_PATH,
  type ManifestUnit,
  manifestText,
  type Output,
  readManifest,
  STATE_FOLDER,
  unitId,
} from "@gen-bindings/output";
import { GenBindingsError } from "@gen-bindings/schema";
import type { LoadedProject } from "./config";
import { forEachOutput, type GeneratedBindings, type GenerateOptions, Warnings } from "./run";
import type { PreparedOutput } from "./targets/types";

/** Paths are relative to the current folder, with forward slashes. */
export interface CheckResult {
  readonly upToDate: boolean;
  readonly changed: readonly string[];
  readonly missing: readonly string[];
  /** Files among the bindings that would not be generated. */
  readonly leftOver: readonly string[];
  readonly bindings: readonly GeneratedBindings[];
  readonly warnings: readonly string[];
}

type Drift = Record<"changed" | "missing" | "leftOver", string[]>;

const TOOL_OUTPUT =
  /(?:^|\/)(?:node_modules|__pycache__|bin|obj|build|target|[^/]+\.egg-info|\.[^/]+)\/|(?:^|\/)\.[^/]+$|\.(?:pyc|class|map|tsbuildinfo)$/;
const COMPILED_TYPESCRIPT = /\.(?:[cm]?js|d\.[cm]?ts)$/;

/** Tells how the output folder differs from what `generate` would write, and writes nothing there. */
export function check(options: GenerateOptions = {}): Promise<CheckResult> {
  return checkLoaded(options, undefined);
}

export async function checkLoaded(options: GenerateOptions, loaded: LoadedProject | undefined): Promise<CheckResult> {
  const warnings = new Warnings(options.onWarning);
  const drift: Drift = { changed: [], missing: [], leftOver: [] };
  const compare = ({ folder, output }: PreparedOutput): void => {
    try {
      const found = driftOf(folder, output);
      for (const kind of ["changed", "missing", "leftOver"] as const) {
        drift[kind] = drift[kind].concat(found[kind].map((path) => join(folder, path)));
      }
    } catch (error) {
      throw explainDiskError(error, folder);
    }
  };
  const { bindings, newLock } = await forEachOutput(options, warnings.add, compare, loaded);
  if (newLock) drift[existsSync(newLock.file) ? "changed" : "missing"].push(newLock.file);
  const [changed, missing, leftOver] = [shown(drift.changed), shown(drift.missing), shown(drift.leftOver)];
  const upToDate = changed.length + missing.length + leftOver.length === 0;
  return { upToDate, changed, missing, leftOver, bindings, warnings: warnings.all };
}

function shown(files: readonly string[]): string[] {
  return [...new Set(files)].map((file) => relative(".", file).replaceAll("\\", "/")).sort();
}

function driftOf(folder: string, output: Output): Drift {
  refuseMixedOrigins(folder, output);
  const comparison = compareOutput(folder, output);
  const { added, changed, removed, before, after } = comparison;
  const drift = {
    changed: [...changed],
    missing: [...added],
    leftOver: [...removed, ...strays(folder, output, comparison)],
  };
  // The same schema gives the same bindings, whether it was fetched or saved.
  const described = (units: readonly ManifestUnit[]): string =>
    manifestText(units.map((unit) => ({ ...unit, origin: "file" })));
  if (described(before) !== described(after)) {
    drift[existsSync(join(folder, MANIFEST_PATH)) ? "changed" : "missing"].push(MANIFEST_PATH);
  }
  return drift;
}

function refuseMixedOrigins(folder: string, output: Output): void {
  const units = readManifest(folder);
  for (const { record } of output.units) {
    const known = units.find((unit) => unitId(unit) === unitId(record));
    if (!known || (known.origin === "snapshot") === (record.origin === "snapshot")) continue;
    const [was, is] =
      known.origin === "snapshot"
        ? ["a bundled snapshot", "a real schema"]
        : ["a real schema", "only a bundled snapshot"];
    throw new GenBindingsError(
      "snapshot-mismatch",
      `The bindings of ${record.name} in ${folder} were made from ${was}, but this run has ${is}. A snapshot has no descriptions, so the two cannot be compared.`,
      known.origin === "snapshot"
        ? "Generate the bindings again from the real schema."
        : "Run the check where Terraform can fetch the provider, or give the schema with --schema.",
    );
  }
}

/** Files in the bindings' own folders that nothing generates and no compiler made. */
function strays(folder: string, output: Output, { after }: Comparison): string[] {
  const shared = (output.shared ?? []).map(({ path }) => path);
  const known = new Set([...after.flatMap((unit) => Object.keys(unit.files)), ...shared]);
  const checked = after.filter((unit) => output.units.some(({ record }) => unitId(record) === unitId(unit)));
  return checked.flatMap((unit) =>
    topFolders(Object.keys(unit.files)).flatMap((top) =>
      [...listFiles(folder, top)].filter((path) => {
        if (known.has(path) || TOOL_OUTPUT.test(path.slice(top.length))) return false;
        return unit.language !== "typescript" || !COMPILED_TYPESCRIPT.test(path);
      }),
    ),
  );
}

/** The outermost folders that hold one of `files`. The output folder itself is the user's. */
function topFolders(files: readonly string[]): string[] {
  const folders = new Set(files.map((path) => posix.dirname(path)));
  folders.delete(".");
  folders.delete(STATE_FOLDER);
  const isInside = (folder: string): boolean =>
    folder !== "." && (folders.has(posix.dirname(folder)) || isInside(posix.dirname(folder)));
  return [...folders].filter((folder) => !isInside(folder));
}
