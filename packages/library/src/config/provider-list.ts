import { GenBindingsError, type ProviderRequest, parseProviderRequest } from "@gen-bindings/schema";
import type { Setting } from "./json-file";

export interface ListedProvider extends ProviderRequest {
  /** `cdktf get` compares this with its `constraints.json` letter by letter. */
  readonly writtenConstraint: string | undefined;
  /** Under which `cdktf get` looks for its Go bindings. */
  readonly writtenNamespace: string | undefined;
  readonly isObject?: boolean;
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
  const [source = "", constraint] = text.split("@");
  const request = parse(item, text.replace(/@\s*\*?\s*$/, ""));
  return {
    ...request,
    writtenConstraint: constraint === "*" ? undefined : constraint,
    writtenNamespace: source.split("/").at(-2),
  };
}

function fromObject(item: Setting): ListedProvider {
  const name = item.optional("name")?.text();
  const source = (name === undefined ? item.required("source") : item.optional("source"))?.text() ?? name;
  const version = item.optional("version");
  const constraint = version?.value === "" ? "" : version?.text();
  const suffix = constraint && constraint !== "*" ? `@${constraint}` : "";
  const request = parse(item, `${name === undefined ? "" : `${name}=`}${source}${suffix}`);
  return {
    ...request,
    writtenConstraint: constraint,
    writtenNamespace: item.optional("namespace")?.text(),
    isObject: true,
  };
}

function parse(item: Setting, text: string): ProviderRequest {
  try {
    return parseProviderRequest(text);
  } catch (error) {
    if (!(error instanceof GenBindingsError)) throw error;
    return item.refuse(`is wrong. ${error.message.replace(/\.$/, "")}`, error.remedy);
  }
}
