import { DUMP_REMEDY, decodeSchema, inflate } from "./decode";
import { quoted } from "./errors";
import { LIMITS } from "./limits";
import type { Parameter, ParsedSchema, ProviderFunction, ProviderSchema, Shape } from "./model";
import { parseWithoutRepeats } from "./repeats";
import { isJsonObject, type JsonObject, ShapeReader, textOf } from "./shape-reader";
import { isProviderSource } from "./source";
import { isVersion } from "./version";

const TYPE_NAME = /^\w[\w-]*$/;

/**
 * Validates the output of `terraform providers schema -json` and gives its Model.
 * @param input A file's bytes, its text, or the parsed JSON.
 * @param label What messages call the input.
 */
export function parseSchema(input: Uint8Array | string | object, label: string = "the schema"): ParsedSchema {
  const data = input instanceof Uint8Array ? inflate(input, label) : input;
  const cut = data instanceof Buffer ? parseWithoutRepeats(data) : undefined;
  if (cut) {
    try {
      return readDocument(new ShapeReader(label, cut.pieces), cut.document);
    } catch {
      // The fault may be one that cutting made, so the whole text decides.
    }
  }
  const json = typeof data === "string" || data instanceof Uint8Array ? decodeSchema(data, label) : data;
  return readDocument(new ShapeReader(label, []), json);
}

function readDocument(reader: ShapeReader, json: unknown): ParsedSchema {
  const document = reader.object(json, "a provider schema");
  checkFormat(reader, document);
  const versions = reader.optionalObject(document.provider_versions, "provider_versions");
  const providers = Object.entries(reader.optionalObject(document.provider_schemas, "provider_schemas")).map(
    ([address, raw]) => reader.within(address, () => readProvider(reader, address, raw, versions[address])),
  );
  if (providers.length === 0) {
    reader.fail(
      "it holds no providers",
      `Name the provider in required_providers and run \`terraform init\`. ${DUMP_REMEDY}`,
    );
  }
  return { providers, warnings: reader.warnings };
}

function checkFormat(reader: ShapeReader, document: JsonObject): void {
  if (!("provider_schemas" in document)) {
    const has = (...keys: string[]): boolean => keys.some((key) => key in document);
    if (has("planned_values", "resource_changes")) reader.fail("this is a Terraform plan, not a provider schema");
    if (has("lineage", "values", "terraform_version")) reader.fail("this is a Terraform state, not a provider schema");
    if (!has("format_version")) reader.fail("this is not a provider schema: it has no provider_schemas");
  }
  const format = document.format_version ?? "1.0";
  if (typeof format === "object" || !/^[01](\.|$)/.test(String(format))) {
    reader.fail(
      `format_version ${typeof format === "object" ? "is malformed" : `${quoted(String(format))} is newer than 1.x`}`,
      "Update gen-bindings, or save the schema with an older Terraform.",
    );
  }
}

function readProvider(reader: ShapeReader, key: string, value: unknown, version: unknown): ProviderSchema {
  if (!isProviderSource(key)) reader.fail("this is not a provider address such as registry.terraform.io/hashicorp/aws");
  if (version !== undefined && !isVersion(textOf(version)))
    reader.fail("its entry in provider_versions is not a version");
  const raw = reader.object(value, "a provider");
  const body = (schema: JsonObject): Shape => reader.body(schema.block);
  const section = <Entry>(name: string, read: (entry: JsonObject, name: string) => Entry): Map<string, Entry> =>
    reader.within(name, () => readSection(reader, raw[name], read));
  // Terraform 0.12 knew providers by their type alone.
  const defaults = ["registry.terraform.io", "hashicorp"].slice(0, 3 - key.split("/").length);
  return {
    address: [...defaults, key].join("/").toLowerCase(),
    version: textOf(version) || undefined,
    config: reader.within("provider", () => body(reader.optionalObject(raw.provider, "provider"))),
    resources: section("resource_schemas", body),
    dataSources: section("data_source_schemas", body),
    ephemeralResources: section("ephemeral_resource_schemas", body),
    actions: section("action_schemas", body),
    listResources: section("list_resource_schemas", body),
    identities: section("resource_identity_schemas", (entry) => readIdentity(reader, entry)),
    functions: [...section("functions", (entry, name) => readFunction(reader, name, entry)).values()],
  };
}

function readSection<Entry>(
  reader: ShapeReader,
  section: unknown,
  read: (entry: JsonObject, name: string) => Entry,
): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const [name, entry] of Object.entries(reader.optionalObject(section, "it"))) {
    reader.within(name, () => {
      // These names become file names and Terraform addresses.
      if (!TYPE_NAME.test(name) || name.length > LIMITS.nameLength) {
        reader.fail(
          `a type's name may only have up to ${LIMITS.nameLength} letters, digits, "_" and "-"`,
          "Check where the file came from: Terraform could not use this name either.",
        );
      }
      entries.set(name, read(reader.object(entry, "it"), name));
    });
  }
  return entries;
}

function readIdentity(reader: ShapeReader, raw: JsonObject): Shape {
  const attributes = Object.entries(reader.optionalObject(raw.attributes, "attributes")).map(([name, value]) => [
    name,
    isJsonObject(value) ? { ...value, required: value.required_for_import, optional: true } : value,
  ]);
  return reader.body({ attributes: Object.fromEntries(attributes) });
}

function readFunction(reader: ShapeReader, name: string, raw: JsonObject): ProviderFunction {
  const readParameter = (value: unknown): Parameter => {
    const parameter = reader.object(value, "a parameter");
    return reader.within(textOf(parameter.name), () => ({
      name: textOf(parameter.name),
      type: reader.type(parameter.type),
      nullable: parameter.is_nullable === true,
      description: textOf(parameter.description),
    }));
  };
  const parameters = raw.parameters ?? [];
  return {
    name,
    description: textOf(raw.description) || textOf(raw.summary),
    deprecation: textOf(raw.deprecation_message) || undefined,
    parameters: Array.isArray(parameters) ? parameters.map(readParameter) : reader.fail("parameters must be an array"),
    variadic: raw.variadic_parameter ? readParameter(raw.variadic_parameter) : undefined,
    returns: reader.within("return_type", () => reader.type(raw.return_type)),
  };
}
