import { statSync } from "node:fs";
import * as core from "@actions/core";
import type { GenerateOptions } from "@gen-bindings/library";
import { IMPORT_EXTENSIONS, isSemanticVersion, LANGUAGES, RUNTIMES } from "@gen-bindings/library/internal";
import { GenBindingsError, quoted } from "@gen-bindings/schema";
import { info, warn } from "./log";

export interface Inputs {
  readonly mode: "generate" | "check" | "package";
  readonly workingDirectory: string;
  readonly options: GenerateOptions;
  readonly packageNames: readonly string[];
  readonly packageVersion: string | undefined;
  readonly license: string | undefined;
  readonly baseline: string | undefined;
  readonly tagPrefix: string;
  readonly currentVersion: string | undefined;
  readonly failOn: "never" | "breaking" | "any";
  readonly acceptLabel: string | undefined;
  readonly comment: boolean;
  readonly commentKey: string | undefined;
  readonly commentAuthor: string | undefined;
  readonly token: string | undefined;
}

/** The runner checks no input, so each is checked here, before any work. */
export function readInputs(): Inputs {
  const mode = choice("mode", ["generate", "check", "package"]) ?? "generate";
  const workingDirectory = text("working-directory") ?? ".";
  if (!statSync(workingDirectory, { throwIfNoEntry: false })?.isDirectory()) {
    refuse(
      "working-directory",
      `is ${quoted(workingDirectory)}, which is no folder`,
      "Check out the repository first.",
    );
  }
  const packageNames = lines("package-name");
  if (mode === "package" && packageNames.length === 0)
    refuse("package-name", "is missing", "The mode package needs it.");
  const packageVersion = text("package-version")?.replace(/^v/, "");
  if (packageVersion !== undefined && !isSemanticVersion(packageVersion)) {
    refuse("package-version", `is ${quoted(packageVersion)}`, "Write it like 1.2.3, or leave it out for next-version.");
  }
  const currentVersion = text("current-version")?.replace(/^v/, "");
  if (currentVersion !== undefined && !isRelease(currentVersion)) {
    refuse("current-version", `is ${quoted(currentVersion)}`, "Give the last release of the bindings, like 14.9.0.");
  }
  return {
    mode,
    workingDirectory,
    options: readOptions(),
    packageNames,
    packageVersion,
    license: text("license"),
    baseline: text("baseline"),
    tagPrefix: text("tag-prefix") ?? "",
    currentVersion,
    failOn: choice("fail-on", ["never", "breaking", "any"]) ?? "never",
    acceptLabel: text("accept-label"),
    comment: flag("comment", true),
    commentKey: text("comment-key"),
    commentAuthor: text("comment-author"),
    token: text("token"),
  };
}

export function isRelease(version: string): boolean {
  return isSemanticVersion(version) && !version.includes("-");
}

function readOptions(): GenerateOptions {
  const only = words("only");
  return {
    providers: lines("provider"),
    schema: text("schema"),
    providerBinary: text("provider-binary"),
    config: text("config"),
    language: words("language").map((language) => among("language", language, LANGUAGES)),
    runtime: choice("runtime", RUNTIMES),
    out: text("out"),
    only: only.length > 0 ? only : undefined,
    importExtension: choice("import-extension", IMPORT_EXTENSIONS),
    pulumiPluginVersion: text("pulumi-plugin-version"),
    binary: text("binary"),
    upgrade: flag("upgrade", false),
    offline: flag("offline", false),
    // A registry's outage must not strip the descriptions from a release.
    snapshotFallback: false,
    onProgress: info,
    onWarning: warn,
  };
}

function refuse(name: string, problem: string, remedy: string): never {
  throw new GenBindingsError("usage", `The input ${name} ${problem}.`, remedy);
}

function text(name: string): string | undefined {
  return core.getInput(name) || undefined;
}

/** For values that may hold commas and spaces, as a constraint does. */
function lines(name: string): string[] {
  return core.getMultilineInput(name).filter(Boolean);
}

function words(name: string): string[] {
  return core
    .getInput(name)
    .split(/[\s,]+/)
    .filter(Boolean);
}

function among<Choice extends string>(name: string, value: string, choices: readonly Choice[]): Choice {
  const found = choices.find((candidate) => candidate === value.toLowerCase());
  return found ?? refuse(name, `is ${quoted(value)}`, `Choose among: ${choices.join(", ")}.`);
}

function choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
  const value = text(name);
  return value === undefined ? undefined : among(name, value, choices);
}

function flag(name: string, otherwise: boolean): boolean {
  const value = choice(name, ["true", "false"]);
  return value === undefined ? otherwise : value === "true";
}
