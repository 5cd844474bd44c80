import address from "../../support/address.ts?raw";
import amend from "../../support/amend.ts?raw";
import elements from "../../support/elements.ts?raw";
import fields from "../../support/fields.ts?raw";
import functions from "../../support/functions.ts?raw";
import hcl from "../../support/hcl.ts?raw";
import index from "../../support/index.ts?raw";
import json from "../../support/json.ts?raw";
import provider from "../../support/provider.ts?raw";
import synthesis from "../../support/synthesis.ts?raw";
import tokens from "../../support/tokens.ts?raw";
import values from "../../support/values.ts?raw";
import views from "../../support/views.ts?raw";
import warnings from "../../support/warnings.ts?raw";
import type { CdkRuntime } from "../plan/types";

const SOURCES: Readonly<Record<string, string>> = {
  address,
  amend,
  elements,
  fields,
  functions,
  hcl,
  index,
  json,
  provider,
  synthesis,
  tokens,
  values,
  views,
  warnings,
};

/** The support code as it lies beside the bindings, by file name without extension. */
export function supportSources(runtime: CdkRuntime, extension: string): [name: string, source: string][] {
  return Object.entries(SOURCES).map(([name, source]) => [
    name,
    source.replace(/ from "cdktf"/g, ` from "${runtime}"`).replace(/ from "(\.\/[\w-]+)"/g, ` from "$1${extension}"`),
  ]);
}
