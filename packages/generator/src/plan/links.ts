import { isPublicSource, type Provider, splitSource } from "@gen-bindings/schema";
import type { ElementKind } from "./types";

const SECTIONS: Readonly<Record<Exclude<ElementKind, "provider">, string>> = {
  resource: "resources",
  data: "data-sources",
  ephemeral: "ephemeral-resources",
  action: "actions",
  list: "list-resources",
};

/** The provider's own page. A private registry has none that we could know. */
export function homePage({ schema, version }: Provider): string | undefined {
  const { namespace, type } = splitSource(schema.address);
  const page = `https://registry.terraform.io/providers/${namespace}/${type}/${version ?? "latest"}/docs`;
  return isPublicSource(schema.address) ? page : undefined;
}

export function elementPage(home: string | undefined, kind: ElementKind, type: string): string | undefined {
  return kind === "provider" || home === undefined
    ? home
    : `${home}/${SECTIONS[kind]}/${type.slice(type.indexOf("_") + 1)}`;
}
