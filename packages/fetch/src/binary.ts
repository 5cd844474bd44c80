import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { GenBindingsError } from "@gen-bindings/schema";

export interface Binary {
  readonly path: string;
  /** Changes when the program does, and is known without starting it. */
  readonly fingerprint: string;
}

/** The program that `--binary` names, or else `terraform` or `tofu` from the PATH. */
export function findBinary(wanted: string | undefined): Binary | undefined {
  const found = (wanted === undefined ? ["terraform", "tofu"] : [wanted]).flatMap(candidatesFor).find(isProgram);
  if (found === undefined) return undefined;
  const path = behindWrapper(found);
  const { size, mtimeMs } = statSync(path);
  return { path, fingerprint: `${realpathSync(path)} ${size} ${mtimeMs}` };
}

export function missingBinary(wanted: string | undefined): GenBindingsError {
  return new GenBindingsError(
    "binary-missing",
    wanted === undefined
      ? "Neither terraform nor tofu is on the PATH."
      : `Cannot find a program ${JSON.stringify(wanted)}.`,
    "Install Terraform or OpenTofu, give its path with --binary, or give a saved schema with --schema.",
  );
}

function candidatesFor(name: string): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const paths = basename(name) === name ? folders.map((folder) => resolve(folder, name)) : [resolve(name)];
  return process.platform === "win32" ? paths.flatMap((path) => [`${path}.exe`, `${path}.cmd`, path]) : paths;
}

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The wrappers of setup-terraform and setup-opentofu copy all output into step outputs, which a schema overflows. */
function behindWrapper(path: string): string {
  const name = basename(path).replace(/\.(exe|cmd)$/, "");
  const folder = process.env[name === "tofu" ? "TOFU_CLI_PATH" : "TERRAFORM_CLI_PATH"];
  if (!folder || resolve(folder) !== dirname(path)) return path;
  return [`${name}-bin`, `${name}-bin.exe`].map((real) => join(folder, real)).find(existsSync) ?? path;
}
