import { join, resolve } from "node:path";
import { writeOutput } from "@gen-bindings/output";
import { checkPatternsMatch, GenBindingsError, type Provider } from "@gen-bindings/schema";
import { type LoadedProject, loadProject, writeLock } from "../config";
import type { GenerateResult } from "../generate";
import { detectRuntime } from "../project";
import { checkOptions, type GenerateOptions, languagesOf, Warnings } from "../run";
import type { Language, Runtime } from "../targets/types";
import { unitOf } from "../targets/units";
import { namesFor, packagedAs, packageVersion } from "./names";
import { loadPackager } from "./packagers";
import type { PackageRequest } from "./types";

export interface PackageOptions extends GenerateOptions {
  /** What the package is published as. Each of several is `LANGUAGE=NAME`, or the general name. */
  readonly name: string | readonly string[];
  /** The package's own version, not the provider's. */
  readonly packageVersion: string;
  /** The package's folder, or for several languages the folder of theirs. The default is `package`. */
  readonly out?: string | undefined;
  /** An SPDX expression, for the manifest. */
  readonly license?: string | undefined;
  /** The URL of the package's git repository, for the manifest. */
  readonly repository?: string | undefined;
}

export interface GeneratedPackage {
  readonly name: string;
  readonly version: string;
  readonly language: Language;
  readonly runtime: Runtime;
  readonly provider: { readonly name: string; readonly address: string; readonly version: string | null };
  /** The package's absolute folder. */
  readonly out: string;
  /** A line of code that imports the installed package. */
  readonly import: string;
}

export interface PackageResult extends Pick<GenerateResult, "files" | "warnings"> {
  readonly packages: readonly GeneratedPackage[];
}

export const DEFAULT_PACKAGE_FOLDER = "package";

/** @param loaded For a caller that has loaded the provider already. */
export async function writePackages(given: PackageOptions, loaded?: LoadedProject): Promise<PackageResult> {
  const warnings = new Warnings(given.onWarning);
  const onProgress = given.onProgress ?? (() => {});
  // A snapshot has no descriptions, which no one should publish by accident.
  const options = { ...given, onWarning: warnings.add, onProgress, snapshotFallback: false };
  checkOptions(options);
  const version = packageVersion(options.packageVersion);
  const { config, providers, newLock, only, overrides, pulumiPluginVersion } = loaded ?? (await loadProject(options));
  const provider = onlyProvider(providers);
  checkPatternsMatch(only, [provider.schema]);
  if (provider.version === undefined) {
    warnings.add(
      `The package will not pin a version of ${provider.source}. Give one: --provider ${provider.source}@VERSION`,
    );
  }
  const languages = [...new Set(languagesOf(options, config).map(packagedAs))];
  const root = resolve(options.out ?? DEFAULT_PACKAGE_FOLDER);
  const cwd = process.cwd();
  const requests = languages.map((language): PackageRequest & { out: string } => {
    const runtime = options.runtime ?? config?.runtime ?? detectRuntime(config?.folder ?? cwd, language);
    return {
      ...options,
      ...namesFor([options.name ?? []].flat(), language),
      ...{ providers, provider, only, overrides, language, runtime, version, cwd, pulumiPluginVersion },
      givenNames: [options.name ?? []].flat(),
      license: options.license,
      repository: options.repository,
      description: descriptionOf(provider, runtime),
      out: languages.length === 1 ? root : join(root, language),
    };
  });
  const jobs = await Promise.all(
    requests.map(async (request) => ({ request, pack: await loadPackager(request.runtime, request.language) })),
  );
  const files = { written: 0, unchanged: 0, removed: 0 };
  const packages: GeneratedPackage[] = [];
  for (const { request, pack } of jobs) {
    const { language, runtime, out } = request;
    onProgress(`Packaging ${language} for ${provider.name}`);
    const prepared = await pack(request);
    const settings = { package: prepared.name, overrides: overrides?.length ? overrides : undefined };
    const unit = { ...unitOf(provider, request, prepared.files, settings), keystone: prepared.keystone };
    // A folder holds one package, so an earlier one goes.
    const changes = await writeOutput(out, { units: [unit], retire: (record) => "package" in record.options }).finally(
      prepared.dispose,
    );
    changes.warnings.forEach(warnings.add);
    files.written += changes.added.length + changes.changed.length;
    files.unchanged += changes.unchanged;
    files.removed += changes.removed.length;
    const about = { name: provider.name, address: provider.schema.address, version: provider.version ?? null };
    packages.push({ name: prepared.name, version, language, runtime, provider: about, out, import: prepared.import });
  }
  if (newLock) writeLock(newLock.file, newLock.lock);
  return { packages, files, warnings: warnings.all };
}

function onlyProvider(providers: readonly Provider[]): Provider {
  const [provider, other] = providers;
  if (provider && !other) return provider;
  const found = providers.map(({ name }) => name).join(", ") || "none";
  throw new GenBindingsError(
    "usage",
    `A package holds one provider, and there are: ${found}.`,
    "Choose one with --provider.",
  );
}

function descriptionOf({ schema, version }: Provider, runtime: Runtime): string {
  const product = { cdktf: "CDKTF", cdktn: "CDK Terrain", pulumi: "Pulumi" }[runtime];
  return `${product} bindings for the Terraform provider ${schema.address}${version ? ` ${version}` : ""}`;
}
