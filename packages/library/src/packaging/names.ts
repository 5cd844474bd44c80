import { GenBindingsError, quoted } from "@gen-bindings/schema";
import { LANGUAGES, type Language } from "../targets/types";
import type { PackageRequest } from "./types";

const NUMBER = "(?:0|[1-9]\\d{0,14})";
const PRERELEASE_PART = `(?:${NUMBER}|\\d*[A-Za-z-][0-9A-Za-z-]*)`;
const SEMANTIC_VERSION = new RegExp(
  `^${NUMBER}\\.${NUMBER}\\.${NUMBER}(?:-${PRERELEASE_PART}(?:\\.${PRERELEASE_PART})*)?$`,
);
const NPM_NAME = /^(?:@[a-z0-9][a-z0-9._-]*\/)?[a-z0-9][a-z0-9._-]*$/;

export function packagedAs(language: Language): Language {
  return language === "javascript" ? "typescript" : language;
}

export function isSemanticVersion(text: string): boolean {
  return SEMANTIC_VERSION.test(text);
}

/** A tag's `v` is dropped. */
export function packageVersion(given: string | undefined): string {
  const version = String(given ?? "").replace(/^v/, "");
  if (isSemanticVersion(version)) return version;
  throw new GenBindingsError(
    "usage",
    `${quoted(version)} is no package version.`,
    "Write it like 1.2.3 or 1.2.3-beta.1.",
  );
}

/** @param given Each is `NAME` or `LANGUAGE=NAME`. */
export function namesFor(
  given: readonly string[],
  language: Language,
): Pick<PackageRequest, "name" | "isOwnName" | "npmName"> {
  const names = new Map<Language | undefined, string>();
  for (const text of given) {
    const [, prefix, name = ""] = /^(?:([^=]*)=)?(.*)$/s.exec(text) ?? [];
    const known = LANGUAGES.find((candidate) => candidate === prefix);
    const key = known && packagedAs(known);
    if (name === "" || prefix !== known || names.has(key)) {
      const remedy = "Give one general name, and at most one for each language: --name go=example.com/acme-go";
      throw new GenBindingsError("usage", `--name ${quoted(text)} is empty, repeated or for no language.`, remedy);
    }
    names.set(key, name);
  }
  const name = names.get(language) ?? names.get(undefined);
  if (name === undefined)
    throw new GenBindingsError("usage", `The ${language} package has no name.`, "Give --name NAME.");
  const npmName = names.get("typescript") ?? names.get(undefined);
  return {
    name,
    isOwnName: names.has(language),
    npmName: npmName !== undefined && isNpmName(npmName) ? npmName : undefined,
  };
}

function isNpmName(name: string): boolean {
  return name.length <= 214 && NPM_NAME.test(name) && name !== "node_modules";
}

export function checkNpmName(name: string): void {
  if (isNpmName(name)) return;
  const remedy = "Write it in lower case, like provider-acme or @example/provider-acme.";
  throw new GenBindingsError("usage", `${quoted(name)} is no name for an npm package.`, remedy);
}
