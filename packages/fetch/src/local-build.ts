import { copyFileSync, mkdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { exactVersion, GenBindingsError, isVersion, type ProviderRequest, splitSource } from "@gen-bindings/schema";
import { findBinary, isProgram, missingBinary } from "./binary";
import { type Dump, unreportedFeaturesWarning } from "./dump";
import type { FetchOptions } from "./fetch";
import { readVersions } from "./terraform";
import { Workspace } from "./workspace";

/** What a file that is named as releases are, `terraform-provider-TYPE_vVERSION`, says of itself. */
export function describeBuild(path: string): { type: string | undefined; version: string | undefined } {
  const [, type, version] =
    /^terraform-provider-([^_.]+)(?:_v?([^_]+))?/.exec(basename(path).replace(/\.exe$/, "")) ?? [];
  return { type, version: version !== undefined && isVersion(version) ? version : undefined };
}

/** The schema of a provider that is in no registry. It is never cached: the next build has the same version. */
export async function dumpLocalBuild(request: ProviderRequest, path: string, options: FetchOptions): Promise<Dump> {
  if (!isProgram(path)) {
    const stats = statSync(path, { throwIfNoEntry: false });
    const reason = !stats ? "there is no such file" : stats.isDirectory() ? "it is a folder" : "it is not executable";
    const remedy = "Give the program that `go build` wrote, and make it executable with `chmod +x`.";
    throw new GenBindingsError("io", `Cannot run the provider ${path}: ${reason}.`, remedy);
  }
  const binary = findBinary(options.binary);
  if (!binary) throw missingBinary(options.binary);
  options.onProgress?.(`Reading the schema of ${path}`);
  const workspace = new Workspace(binary, { ...request, constraint: undefined }, options);
  try {
    overrideProvider(workspace, request.source, resolve(path));
    const { tool } = await readVersions(workspace, request);
    const { failure, stdout: bytes } = await workspace.attempt("providers", "schema", "-json");
    if (failure) {
      const message = failure.message.replace(/.*/, () => `Cannot read a schema from ${path}.`);
      throw new GenBindingsError(
        "fetch-failed",
        message,
        "Check that it is a Terraform provider, built for this platform.",
      );
    }
    const unreported = unreportedFeaturesWarning(tool);
    if (unreported) options.onWarning?.(unreported);
    return { bytes, tool, version: exactVersion(request.constraint) ?? describeBuild(path).version };
  } finally {
    workspace.remove();
  }
}

/** A development override needs no `init`, and so no registry. Terraform finds the program by its name. */
function overrideProvider(workspace: Workspace, source: string, path: string): void {
  const folder = join(workspace.folder, "build");
  const program = join(folder, `terraform-provider-${splitSource(source).type}`);
  mkdirSync(folder);
  if (process.platform === "win32") copyFileSync(path, `${program}.exe`);
  else symlinkSync(path, program);
  const file = join(workspace.folder, "cli.tfrc");
  const override = `${JSON.stringify(source)} = ${JSON.stringify(folder)}`;
  writeFileSync(file, `provider_installation {\n  dev_overrides {\n    ${override}\n  }\n}\n`);
  workspace.variables.TF_CLI_CONFIG_FILE = file;
}
