import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join, sep } from "node:path";
import { PROVIDER_MIRROR, TERRAFORM } from "./places";
import { scratchFolder, writeTree } from "./project";
import { mustRun } from "./run";

/** Variables under which Terraform and OpenTofu install from `mirror` alone and ask no server for anything. */
export function mirrorEnvironment(mirror: string = PROVIDER_MIRROR): NodeJS.ProcessEnv {
  const folder = scratchFolder();
  const providers = join(mirror, "registry.terraform.io");
  mkdirSync(join(folder, "mirror"));
  // Terraform follows a link only at the last level, NAMESPACE/TYPE/VERSION/PLATFORM.
  const entries = existsSync(providers) ? readdirSync(providers, { recursive: true, encoding: "utf8" }) : [];
  for (const entry of entries.filter((path) => path.split(sep).length === 4)) {
    for (const host of ["registry.terraform.io", "registry.opentofu.org"]) {
      const link = join(folder, "mirror", host, entry);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(join(providers, entry), link, "junction");
    }
  }
  const path = JSON.stringify(join(folder, "mirror"));
  writeTree(folder, { "cli.tfrc": `provider_installation {\n  filesystem_mirror { path = ${path} }\n}\n` });
  return {
    TF_CLI_CONFIG_FILE: join(folder, "cli.tfrc"),
    CHECKPOINT_DISABLE: "1",
    PATH: dirname(TERRAFORM) + delimiter + process.env.PATH,
  };
}

/** Applies the configuration in `cwd` and gives its outputs' values. */
export async function applyStack(cwd: string, binary: string = TERRAFORM): Promise<Record<string, unknown>> {
  await mustRun(binary, ["init", "-no-color", "-input=false"], { cwd });
  await mustRun(binary, ["apply", "-no-color", "-input=false", "-auto-approve"], { cwd });
  const outputs: Record<string, { value: unknown }> = JSON.parse(await mustRun(binary, ["output", "-json"], { cwd }));
  return Object.fromEntries(Object.entries(outputs).map(([name, { value }]) => [name, value]));
}
