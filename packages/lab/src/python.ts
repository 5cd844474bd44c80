import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { TOOLS } from "./places";
import { mustRun } from "./run";

/** The interpreter that environments are made from, for `needs`. */
export const PYTHON: string = "python3";

/**
 * Gives the interpreter of a virtual environment with these pinned requirements, making it on first use.
 * It is built aside and then linked into place, so parallel workers need no lock and never see half of one.
 */
export async function pythonEnvironment(requirements: readonly string[]): Promise<string> {
  const version = await mustRun(PYTHON, ["--version"]);
  const key = createHash("sha256").update([version, ...requirements.toSorted()].join("\n"));
  const link = join(TOOLS, "python", key.digest("hex").slice(0, 16));
  const interpreter = join(link, "bin", "python");
  if (existsSync(interpreter)) return interpreter;

  mkdirSync(join(TOOLS, "python"), { recursive: true });
  const folder = mkdtempSync(`${link}-`);
  try {
    await mustRun(PYTHON, ["-m", "venv", folder]);
    await mustRun(join(folder, "bin", "python"), ["-m", "pip", "install", "--quiet", ...requirements], {
      env: { PIP_DISABLE_PIP_VERSION_CHECK: "1" },
    });
    symlinkSync(basename(folder), link);
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    // Another worker may have finished first.
    if (!existsSync(interpreter)) throw error;
  }
  return interpreter;
}
