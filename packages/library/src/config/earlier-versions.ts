import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { isProviderSource, isVersion, type ProviderRequest, satisfies, sourceMatches } from "@gen-bindings/schema";
import { listQuietly, readJson } from "../project";
import type { ProjectConfig } from "./config";
import { readText } from "./json-file";

// The versions that other tools have chosen for a project.

export const TERRAFORM_LOCK = ".terraform.lock.hcl";

export type Versions = readonly (readonly [address: string, version: unknown])[];

/** Terraform writes this file itself, always in one form. */
export function parseTerraformLock(text: string): Versions {
  const code = text.replace(/"[^"\n]*"|\/\*[\s\S]*?\*\/|(?:#|\/\/).*/g, (part) => (part.startsWith('"') ? part : ""));
  const blocks = code.matchAll(/\bprovider\s+"([^"]+)"\s*\{[^}]*?\bversion\s*=\s*"([^"]+)"/g);
  return [...blocks].map(([, address = "", version]) => [address, version]);
}

export function versionsIn(versions: Versions, source: string): string[] {
  return versions.flatMap(([address, version]) =>
    isProviderSource(address) && sourceMatches(source, address) && typeof version === "string" && isVersion(version)
      ? [version]
      : [],
  );
}

export function terraformLockedVersion(folder: string, source: string): string | undefined {
  const file = join(folder, TERRAFORM_LOCK);
  return existsSync(file) ? versionsIn(parseTerraformLock(readText(file)), source)[0] : undefined;
}

/** Where our own lock has none: the version in Terraform's lock, in the bindings that are there, or in a stack's lock. */
export function earlierVersion(config: ProjectConfig, { source, constraint }: ProviderRequest): string | undefined {
  const { folder, app } = config;
  const generated = readJson(resolve(folder, config.out ?? (app ? (app.out ?? "imports") : ".gen"), "versions.json"));
  const stacks = app ? listQuietly(app.stacksFolder).map((stack) => join(app.stacksFolder, stack)) : [];
  return [
    terraformLockedVersion(folder, source),
    ...versionsIn(Object.entries(generated), source),
    ...stacks.sort().map((stack) => terraformLockedVersion(stack, source)),
  ].find((version) => version !== undefined && satisfies(version, constraint));
}
