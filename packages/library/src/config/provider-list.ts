import { GenBindingsError, type ProviderRequest, parseProviderRequest } from "@gen-bindings/schema";
import type { Setting } from "./json-file";

export interface ListedProvider extends ProviderRequest {
  /** Its key and value in the `constraints.json` of `cdktf get`, which compares them letter by letter. */
  readonly spelling: { readonly key: string; readonly constraint: string | undefined };
}

/** Reads `SOURCE`, `SOURCE@CONSTRAINT`, `SOURCE@*` and `{ name, source, version }`. */
export function readProviderList(list: Setting): ListedProvider[] {
  const providers: ListedProvider[] = [];
  for (const item of list.items()) {
    const provider = typeof item.value === "string" ? fromText(item) : fromObject(item);
    if (providers.some(({ name }) => name === provider.name)) {
      const remedy = `Remove it, or name it: { "name": "other-${provider.name}", "source": "${provider.source}" }.`;
      item.refuse(`is the second provider called ${provider.name}`, remedy);
    }
    providers.push(provider);
  }
  return providers;
}

/** As `--provider` takes it. */
export function requestText({ name, source, constraint }: ProviderRequest): string {
  return `${name}=${source}${constraint === undefined ? "" : `@${constraint}`}`;
}

function fromText(item: Setting): ListedProvider {
  const text = item.text();
  const [key = "", constraint] = text.split("@");
  const request = parse(item, text.replace(/@\s*\*?\s*$/, ""));
  return { ...request, spelling: { key, constraint: constraint === "*" ? undefined : constraint } };
}

function fromObject(item: Setting): ListedProvider {
  const name = item.optional("name")?.text();
  const source = (name === undefined ? item.required("source") : item.optional("source"))?.text() ?? name;
  const version = item.optional("version");
  const constraint = version?.value === "" ? "" : version?.text();
  const suffix = constraint && constraint !== "*" ? `@${constraint}` : "";
  const request = parse(item, `${name === undefined ? "" : `${name}=`}${source}${suffix}`);
  return { ...request, spelling: { key: request.name, constraint } };
}

function parse(item: Setting, text: string): ProviderRequest {
  try {
    return parseProviderRequest(text);
  } catch (error) {
    if (!(error instanceof GenBindingsError)) throw error;
    return item.refuse(`is wrong. ${error.message.replace(/\.$/, "")}`, error.remedy);
  }
}
