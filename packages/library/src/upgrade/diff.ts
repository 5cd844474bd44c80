import { dirname } from "node:path";
import type { FetchOptions } from "@gen-bindings/fetch";
import type { Override } from "@gen-bindings/generator";
import { checkPatternsMatch, GenBindingsError, type Provider, quoted, sourceMatches } from "@gen-bindings/schema";
import type { DiffReport } from "@gen-bindings/upgrade";
import { detectRuntime } from "../project";
import { RUNTIMES, type Runtime } from "../targets/types";
import { type CompareRequest, loadComparer, type Version } from "./comparers";
import { type DiffSide, type LoadedSide, loadSides, type Settings } from "./sides";

export interface DiffOptions extends FetchOptions {
  readonly old: DiffSide;
  readonly new: DiffSide;
  /** The local name or source of the provider to compare, where the sides have several. */
  readonly provider?: string | undefined;
  /** Patterns for the Terraform types to compare. */
  readonly only?: readonly string[] | undefined;
  /** For a side that is no generated folder. The default is that of a side that is one, or else the project's. */
  readonly runtime?: Runtime | undefined;
  /** For a side that is no generated folder. The default is those of a side that is one. */
  readonly overrides?: readonly Override[] | undefined;
  /** The path of gen-bindings.json, which gives defaults for the three options above. The default is the nearest. */
  readonly config?: string | undefined;
  /** The tsconfig of a program. Each finding then tells where the program touches it. */
  readonly project?: string | undefined;
}

export interface RenderDiffOptions {
  /** The default is `text`. */
  readonly format?: "text" | "markdown" | "json" | undefined;
  /** For Markdown: findings that do not fit in this many bytes of UTF-8 are left out whole, and counted. */
  readonly maxBytes?: number | undefined;
}

/** Tells how the API of a provider's bindings changes between two versions, and which release that needs. */
export async function diff(options: DiffOptions): Promise<DiffReport> {
  return reportOn(await requestOf(options));
}

export async function renderDiff(
  report: DiffReport,
  { format = "text", maxBytes }: RenderDiffOptions = {},
): Promise<string> {
  if (format === "json") return `${JSON.stringify(report, undefined, 2)}\n`;
  const { renderMarkdown, renderText } = await import("@gen-bindings/upgrade");
  if (format === "markdown") return renderMarkdown(report, maxBytes);
  if (format === "text") return renderText(report);
  throw new GenBindingsError("usage", `${quoted(String(format))} is no format.`, "Choose among: text, markdown, json.");
}

export async function reportOn(request: CompareRequest): Promise<DiffReport> {
  const { old, new: next } = request;
  const compare = await loadComparer(old.runtime, next.runtime);
  const { makeReport } = await import("@gen-bindings/upgrade");
  const sides = {
    provider: { name: next.provider.name, address: next.provider.schema.address },
    runtime: next.runtime,
    old: { version: old.provider.version ?? null },
    new: { version: next.provider.version ?? null },
  };
  return makeReport(sides, await compare(request));
}

export async function requestOf(options: DiffOptions): Promise<CompareRequest> {
  const { old: oldSide, new: newSide, provider, only = [], project, runtime, overrides, config, ...fetching } = options;
  if (runtime !== undefined && !RUNTIMES.includes(runtime))
    throw new GenBindingsError(
      "usage",
      `${quoted(String(runtime))} is no runtime.`,
      `Choose among: ${RUNTIMES.join(", ")}.`,
    );
  const [old, next] = await loadSides([oldSide, newSide], provider, fetching);
  checkPatternsMatch(only, [old.provider.schema, next.provider.schema]);
  const folder = old.settings ? old : next;
  const configured = old.settings && next.settings ? {} : await configuredSettings(config, old.provider, next.provider);
  const versionOf = (side: LoadedSide): Version => ({
    runtime:
      runtime ??
      configured.runtime ??
      folder.settings?.runtime ??
      detectRuntime(project ? dirname(project) : ".", "typescript"),
    only: configured.only ?? folder.settings?.only ?? (project === undefined ? only : []),
    overrides: overrides ?? configured.overrides ?? folder.settings?.overrides ?? [],
    ...side.settings,
    // The local name is the user's choice, and no part of the upgrade.
    provider: side.settings ? side.provider : { ...side.provider, name: folder.provider.name },
  });
  return { old: versionOf(old), new: versionOf(next), only, project, onWarning: options.onWarning ?? (() => {}) };
}

/** What the project's config file says about a provider, if it is one of the project's. */
async function configuredSettings(file: string | undefined, old: Provider, next: Provider): Promise<Partial<Settings>> {
  const { loadConfig, settingsFor } = await import("../config");
  const config = loadConfig(file);
  const isOurs = ({ source }: { source: string }): boolean => sourceMatches(source, next.schema.address);
  if (!config || (config.providers.length > 0 && !config.providers.some(isOurs))) return {};
  const { only } = settingsFor([old, next], { ...config, overrides: [] });
  // Only where no other provider could be meant is an override that matches nothing an error here.
  const isAlone = config.providers.length === 1 || (config.providers.length === 0 && file !== undefined);
  const overrides = isAlone ? config.overrides : config.overrides && settingsFor([next], config).overrides;
  return { runtime: config.runtime, only: only?.length ? only : undefined, overrides };
}
