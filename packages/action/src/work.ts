import { resolve } from "node:path";
import { context } from "@actions/github";
import type { CheckResult, GeneratedBindings } from "@gen-bindings/library";
import {
  checkLoaded,
  DEFAULT_PACKAGE_FOLDER,
  generateLoaded,
  type LoadedProject,
  writePackages,
} from "@gen-bindings/library/internal";
import { GenBindingsError } from "@gen-bindings/schema";
import { counted } from "@gen-bindings/upgrade";
import type { Comparison } from "./comparison";
import type { Inputs } from "./inputs";

export interface Work {
  readonly changed: boolean;
  readonly folders: readonly string[];
  /** One sentence, of our own words and of numbers. */
  readonly outcome: string;
  readonly drift?: CheckResult;
}

/** Generates, checks or packages. */
export async function doWork(inputs: Inputs, project: LoadedProject, comparison: Comparison): Promise<Work> {
  if (inputs.mode === "package") return packageBindings(inputs, project, comparison);
  if (inputs.mode === "check") {
    const drift = await checkLoaded(inputs.options, project);
    const count = drift.changed.length + drift.missing.length + drift.leftOver.length;
    const outcome = drift.upToDate
      ? "The bindings are up to date."
      : `The bindings are out of date in ${counted(count, "file")}.`;
    return { changed: !drift.upToDate, folders: foldersOf(drift.bindings), outcome, drift };
  }
  const { bindings, files } = await generateLoaded(inputs.options, project);
  const outcome = `${counted(files.written, "file")} written, ${files.unchanged} unchanged, ${files.removed} removed.`;
  return { changed: files.written + files.removed > 0, folders: foldersOf(bindings), outcome };
}

function foldersOf(bindings: readonly GeneratedBindings[]): string[] {
  return [...new Set(bindings.map(({ out }) => out))];
}

async function packageBindings(
  inputs: Inputs,
  project: LoadedProject,
  { bump, nextVersion }: Comparison,
): Promise<Work> {
  const packageVersion = inputs.packageVersion ?? nextVersion;
  if (packageVersion === undefined) {
    const remedy = "Give the inputs baseline and current-version, or package-version.";
    throw new GenBindingsError("usage", "The package's version cannot be worked out from the last release.", remedy);
  }
  const { options, packageNames: name, license } = inputs;
  // npm accepts a provenance statement only if the manifest names the repository.
  const slug = process.env.GITHUB_REPOSITORY;
  const repository = slug ? `${context.serverUrl}/${slug}.git` : undefined;
  await writePackages({ ...options, name, packageVersion, license, repository }, project);
  const folders = [resolve(options.out ?? DEFAULT_PACKAGE_FOLDER)];
  return { changed: bump !== "none", folders, outcome: `Packaged as version ${packageVersion}.` };
}
