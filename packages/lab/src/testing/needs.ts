import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

interface Skippable {
  readonly skip: (note: string) => void;
}

/** Skips a test whose programs (paths, or names on the PATH) are missing, and says so. In CI it fails instead. */
export function needs(test: Skippable, ...programs: string[]): void {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const missing = programs.filter((program) =>
    isAbsolute(program) ? !existsSync(program) : !folders.some((folder) => existsSync(join(folder, program))),
  );
  if (missing.length === 0) return;
  const note = `needs ${missing.join(", ")}`;
  if (process.env.CI) throw new Error(`This test ${note}`);
  console.warn(`Skipped: a test ${note}`);
  test.skip(note);
}
