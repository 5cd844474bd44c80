import { readFileSync, statSync } from "node:fs";
import { type Dump, describeBuild, dumpLocalBuild, type FetchOptions, fetchDump } from "@gen-bindings/fetch";
import {
  decodeSchema,
  exactVersion,
  GenBindingsError,
  LIMITS,
  type Provider,
  type ProviderRequest,
  type ProviderSchema,
  parseProviderRequest,
  parseSchema,
  satisfies,
  sourceMatches,
  splitSource,
  systemCode,
  tooLarge,
} from "@gen-bindings/schema";

/** The path of a schema file, its bytes, or its parsed JSON. */
export type SchemaInput = string | Uint8Array | object;

export interface ProviderOptions extends FetchOptions {
  /** Each is `[NAME=]SOURCE[@CONSTRAINT]`. With `schema` they choose among its providers and give their versions. */
  readonly providers?: readonly string[] | undefined;
  /** A saved schema to use instead of fetching one. */
  readonly schema?: SchemaInput | undefined;
  /** The path of a provider's program, to read instead of a release. `providers` gives its source and version. */
  readonly providerBinary?: string | undefined;
}

/** Fetches or reads the schemas that `options` name, and parses them. */
export async function loadProviders(options: ProviderOptions): Promise<Provider[]> {
  const requests = (options.providers ?? []).map(parseProviderRequest);
  checkNamesDiffer(requests);
  const built = locallyBuilt(requests, options);
  if (options.schema !== undefined) return fromSavedSchema(options.schema, requests, options);
  if (requests.length === 0) {
    throw new GenBindingsError("usage", "No provider is given.", "Give --provider SOURCE[@VERSION] or --schema FILE.");
  }
  const providers: Provider[] = [];
  // One at a time: Terraform's plugin cache is not safe to share.
  for (const request of requests) {
    const path = request === built ? options.providerBinary : undefined;
    const dump = await (path === undefined ? fetchDump(request, options) : dumpLocalBuild(request, path, options));
    providers.push(providerOfDump(request, dump, options));
  }
  return providers;
}

/** The one among `requests` that `providerBinary` is a build of. */
export function locallyBuilt(
  requests: readonly ProviderRequest[],
  { providerBinary, schema }: ProviderOptions,
): ProviderRequest | undefined {
  if (providerBinary === undefined) return undefined;
  if (schema !== undefined) {
    throw new GenBindingsError("usage", "--provider-binary and --schema both give a schema.", "Leave one out.");
  }
  const { type } = describeBuild(providerBinary);
  const [built, other] = requests.filter(({ source }) => requests.length === 1 || splitSource(source).type === type);
  if (built && !other) return built;
  throw new GenBindingsError(
    "usage",
    `It is not clear which provider ${providerBinary} is a build of.`,
    `Name it alone, with the source that it will be published under: --provider NAMESPACE/${type ?? "TYPE"}@VERSION`,
  );
}

export function providerOfDump(request: ProviderRequest, dump: Dump, options: FetchOptions): Provider {
  const label = `the schema of ${request.source}`;
  const schema = choose(parse(dump.bytes, label, options), request, label);
  return { ...request, version: dump.version, origin: dump.tool ? "fetched" : "snapshot", schema };
}

/** A provider's schema as `terraform providers schema -json` prints it, with the chosen version under `provider_versions`. */
export async function fetchSchema(provider: string, options: FetchOptions = {}): Promise<object> {
  const request = parseProviderRequest(provider);
  const dump = await fetchDump(request, options);
  const document = decodeSchema(dump.bytes, `the schema of ${request.source}`) as object;
  const { address } = choose(parse(document, `the schema of ${request.source}`, options), request, "the schema");
  return dump.version === undefined ? document : { ...document, provider_versions: { [address]: dump.version } };
}

function fromSavedSchema(input: SchemaInput, requests: readonly ProviderRequest[], options: FetchOptions): Provider[] {
  const label = typeof input === "string" ? input : "the schema";
  const schemas = parse(typeof input === "string" ? readSchemaFile(input) : input, label, options);
  const all = schemas.map(({ address }) => ({
    name: splitSource(address).type,
    source: address,
    constraint: undefined,
  }));
  if (requests.length === 0) checkNamesDiffer(all);
  return (requests.length === 0 ? all : requests).map((request) => {
    const schema = choose(schemas, request, label);
    if (
      schema.version !== undefined &&
      request.constraint !== undefined &&
      !satisfies(schema.version, request.constraint)
    ) {
      const message = `${label} is of ${request.source} ${schema.version}, which does not match ${request.constraint}.`;
      throw new GenBindingsError(
        "version-not-found",
        message,
        "Leave the version out of --provider, or give that version's schema.",
      );
    }
    return { ...request, version: schema.version ?? exactVersion(request.constraint), origin: "file", schema };
  });
}

function readSchemaFile(path: string): Uint8Array {
  try {
    if (statSync(path).size > LIMITS.bytes) throw tooLarge(path);
    return readFileSync(path);
  } catch (error) {
    const code = systemCode(error);
    if (code === undefined) throw error;
    const reason = { ENOENT: "there is no such file", EISDIR: "it is a folder" }[code] ?? code;
    throw new GenBindingsError(
      "io",
      `Cannot read the schema ${path}: ${reason}.`,
      "Give the file that `gen-bindings schema` or `terraform providers schema -json` wrote.",
    );
  }
}

function parse(input: Uint8Array | object, label: string, options: FetchOptions): readonly ProviderSchema[] {
  const { providers, warnings } = parseSchema(input, label);
  for (const warning of warnings) options.onWarning?.(warning);
  return providers;
}

function choose(schemas: readonly ProviderSchema[], { source }: ProviderRequest, label: string): ProviderSchema {
  const fitting = schemas.filter(({ address }) => sourceMatches(source, address));
  // A bundled snapshot or a saved file may be from the other tool, whose public registry has the same providers.
  const [found] =
    fitting.length > 0
      ? fitting
      : schemas.filter(({ address }) =>
          sourceMatches(source.replace(/^registry\.(terraform\.io|opentofu\.org)\//i, ""), address),
        );
  if (found) return found;
  const addresses = schemas.map(({ address }) => address).join(", ");
  throw new GenBindingsError(
    "provider-not-found",
    `There is no provider ${source} in ${label}.`,
    `Choose among those that it has: ${addresses}.`,
  );
}

function checkNamesDiffer(requests: readonly ProviderRequest[]): void {
  for (const request of requests) {
    const twin = requests.find((other) => other !== request && other.name === request.name);
    if (!twin) continue;
    throw new GenBindingsError(
      "usage",
      `${request.source} and ${twin.source} would both be called ${request.name}.`,
      `Give one a name of its own: --provider ${request.source} --provider other-${twin.name}=${twin.source}`,
    );
  }
}
