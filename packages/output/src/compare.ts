import { existsSync } from "node:fs";
import { join } from "node:path";
import { checksumOf, hasContent } from "./content";
import { readIfPresent, withoutCarriageReturns } from "./disk";
import { type ManifestUnit, readManifest, unitId } from "./manifest";
import { STATE_FOLDER, staysInside } from "./paths";
import type { Changes, Output, OutputUnit } from "./types";

export interface Comparison extends Changes {
  /** Changed files that no generator wrote. */
  readonly foreign: readonly string[];
  readonly before: readonly ManifestUnit[];
  readonly after: readonly ManifestUnit[];
}

/** Takes a file that differs from the one on disk. The bytes are valid only during the call. */
type OnDifference = (path: string, bytes: Uint8Array) => void;

/** Prints `output` and compares it with the folder, one file at a time. It changes nothing itself. */
export function compareOutput(out: string, output: Output, onDifference: OnDifference = () => {}): Comparison {
  const before = readManifest(out);
  const ids = new Set(output.units.map((unit) => unitId(unit.record)));
  const kept = before.filter((unit) => !ids.has(unitId(unit)) && !output.retire?.(unit));
  const comparer = new Comparer(out, onDifference);
  for (const unit of before) if (!kept.includes(unit)) comparer.own(Object.entries(unit.files));
  for (const unit of output.units) {
    if (before.some((known) => unitId(known) === unitId(unit.record))) continue;
    comparer.own([...(unit.findInherited?.(out) ?? [])].map((path) => [path, null]));
  }
  const after = [...kept, ...output.units.map((unit) => comparer.compareUnit(unit))];
  for (const { path, update } of output.shared ?? []) {
    const current = readIfPresent(join(out, path));
    comparer.compareFile(path, Buffer.from(update(current?.toString())), current);
  }
  comparer.findStale(kept);
  const { added, changed, removed, unchanged, bytes, warnings, foreign } = comparer;
  return { added, changed, removed, unchanged, bytes, warnings, foreign, before, after };
}

class Comparer {
  readonly added: string[] = [];
  readonly changed: string[] = [];
  readonly removed: string[] = [];
  readonly foreign: string[] = [];
  readonly warnings: string[] = [];
  unchanged = 0;
  bytes = 0;
  private readonly out: string;
  private readonly onDifference: OnDifference;
  private readonly owned = new Map<string, number | null>();
  private readonly ownedIgnoringCase = new Set<string>();
  private readonly printed = new Map<string, string>();
  private readonly folders = new Map<string, boolean>();
  private scratch = Buffer.allocUnsafeSlow(1 << 16);

  constructor(out: string, onDifference: OnDifference) {
    this.out = out;
    this.onDifference = onDifference;
  }

  own(files: readonly (readonly [string, number | null])[]): void {
    for (const [path, checksum] of files) {
      this.owned.set(path, checksum);
      this.ownedIgnoringCase.add(path.toLowerCase());
    }
  }

  compareUnit(unit: OutputUnit): ManifestUnit {
    const files: Record<string, number> = {};
    for (const { path, content } of unit.files) {
      const folded = this.claim(path);
      const bytes = typeof content === "string" ? this.encode(content) : content;
      files[path] = checksumOf(path, bytes);
      // Where case is ignored, the file that is there under the old spelling is about to be removed.
      const respelt = !this.owned.has(path) && this.ownedIgnoringCase.has(folded);
      const current = respelt || !this.parentExists(path) ? undefined : readIfPresent(join(this.out, path));
      const differs = this.compareFile(path, bytes, current);
      if (differs && current && !this.owned.has(path) && !path.startsWith(`${STATE_FOLDER}/`)) this.foreign.push(path);
    }
    return { ...unit.record, complete: true, files };
  }

  compareFile(path: string, bytes: Uint8Array, current: Buffer | undefined): boolean {
    this.bytes += bytes.length;
    if (current && hasContent(path, current, bytes)) {
      this.unchanged++;
      return false;
    }
    (current ? this.changed : this.added).push(path);
    this.onDifference(path, bytes);
    return true;
  }

  findStale(kept: readonly ManifestUnit[]): void {
    for (const [path, checksum] of this.owned) {
      if (this.printed.get(path.toLowerCase()) === path || kept.some((unit) => Object.hasOwn(unit.files, path)))
        continue;
      const current = readIfPresent(join(this.out, path));
      if (!current) continue;
      if (
        checksum === null ||
        checksum === checksumOf(path, current) ||
        checksum === checksumOf(path, withoutCarriageReturns(current))
      ) {
        this.removed.push(path);
      } else {
        this.warnings.push(
          `${join(this.out, path)} is no longer generated, but was edited, so it stays. Delete it if you do not need it.`,
        );
      }
    }
  }

  /** The last guard against a printer's mistake: names are made safe and unique before they get here. */
  private claim(path: string): string {
    const folded = path.toLowerCase();
    if (!staysInside(path)) throw new Error(`A printer chose a path outside the output folder: ${path}`);
    if (this.printed.has(folded)) throw new Error(`A printer chose one path twice, ignoring case: ${path}`);
    this.printed.set(folded, path);
    return folded;
  }

  /** One buffer serves all files: tens of megabytes of short-lived ones would wait for the collector. */
  private encode(text: string): Buffer {
    if (this.scratch.length < text.length * 3) this.scratch = Buffer.allocUnsafeSlow(text.length * 4);
    return this.scratch.subarray(0, this.scratch.write(text));
  }

  /** Saves a failing read for each file of a new tree. */
  private parentExists(path: string): boolean {
    const folder = path.slice(0, Math.max(0, path.lastIndexOf("/")));
    let exists = this.folders.get(folder);
    if (exists === undefined) {
      exists = (folder === "" || this.parentExists(folder)) && existsSync(join(this.out, folder));
      this.folders.set(folder, exists);
    }
    return exists;
  }
}
