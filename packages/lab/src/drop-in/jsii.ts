import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type Assembly, loadAssemblyFromPath } from "@jsii/spec";
import { COMPILER_SETTINGS } from "../compile/settings";
import type { CdkRuntime } from "../peer";
import { scratchProject, writeTree } from "../project";
import { mustRun } from "../run";

export interface JsiiBuild {
  /** The npm package, with `.jsii` in it. */
  readonly folder: string;
  readonly assembly: Assembly;
}

/**
 * Compiles TypeScript bindings, ours or a peer's, with the real jsii.
 * @param out An output folder with one provider in it. Its modules become the assembly's submodules.
 * @param manifest Replaces keys of the package's manifest, such as `name` and `jsii`.
 */
export async function compileWithJsii(out: string, runtime: CdkRuntime, manifest: object = {}): Promise<JsiiBuild> {
  const { files, command } = COMPILER_SETTINGS.jsii;
  const folder = scratchProject();
  const provider = readdirSync(join(out, "providers"), { withFileTypes: true }).find((entry) => entry.isDirectory());
  cpSync(join(out, "providers", provider?.name ?? ""), folder, { recursive: true });
  writeTree(folder, { "package.json": { ...(files(runtime)["package.json"] as object), ...manifest } });
  await mustRun(process.execPath, ["--max-old-space-size=12288", ...command], { cwd: folder });
  return { folder, assembly: loadAssemblyFromPath(folder, false) };
}
