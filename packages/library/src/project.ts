import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { ImportExtension } from "@gen-bindings/generator";
import { isJsonObject, type JsonObject } from "@gen-bindings/schema";
import type { Language, Runtime } from "./targets/types";

// Defaults that follow from the project around the output folder.

const SCRIPT_MANIFEST = /^package\.json$/;
const MANIFESTS: Readonly<Record<Language, RegExp>> = {
  typescript: SCRIPT_MANIFEST,
  javascript: SCRIPT_MANIFEST,
  python: /^(?:Pipfile|requirements.*\.txt|pyproject\.toml)$/,
  go: /^go\.mod$/,
  java: /^(?:pom\.xml|build\.gradle(?:\.kts)?)$/,
  csharp: /\.csproj$/,
};

/** `folder` and those above it, nearest first. */
export function* foldersUpFrom(folder: string): Generator<string> {
  for (let at = resolve(folder); ; at = dirname(at)) {
    if (existsSync(at) && statSync(at).isDirectory()) yield at;
    if (dirname(at) === at) return;
  }
}

export function findUp(folder: string, name: string): string | undefined {
  return [...foldersUpFrom(folder)].map((at) => join(at, name)).find(existsSync);
}

/** The runtime that the nearest manifest with one depends on. A project with both is moving to cdktn. */
export function detectRuntime(folder: string, language: Language): Runtime {
  for (const at of foldersUpFrom(folder)) {
    const manifests = listQuietly(at).filter((name) => MANIFESTS[language].test(name));
    const text = manifests.map((name) => dependencyText(join(at, name))).join("\n");
    if (/(?<![\w-])cdktn(?![\w-])|cdk-terrain-go/i.test(text)) return "cdktn";
    if (/(?<![\w-])cdktf(?![\w-])|terraform-cdk-go/i.test(text)) return "cdktf";
    if (/(?<![\w./-])pulumi(?![\w./-])|@pulumi\/pulumi$/m.test(text)) return "pulumi";
  }
  return "cdktf";
}

export function detectImportExtension(folder: string): ImportExtension {
  const { languageOptions } = readJson(findUp(folder, "cdktf.json"));
  const configured = isJsonObject(languageOptions) ? languageOptions.importExtension : undefined;
  if (configured === "") return "none";
  if (configured === ".js" || configured === "js") return "js";
  if (configured === ".ts" || configured === "ts") return "ts";
  return readJson(findUp(folder, "package.json")).type === "module" ? "js" : "none";
}

function dependencyText(file: string): string {
  if (!file.endsWith(".json")) return readText(file).replace(/^\s*(?:#|\/\/).*$/gm, "");
  const { dependencies, devDependencies, peerDependencies, peerDependenciesMeta } = readJson(file);
  // An optional peer is nothing that the project has chosen.
  const optional = Object.keys(peerDependenciesMeta ?? {});
  const peers = Object.keys(peerDependencies ?? {}).filter((name) => !optional.includes(name));
  const names = [...Object.keys(dependencies ?? {}), ...Object.keys(devDependencies ?? {}), ...peers];
  return names.filter((name) => !name.startsWith("@") || name === "@pulumi/pulumi").join("\n");
}

// These files are only hints, so one that cannot be read says nothing.

export function readJson(file: string | undefined): JsonObject {
  try {
    const value: unknown = file === undefined ? undefined : JSON.parse(readText(file));
    return isJsonObject(value) ? value : {};
  } catch {
    return {};
  }
}

function readText(file: string): string {
  try {
    return new TextDecoder().decode(readFileSync(file));
  } catch {
    return "";
  }
}

export function listQuietly(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
