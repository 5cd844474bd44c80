import {
  type CdkRuntime,
  type Override,
  type Plan,
  type PlanOptions,
  planBindings,
  unmatchedOverrides,
} from "@gen-bindings/generator";
import type { GeneratedFile, OutputUnit, SharedFile } from "@gen-bindings/output";
import { isJsonObject, type Provider } from "@gen-bindings/schema";
import type { Language, TargetRequest } from "./types";
import { unitOf } from "./units";

// What the cdktf and cdktn targets of all languages share.

export function planProvider(provider: Provider, request: TargetRequest, options: PlanOptions = {}): Plan {
  const runtime = request.runtime as CdkRuntime;
  const plan = planBindings(provider, {
    runtime,
    only: request.only,
    overrides: overridesFor(provider, request),
    ...options,
  });
  for (const warning of plan.warnings) request.onWarning(warning);
  return plan;
}

export function cdkUnit(
  { provider, runtime, only, overrides }: Plan,
  language: Language,
  files: Iterable<GeneratedFile>,
): OutputUnit {
  return unitOf(provider, { language, runtime, only }, files, overrides.length > 0 ? { overrides } : {});
}

/** Leaves out those that are for another provider. One that fits none stays in, for the plan to refuse. */
function overridesFor(provider: Provider, { overrides = [], providers }: TargetRequest): readonly Override[] {
  if (providers.length === 1) return overrides;
  const idle = unmatchedOverrides(provider, overrides);
  const idleEverywhere = providers.reduce((rest, other) => unmatchedOverrides(other, rest), idle);
  return overrides.filter((override) => !idle.includes(override) || idleEverywhere.includes(override));
}

/** The runtime's command line reads the providers' versions from this file. Other providers' entries stay. */
export function versionsFile(providers: readonly Provider[], path: string = "versions.json"): SharedFile {
  return jsonFile(path, (current) => ({
    ...current,
    ...Object.fromEntries(providers.map(({ schema, version }) => [schema.address, version])),
  }));
}

/** A generated JSON file that is updated in place. One that is damaged starts anew. */
export function jsonFile(path: string, update: (current: Readonly<Record<string, unknown>>) => object): SharedFile {
  const parse = (text: string | undefined): unknown => {
    try {
      return JSON.parse(text ?? "{}");
    } catch {
      return undefined;
    }
  };
  return {
    path,
    update: (text) => {
      const current = parse(text);
      const next = update(isJsonObject(current) ? current : {});
      return text !== undefined && JSON.stringify(next) === JSON.stringify(current)
        ? text
        : `${JSON.stringify(next, undefined, 2)}\n`;
    },
  };
}
