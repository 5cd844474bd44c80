import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FIXTURES, scratchFolder } from "@gen-bindings/lab";

const SOURCE = "registry.terraform.io/example/acme";
export const CASES = join(FIXTURES, "cases");
export const caseNames = readdirSync(CASES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

export const readCase = (name: string, file: string) => readFileSync(join(CASES, name, file), "utf8");

/** A schema file of the provider `example/acme`. */
export function schemaFile(provider: object) {
  const schema = { format_version: "1.0", provider_schemas: { [SOURCE]: provider } };
  return join(scratchFolder({ "schema.json": schema }), "schema.json");
}

/** The schemas of these cases as one provider, so that one run of each tool serves them all. */
export function mergedCases(names = caseNames, moreResources = {}) {
  const merged: Record<string, object> = { resource_schemas: moreResources };
  for (const name of names) {
    const provider = JSON.parse(readCase(name, "schema.json")).provider_schemas[SOURCE];
    for (const [section, entries] of Object.entries<object>(provider)) {
      const repeated = Object.keys(entries).filter((key) => key in (merged[section] ?? {}));
      if (repeated.length > 0) throw new Error(`${name} repeats ${repeated} of another case`);
      merged[section] = { ...merged[section], ...entries };
    }
  }
  return schemaFile(merged);
}
