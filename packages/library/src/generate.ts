import { writeOutput } from "@gen-bindings/output";
import type { LoadedProject } from "./config";
import { forEachOutput, type GeneratedBindings, type GenerateOptions, Warnings } from "./run";
import type { PreparedOutput } from "./targets/types";
import { type Upgrade, watchUpgrades } from "./upgrade/replaced";

export type { GeneratedBindings, GenerateOptions };

export interface GenerateResult {
  readonly bindings: readonly GeneratedBindings[];
  /** How many files were added or changed, left as they were, and removed. */
  readonly files: { readonly written: number; readonly unchanged: number; readonly removed: number };
  /** One for each provider whose API differs from that of the bindings that were there. */
  readonly upgrades: readonly Upgrade[];
  readonly warnings: readonly string[];
}

/** Fetches or reads schemas, and brings the output folder up to date with their bindings. */
export function generate(options: GenerateOptions = {}): Promise<GenerateResult> {
  return generateLoaded(options, undefined);
}

export async function generateLoaded(
  options: GenerateOptions,
  loaded: LoadedProject | undefined,
): Promise<GenerateResult> {
  const warnings = new Warnings(options.onWarning);
  const files = { written: 0, unchanged: 0, removed: 0 };
  const upgrades = new Map<string, Upgrade>();
  const write = async ({ folder, output }: PreparedOutput): Promise<void> => {
    const findUpgrades = watchUpgrades(folder, output, warnings.add);
    const changes = await writeOutput(folder, output);
    for (const upgrade of await findUpgrades()) upgrades.set(upgrade.replaced, upgrade);
    changes.warnings.forEach(warnings.add);
    files.written += changes.added.length + changes.changed.length;
    files.unchanged += changes.unchanged;
    files.removed += changes.removed.length;
  };
  const { bindings, newLock } = await forEachOutput(options, warnings.add, write, loaded);
  if (newLock) {
    (await import("./config")).writeLock(newLock.file, newLock.lock);
    files.written++;
  }
  return { bindings, files, upgrades: [...upgrades.values()], warnings: warnings.all };
}
