import { writeOutput } from "@gen-bindings/output";
import { forEachOutput, type GeneratedBindings, type GenerateOptions, Warnings } from "./run";

export type { GeneratedBindings, GenerateOptions };

export interface GenerateResult {
  readonly bindings: readonly GeneratedBindings[];
  /** How many files were added or changed, left as they were, and removed. */
  readonly files: { readonly written: number; readonly unchanged: number; readonly removed: number };
  readonly warnings: readonly string[];
}

/** Fetches or reads schemas, and brings the output folder up to date with their bindings. */
export async function generate(options: GenerateOptions = {}): Promise<GenerateResult> {
  const warnings = new Warnings(options.onWarning);
  const files = { written: 0, unchanged: 0, removed: 0 };
  const { bindings, newLock } = await forEachOutput(options, warnings.add, async ({ folder, output }) => {
    const changes = await writeOutput(folder, output);
    changes.warnings.forEach(warnings.add);
    files.written += changes.added.length + changes.changed.length;
    files.unchanged += changes.unchanged;
    files.removed += changes.removed.length;
  });
  if (newLock) {
    (await import("./config")).writeLock(newLock.file, newLock.lock);
    files.written++;
  }
  return { bindings, files, warnings: warnings.all };
}
