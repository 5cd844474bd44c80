import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { mirrorEnvironment, PROVIDER_MIRROR, ROOT, scratchFolder, TERRAFORM } from "@gen-bindings/lab";

export const UPCLOUD = (version: string) => join(ROOT, "schemas", `upcloud-${version}.json`);

export function providerProgram(type: string) {
  const folder = join(PROVIDER_MIRROR, "registry.terraform.io", "hashicorp", type);
  const path = readdirSync(folder, { recursive: true, encoding: "utf8" }).find((name) =>
    name.includes("terraform-provider-"),
  );
  return join(folder, path as string);
}

/** A mirror in which each release of `example/acme` is really the given provider, and a Terraform that notes each start. */
export function registry(releases: Record<string, string>) {
  const mirror = scratchFolder();
  for (const [version, type] of Object.entries(releases)) {
    const program = providerProgram(type);
    const platform = program.split("/").at(-2) as string;
    const folder = join(mirror, "registry.terraform.io", "example", "acme", version, platform);
    mkdirSync(folder, { recursive: true });
    symlinkSync(program, join(folder, `terraform-provider-acme_v${version}`));
  }
  const log = join(scratchFolder(), "starts");
  const bin = scratchFolder({ terraform: `#!/bin/sh\necho "$1" >> '${log}'\nexec '${TERRAFORM}' "$@"\n` });
  chmodSync(join(bin, "terraform"), 0o755);
  const env = {
    ...mirrorEnvironment(mirror),
    PATH: `${bin}:${process.env.PATH}`,
    GEN_BINDINGS_CACHE_DIR: scratchFolder(),
  };
  const takeStarts = () => {
    const starts = existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : [];
    rmSync(log, { force: true });
    return starts;
  };
  return { env, takeStarts };
}

export function readJson(...path: string[]) {
  return JSON.parse(readFileSync(join(...path), "utf8"));
}

/** Changes when any file below the folder is added, removed or written. */
export function fileStamps(folder: string) {
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = entries
    .map((path) => ({ path, stats: statSync(join(folder, path)) }))
    .filter(({ stats }) => stats.isFile());
  return files.map(({ path, stats }) => `${path} ${stats.ino} ${stats.mtimeMs}`);
}

/** A schema file of `example/acme` with these resources, each with a required name and a list of rules. */
export function acmeSchema(...types: string[]) {
  const rule = { nesting_mode: "list", block: { attributes: { port: { type: "number", required: true } } } };
  const block = { attributes: { name: { type: "string", required: true } }, block_types: { rule } };
  const resource_schemas = Object.fromEntries(types.map((type) => [type, { version: 0, block }]));
  const provider = { provider: { version: 0, block: {} }, resource_schemas };
  return { format_version: "1.0", provider_schemas: { "registry.terraform.io/example/acme": provider } };
}
