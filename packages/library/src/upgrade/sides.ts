import { statSync } from "node:fs";
import { join } from "node:path";
import type { FetchOptions } from "@gen-bindings/fetch";
import type { Override } from "@gen-bindings/generator";
import { type ManifestUnit, readIfPresent, readManifest } from "@gen-bindings/output";
import { GenBindingsError, type Provider, quoted, readOutline, sourceMatches, splitSource } from "@gen-bindings/schema";
import { loadProviders } from "../providers";
import type { Runtime } from "../targets/types";
import { outlinePath } from "../targets/units";

/** `SOURCE@VERSION`, the path of a schema file or of a generated folder, or what `loadProviders` gave. */
export type DiffSide = string | Provider;

/** The options with which bindings are made. */
export interface Settings {
  readonly runtime: Runtime;
  readonly only: readonly string[];
  readonly overrides: readonly Override[];
}

export interface LoadedSide {
  readonly provider: Provider;
  /** A generated folder knows how it was made. */
  readonly settings: Settings | undefined;
}

/** The provider that both sides have, from each of them. */
export async function loadSides(
  sides: readonly [DiffSide, DiffSide],
  wanted: string | undefined,
  options: FetchOptions,
): Promise<[LoadedSide, LoadedSide]> {
  // One at a time: Terraform's plugin cache is not safe to share.
  const olds = await loadSide(sides[0], options);
  const news = await loadSide(sides[1], options);
  const isWanted = ({ provider }: LoadedSide): boolean =>
    wanted === undefined || provider.name === wanted || sourceMatches(wanted, provider.schema.address);
  const pairsBy = (key: (provider: Provider) => string): [LoadedSide, LoadedSide][] =>
    olds
      .flatMap((old) => news.map((next): [LoadedSide, LoadedSide] => [old, next]))
      .filter(([old, next]) => key(old.provider) === key(next.provider) && (isWanted(old) || isWanted(next)));
  // A provider can move to another namespace or registry, and stay the same provider.
  const keys: ((provider: Provider) => string)[] = [
    ({ name, schema }) => `${name} ${splitSource(schema.address).type}`,
    ({ schema }) => `${splitSource(schema.address).namespace}/${splitSource(schema.address).type}`,
    ({ schema }) => splitSource(schema.address).type,
  ];
  const pairs = keys.map(pairsBy).find((found) => found.length > 0) ?? [];
  if (pairs.length === 1 && pairs[0]) return pairs[0];
  const names = (all: readonly LoadedSide[]): string => all.map(({ provider }) => provider.name).join(", ");
  if (pairs.length > 1) {
    const shared = names(pairs.map(([old]) => old));
    throw new GenBindingsError(
      "usage",
      `Both sides have several providers: ${shared}.`,
      "Choose one with --provider NAME.",
    );
  }
  throw new GenBindingsError(
    "provider-not-found",
    `${wanted === undefined ? "No provider is" : `${quoted(wanted)} is not`} on both sides: OLD has ${names(olds)}, and NEW has ${names(news)}.`,
    "Give two versions of one provider.",
  );
}

async function loadSide(side: DiffSide, options: FetchOptions): Promise<LoadedSide[]> {
  if (typeof side !== "string") return [{ provider: side, settings: undefined }];
  const found = statQuietly(side);
  if (found === "folder") return readFolder(side);
  if (found === undefined && !/^[^./\\@][^@]*@./.test(side)) {
    throw new GenBindingsError(
      "usage",
      `${quoted(side)} is no file or folder, and not SOURCE@VERSION.`,
      "Give a schema file, a folder that gen-bindings generated, or a provider such as hashicorp/random@3.7.0.",
    );
  }
  const input = found ? { schema: side } : { providers: [side] };
  const providers = await loadProviders({ ...options, ...input });
  return providers.map((provider) => ({ provider, settings: undefined }));
}

function statQuietly(path: string): "file" | "folder" | undefined {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

function readFolder(folder: string): LoadedSide[] {
  const units = readManifest(folder);
  if (units.length === 0) {
    throw new GenBindingsError(
      "usage",
      `gen-bindings did not generate the folder ${folder}.`,
      "Give the folder that was --out, such as .gen. For bindings from another generator, give their SOURCE@VERSION.",
    );
  }
  // All languages of a provider have one plan. TypeScript's stands for them, if it is there.
  const ordered = units.toSorted((a, b) => Number(a.language === "typescript") - Number(b.language === "typescript"));
  return [...new Map(ordered.map((unit) => [unit.name, unit])).values()].map((unit) => sideOfUnit(folder, unit));
}

function sideOfUnit(folder: string, unit: ManifestUnit): LoadedSide {
  const file = join(folder, outlinePath(unit));
  const outline = readIfPresent(file);
  if (!outline) throw new GenBindingsError("invalid-manifest", `${file} is missing.`, "Generate the bindings again.");
  return sideOfOutline(unit, outline, file);
}

export function sideOfOutline(
  unit: ManifestUnit,
  outline: Uint8Array,
  label: string,
): LoadedSide & { settings: Settings } {
  const { name, source, version, constraint, origin, runtime, options } = unit;
  const schema = readOutline(new TextDecoder().decode(outline), label);
  const { only = [], overrides = [] } = options as Partial<Settings>;
  return {
    provider: { name, source, version, constraint, origin, schema },
    settings: { runtime: runtime as Runtime, only, overrides },
  };
}
