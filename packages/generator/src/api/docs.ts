import { type Documented, documentationOf, type Field } from "@gen-bindings/schema";
import type { Docs } from "./types";

const DEPRECATED = "The provider has deprecated this.";
const SENSITIVE = "Sensitive: Terraform hides this value in its output, but may keep it in the state.";
const WRITE_ONLY = "Write-only: Terraform sends this value to the provider and keeps it nowhere.";
const UNREADABLE = "Reading a write-only attribute is of no use: it is always null.";

export function note(text: string): Docs {
  return { text, deprecated: undefined, link: undefined };
}

export function describe({ description, deprecation }: Documented, link: string | undefined): Docs | undefined {
  if (description === "" && deprecation === undefined && link === undefined) return undefined;
  return { text: description, deprecated: deprecation === "" ? DEPRECATED : deprecation, link };
}

/** @param page The element's page, to which the docs of a struct's property lead. */
export function inputDocs(field: Field, page: string | undefined): Docs | undefined {
  const link = page !== undefined && /^[\w-]+$/.test(field.name) ? `${page}#${field.name}` : page;
  if (field.kind === "block" || !(field.sensitive || field.writeOnly)) return describe(documentationOf(field), link);
  const description = [field.description, field.writeOnly ? WRITE_ONLY : SENSITIVE].filter(Boolean).join("\n\n");
  return describe({ description, deprecation: field.deprecation }, link);
}

export function referenceDocs(field: Field): Docs | undefined {
  const docs = inputDocs(field, undefined);
  return docs && field.kind === "attribute" && field.writeOnly
    ? { ...docs, deprecated: docs.deprecated ?? UNREADABLE }
    : docs;
}

export function aliasDocs(name: string): Docs {
  return note(`The same as \`${name}\`, which is its name in every language.`);
}
