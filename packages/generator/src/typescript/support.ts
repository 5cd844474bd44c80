import support from "../../support/index.ts?folder";
import type { CdkRuntime } from "../plan/types";

/** The support code as it lies beside the bindings: in one file, since each file adds to a program's start-up. */
export function supportSource(runtime: CdkRuntime): string {
  return support.source.replace(' from "cdktf"', ` from "${runtime}"`);
}

/** The same, compiled to CommonJS. */
export function compiledSupport(runtime: CdkRuntime): string {
  return support.commonJs.replace('require("cdktf")', `require("${runtime}")`);
}
