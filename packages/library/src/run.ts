import { resolve } from "node:path";
import {
  checkPatternsMatch,
  GenBindingsError,
  type Provider,
  quoted,
  type SchemaOrigin,
  typeFilter,
} from "@gen-bindings/schema";
import type { LoadedProject, ProjectConfig, ProjectOptions, ResolvedProviders } from "./config";
import { detectRuntime } from "./project";
import { loadProviders } from "./providers";
import { loadTarget } from "./targets";
import {
  IMPORT_EXTENSIONS,
  LANGUAGES,
  type Language,
  type PreparedOutput,
  RUNTIMES,
  type Runtime,
  type TargetRequest,
} from "./targets/types";

// What `generate` and `check` share: from options to each language's output.

export interface GenerateOptions extends ProjectOptions {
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

export interface Run {
  readonly bindings: readonly GeneratedBindings[];
  readonly newLock: ResolvedProviders["newLock"];
}

type Place = Pick<TargetRequest, "language" | "runtime" | "cwd" | "out">;

/** Passes each warning on once, and keeps them for the result. */
export class Warnings {
  readonly all: string[] = [];
  readonly add: (warning: string) => void;

  constructor(onWarning: ((warning: string) => void) | undefined) {
    this.add = (warning) => {
      if (this.all.includes(warning)) return;
      this.all.push(warning);
      onWarning?.(warning);
    };
  }
}

/** @param loaded For a caller that has loaded the providers already. */
export async function forEachOutput(
  given: GenerateOptions,
  onWarning: (warning: string) => void,
  take: (prepared: PreparedOutput) => void | Promise<void>,
  loaded: LoadedProject | undefined,
): Promise<Run> {
  const options = { ...given, onWarning, onProgress: given.onProgress ?? (() => {}) };
  checkOptions(options);
  // A saved schema alone says all, and is the path whose start-up time counts most.
  const project = options.schema === undefined || options.config !== undefined ? await import("./config") : undefined;
  const config = loaded ? loaded.config : project?.configFor(options);
  const jobs = await Promise.all(
    languagesOf(options, config).map(async (language) => {
      const place = placeOf(language, options, config);
      return { place, target: await loadTarget(place.runtime, language) };
    }),
  );
  const resolved: ResolvedProviders = loaded ??
    (await project?.resolveProviders(options, config)) ?? {
      ...options,
      providers: await loadProviders(options),
      isWholeProject: false,
    };
  const { providers, only, overrides, importExtension, pulumiPluginVersion, isWholeProject, newLock } = resolved;
  if (config && isWholeProject) warnOfProject(config, providers, onWarning);
  if (providers.length === 0) return { bindings: [], newLock: undefined };
  checkPatternsMatch(
    only,
    providers.map(({ schema }) => schema),
  );
  const bindings: GeneratedBindings[] = [];
  const listedAsObjects = config?.providers.filter(({ isObject }) => isObject).map(({ name }) => name);
  for (const { place, target } of jobs) {
    options.onProgress(`Generating ${place.language} for ${providers.map(({ name }) => name).join(", ")}`);
    const request = {
      ...options,
      ...place,
      providers,
      only,
      overrides,
      importExtension,
      pulumiPluginVersion,
      listedAsObjects,
    };
    const prepared = await target(request);
    try {
      let output = project && isWholeProject ? project.retiringOthers(prepared, request) : prepared.output;
      if (project && config?.app) output = project.shieldedFromGet(config.app, prepared.folder, output, request);
      await take({ ...prepared, output });
    } finally {
      prepared.dispose?.();
    }
    bindings.push(...providers.map((provider) => describe(provider, prepared, request)));
  }
  return { bindings, newLock };
}

export function languagesOf(options: GenerateOptions, config: ProjectConfig | undefined): Language[] {
  const given = [options.language ?? []].flat();
  return [...new Set<Language>(given.length > 0 ? given : (config?.languages ?? ["typescript"]))];
}

export function placeOf(language: Language, options: GenerateOptions, config: ProjectConfig | undefined): Place {
  const cwd = options.out === undefined && config ? config.folder : process.cwd();
  const runtime = options.runtime ?? config?.runtime;
  const app = runtime === "pulumi" ? undefined : config?.app;
  const isAppLanguage = app?.language === language || (app?.language === "typescript" && language === "javascript");
  const out = options.out ?? config?.out ?? (isAppLanguage ? app?.out : undefined);
  return { language, cwd, out, runtime: runtime ?? detectRuntime(resolve(cwd, out ?? "."), language) };
}

function warnOfProject(
  { file, app }: ProjectConfig,
  providers: readonly Provider[],
  warn: (text: string) => void,
): void {
  if (providers.length === 0 && !app) {
    throw new GenBindingsError("invalid-config", `${file} lists no provider.`, 'Add "providers": ["SOURCE@VERSION"].');
  }
  if (providers.length === 0) warn(`${file} lists no provider, so there is nothing to generate.`);
  if (app?.modules) {
    warn("gen-bindings does not generate terraformModules, and left their bindings alone. `cdktf get` builds them.");
  }
}

function describe(provider: Provider, prepared: PreparedOutput, request: TargetRequest): GeneratedBindings {
  const { name, version, origin, schema } = provider;
  const takes = typeFilter(request.only);
  return {
    name,
    address: schema.address,
    version: version ?? null,
    origin,
    language: request.language,
    runtime: request.runtime,
    out: prepared.folder,
    resources: [...schema.resources.keys()].filter(takes).length,
    dataSources: [...schema.dataSources.keys()].filter(takes).length,
    import: prepared.imports.get(name) ?? "",
  };
}

/** Callers in JavaScript have no compiler to tell them. */
export function checkOptions(options: GenerateOptions): void {
  checkChoices("language", [options.language].flat(), LANGUAGES);
  checkChoices("runtime", [options.runtime], RUNTIMES);
  checkChoices("importExtension", [options.importExtension], IMPORT_EXTENSIONS);
}

function checkChoices(option: string, values: readonly (string | undefined)[], choices: readonly string[]): void {
  const wrong = values.find((value) => value !== undefined && !choices.includes(value));
  if (wrong === undefined) return;
  throw new GenBindingsError(
    "usage",
    `${quoted(String(wrong))} is no ${option}.`,
    `Choose among: ${choices.join(", ")}.`,
  );
}
