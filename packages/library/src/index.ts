// The library. Everything here is kept working in later releases.
export type { FetchOptions } from "@gen-bindings/fetch";
export type { ImportExtension, Override, TypeScriptOptions } from "@gen-bindings/generator";
export type { GeneratedFile } from "@gen-bindings/output";
export {
  type ErrorCode,
  GenBindingsError,
  type ParsedSchema,
  type Provider,
  type ProviderSchema,
  parseSchema,
} from "@gen-bindings/schema";
export type { DiffReport, Finding, ManualStep, SourcePlace } from "@gen-bindings/upgrade";
export { type CheckResult, check } from "./check";
export { generateProviderBindingsFromSchema, type JsiiLanguageOptions } from "./compatibility";
export { type GeneratedBindings, type GenerateOptions, type GenerateResult, generate } from "./generate";
export { type GeneratedPackage, generatePackage, type PackageOptions, type PackageResult } from "./packaging";
export { fetchSchema, loadProviders, type ProviderOptions, type SchemaInput } from "./providers";
export {
  type BindingsOptions,
  type BindingsPlan,
  planBindings,
  printTypeScript,
  type WriteResult,
  writeTypeScript,
} from "./steps";
export type { Language, Runtime } from "./targets/types";
export { type DiffOptions, diff, type RenderDiffOptions, renderDiff } from "./upgrade/diff";
export { type MigrateOptions, type MigrateResult, migrate } from "./upgrade/migrate";
export type { Upgrade } from "./upgrade/replaced";
export type { DiffSide } from "./upgrade/sides";
