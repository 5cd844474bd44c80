import { resolve } from "node:path";
import { type Changes, writeOutput } from "@gen-bindings/output";
import {
  checkPatternsMatch,
  GenBindingsError,
  type Provider,
  quoted,
  type SchemaOrigin,
  typeFilter,
} from "@gen-bindings/schema";
import { detectRuntime } from "./project";
import { loadProviders, type ProviderOptions } from "./providers";
import { loadTarget } from "./targets";
import {
  IMPORT_EXTENSIONS,
  LANGUAGES,
  type Language,
  type PreparedOutput,
  RUNTIMES,
  type Runtime,
  type TargetOptions,
} from "./targets/types";

export interface GenerateOptions extends ProviderOptions, TargetOptions {
  /** The default is `.gen`, or what is usual for the language. */
  readonly out?: string | undefined;
  /** The default is TypeScript. */
  readonly language?: Language | readonly Language[] | undefined;
  /** The default is the one that the project depends on, or else `cdktf`. */
  readonly runtime?: Runtime | undefined;
}

/** One provider's bindings in one language. */
export interface GeneratedBindings {
  readonly name: string;
  readonly address: string;
  readonly version: string | null;
  readonly origin: SchemaOrigin;
  readonly language: Language;
  readonly runtime: Runtime;
  /** The absolute output folder. */
  readonly out: string;
  readonly resources: number;
  readonly dataSources: number;
  /** A line of code that imports them. */
  readonly import: string;
}

export interface GenerateResult {
  readonly bindings: readonly GeneratedBindings[];
  /** How many files were added or changed, left as they were, and removed. */
  readonly files: { readonly written: number; readonly unchanged: number; readonly removed: number };
  readonly warnings: readonly string[];
}

/** Fetches or reads schemas, and brings the output folder up to date with their bindings. */
export async function generate(options: GenerateOptions): Promise<GenerateResult> {
  const languages = [...new Set([options.language ?? "typescript"].flat())];
  checkChoices("language", languages, LANGUAGES);
  checkChoices("runtime", [options.runtime], RUNTIMES);
  checkChoices("importExtension", [options.importExtension], IMPORT_EXTENSIONS);
  const warnings = new Set<string>();
  const onWarning = (warning: string): void => {
    if (!warnings.has(warning)) options.onWarning?.(warning);
    warnings.add(warning);
  };
  const onProgress = options.onProgress ?? (() => {});
  const cwd = process.cwd();
  const jobs = await Promise.all(
    languages.map(async (language) => {
      const runtime = options.runtime ?? detectRuntime(resolve(cwd, options.out ?? "."), language);
      return { language, runtime, target: await loadTarget(runtime, language) };
    }),
  );
  const providers = await loadProviders({ ...options, onWarning });
  checkPatternsMatch(
    options.only,
    providers.map(({ schema }) => schema),
  );
  const bindings: GeneratedBindings[] = [];
  const changes: Changes[] = [];
  for (const { language, runtime, target } of jobs) {
    onProgress(`Generating ${language} for ${providers.map(({ name }) => name).join(", ")}`);
    const prepared = await target({
      ...options,
      providers,
      language,
      runtime,
      out: options.out,
      cwd,
      onProgress,
      onWarning,
    });
    const change = await writeOutput(prepared.folder, prepared.output).finally(prepared.dispose);
    change.warnings.forEach(onWarning);
    changes.push(change);
    bindings.push(...providers.map((provider) => ({ ...describe(provider, prepared, options), language, runtime })));
  }
  const total = (count: (change: Changes) => number): number => changes.reduce((sum, change) => sum + count(change), 0);
  const files = {
    written: total(({ added, changed }) => added.length + changed.length),
    unchanged: total(({ unchanged }) => unchanged),
    removed: total(({ removed }) => removed.length),
  };
  return { bindings, files, warnings: [...warnings] };
}

function describe(
  { name, version, origin, schema }: Provider,
  prepared: PreparedOutput,
  { only }: GenerateOptions,
): Omit<GeneratedBindings, "language" | "runtime"> {
  const takes = typeFilter(only);
  return {
    name,
    address: schema.address,
    version: version ?? null,
    origin,
    out: prepared.folder,
    resources: [...schema.resources.keys()].filter(takes).length,
    dataSources: [...schema.dataSources.keys()].filter(takes).length,
    import: prepared.imports.get(name) ?? "",
  };
}

/** Callers in JavaScript have no compiler to tell them. */
function checkChoices(option: string, values: readonly (string | undefined)[], choices: readonly string[]): void {
  const wrong = values.find((value) => value !== undefined && !choices.includes(value));
  if (wrong === undefined) return;
  throw new GenBindingsError(
    "usage",
    `${quoted(String(wrong))} is no ${option}.`,
    `Choose among: ${choices.join(", ")}.`,
  );
}
