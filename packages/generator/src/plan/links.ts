import { isPublicSource, type Provider, splitSource } from "@gen-bindings/schema";
import type { ElementKind } from "./types";

const SECTIONS: Readonly<Record<Exclude<ElementKind, "provider">, string>> = {
  resource: "resources",
  data: "data-sources",
  ephemeral: "ephemeral-resources",
  action: "actions",
  list: "list-resources",
};

/** The provider's page for an element. A private registry has no page that we could know. */
export function documentationLink(provider: Provider, kind: ElementKind, type: string): string | undefined {
  if (!isPublicSource(provider.schema.address)) return undefined;
  const source = splitSource(provider.schema.address);
  const home = `https://registry.terraform.io/providers/${source.namespace}/${source.type}/${provider.version ?? "latest"}/docs`;
  return kind === "provider" ? home : `${home}/${SECTIONS[kind]}/${type.slice(type.indexOf("_") + 1)}`;
}
