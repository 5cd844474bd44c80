import { basename } from "node:path";
import { generate } from "./generate";

/** The third argument of `@cdktf/provider-generator`'s function. Folders are relative to the current one. */
export interface JsiiLanguageOptions {
  /** Chooses the provider: `providers/NAME/index.ts`. */
  readonly entrypoint: string;
  /** The folders of npm packages. One that is called `cdktf` or `cdktn` chooses the runtime. */
  readonly deps: readonly string[];
  /** The name of the jsii assembly. */
  readonly moduleKey: string;
  /** Accepted and not used, since nothing is compiled. */
  readonly exports?: Readonly<Record<string, unknown>> | undefined;
  /** Where to write the assembly. */
  readonly jsii?: { readonly path: string } | undefined;
  readonly python?: { readonly outdir: string; readonly moduleName: string } | undefined;
  readonly java?: { readonly outdir: string; readonly package: string } | undefined;
  readonly csharp?: { readonly outdir: string; readonly namespace: string } | undefined;
  readonly golang?: { readonly outdir: string; readonly moduleName: string; readonly packageName: string } | undefined;
}

/**
 * Takes the place of the function of this name in `@cdktf/provider-generator`.
 * @param schemaJSON The output of `terraform providers schema -json`, or what `@cdktf/provider-schema` reads.
 * @param options Asks for other languages beside TypeScript.
 */
export async function generateProviderBindingsFromSchema(
  targetPath: string,
  schemaJSON: object,
  options?: JsiiLanguageOptions,
): Promise<void> {
  const onWarning = (warning: string): void => process.emitWarning(warning, "GenBindingsWarning");
  const named = (["cdktn", "cdktf"] as const).find((name) => options?.deps?.some((dep) => basename(dep) === name));
  const { bindings } = await generate({ schema: schemaJSON, out: targetPath, runtime: named, onWarning });
  if (!options) return;
  const { writeJsiiLanguages } = await import("./compatible-languages");
  await writeJsiiLanguages(schemaJSON, bindings[0]?.runtime ?? "cdktf", options, onWarning);
}
