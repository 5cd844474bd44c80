import files from "../../support/index.ts?folder";
import type { CdkRuntime } from "../plan/types";

/** The support code as it lies beside the bindings, by file name without extension. */
export function supportSources(runtime: CdkRuntime, extension: string): [name: string, source: string][] {
  return files.map(({ name, source }) => [
    name,
    source.replace(/ from "cdktf"/g, ` from "${runtime}"`).replace(/ from "(\.\/[\w-]+)"/g, ` from "$1${extension}"`),
  ]);
}

/** The same, compiled to CommonJS. */
export function compiledSupport(runtime: CdkRuntime): [name: string, source: string][] {
  return files.map(({ name, commonJs }) => [name, commonJs.replaceAll('require("cdktf")', `require("${runtime}")`)]);
}
