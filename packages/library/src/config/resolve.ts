import { unmatchedOverrides } from "@gen-bindings/generator";
import { GenBindingsError, type Provider, sourceMatches, typeFilter, typeNames } from "@gen-bindings/schema";
import { loadProviders } from "../providers";
import type { TargetOptions } from "../targets/types";
import { CDKTF_NAME, CONFIG_NAME, configIn, loadConfig, type ProjectConfig } from "./config";
import { type LockedProviders, type LockOptions, loadLockedProviders } from "./locked-providers";

export interface ProjectOptions extends LockOptions, TargetOptions {
  /** The path of gen-bindings.json or cdktf.json. It is searched for when neither `providers` nor `schema` is given. */
  readonly config?: string | undefined;
}

export interface ResolvedProviders extends LockedProviders, TargetOptions {
  /** Whether these are all of the config file's providers, so that others in the output folder are left over. */
  readonly isWholeProject: boolean;
}

export interface LoadedProject extends ResolvedProviders {
  readonly config: ProjectConfig | undefined;
}

export async function loadProject(options: ProjectOptions): Promise<LoadedProject> {
  const config = configFor(options);
  return { ...(await resolveProviders(options, config)), config };
}

/** The config file that fills in what `options` leave out. */
export function configFor(options: ProjectOptions): ProjectConfig | undefined {
  if (options.config !== undefined) return loadConfig(options.config);
  if (options.schema !== undefined) return undefined;
  if (options.providers?.length) return configIn(".");
  const config = loadConfig();
  if (config) return config;
  throw new GenBindingsError(
    "usage",
    `No provider is given, and there is no ${CONFIG_NAME} or ${CDKTF_NAME} in this folder or above it.`,
    "Give --provider SOURCE[@VERSION] or --schema FILE, or run it in a project.",
  );
}

/** Loads the providers that `options` name, or else the config file's, with the settings that shape their API. */
export async function resolveProviders(
  options: ProjectOptions,
  config: ProjectConfig | undefined,
): Promise<ResolvedProviders> {
  const isWholeProject = config !== undefined && !options.providers?.length;
  const loaded = isWholeProject
    ? await loadLockedProviders(config, options)
    : { providers: await loadProviders(options) };
  const configured = config && !isWholeProject ? settingsFor(loaded.providers, config) : config;
  return {
    ...loaded,
    isWholeProject,
    only: options.only ?? configured?.only,
    overrides: options.overrides ?? configured?.overrides,
    importExtension: options.importExtension ?? config?.importExtension,
    pulumiPluginVersion: options.pulumiPluginVersion ?? config?.pulumiPluginVersion,
  };
}

/** The part of a config file's `only` and overrides that is about `providers`. The rest is for its other providers. */
export function settingsFor(providers: readonly Provider[], config: ProjectConfig): TargetOptions {
  const listed = providers.filter(
    ({ schema }) =>
      config.providers.length === 0 || config.providers.some(({ source }) => sourceMatches(source, schema.address)),
  );
  const { overrides = [] } = config;
  const idle = listed.reduce(
    (rest, provider) => (rest.length > 0 ? unmatchedOverrides(provider, rest) : rest),
    overrides,
  );
  return {
    only: config.only && patternsFor(listed, config.only),
    overrides: overrides.filter((override) => !idle.includes(override)),
  };
}

export function patternsFor(providers: readonly Provider[], patterns: readonly string[]): string[] {
  const types = typeNames(providers.map(({ schema }) => schema));
  return patterns.filter((pattern) => types.some(typeFilter([pattern])));
}
