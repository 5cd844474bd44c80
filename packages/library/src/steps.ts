import { resolve } from "node:path";
import * as generator from "@gen-bindings/generator";
import { type GeneratedFile, writeOutput } from "@gen-bindings/output";
import type { Provider } from "@gen-bindings/schema";
import { typeScriptOutput } from "./targets/typescript";

// The steps of `generate` for TypeScript, one by one. A plan is opaque, so that its inside can change.

declare const opaque: unique symbol;

/** Every name and type of one provider's bindings. */
export interface BindingsPlan {
  readonly [opaque]: never;
  readonly provider: Provider;
  readonly warnings: readonly string[];
}

export type BindingsOptions = Pick<generator.PlanOptions, "runtime" | "only" | "overrides">;

export interface WriteResult {
  /** Paths relative to the output folder. */
  readonly written: readonly string[];
  readonly removed: readonly string[];
  readonly warnings: readonly string[];
}

export function planBindings(provider: Provider, { runtime, only, overrides }: BindingsOptions = {}): BindingsPlan {
  return generator.planBindings(provider, { runtime, only, overrides }) as generator.Plan & BindingsPlan;
}

/** The files of a plan, each printed when it is asked for. */
export function printTypeScript(
  plan: BindingsPlan,
  options: generator.TypeScriptOptions = {},
): Iterable<GeneratedFile> {
  return generator.printTypeScript(plan as generator.Plan & BindingsPlan, options);
}

/** Prints a plan into `out`, and removes what an earlier run wrote there for this provider and is stale now. */
export async function writeTypeScript(
  plan: BindingsPlan,
  out: string,
  options: generator.TypeScriptOptions = {},
): Promise<WriteResult> {
  const output = typeScriptOutput([plan as generator.Plan & BindingsPlan], options);
  const { added, changed, removed, warnings } = await writeOutput(resolve(out), output);
  return { written: [...added, ...changed], removed, warnings };
}
