import { splitSource } from "@gen-bindings/schema";
import { describe } from "./documentation";
import { byCodeUnit, cached } from "./names";
import { PLUGIN_NAME, parameterOf, type Release } from "./parameter";
import type { Body, Layout, NestedType, Owner, Property, PulumiPlan } from "./plan/model";
import { isInput, isPresent, isRequired, type PropertyTest } from "./plan/properties";

const json = JSON.stringify;

/** Pulumi's package schema. It is printed as text, an entry to a line: for the largest providers it is tens of megabytes. */
export function packageSchema(plan: PulumiPlan, release: Release): Uint8Array {
  const printer = new EntryPrinter(plan.name);
  const { config, provider, resources, functions } = plan;
  const head = [
    ...Object.entries(metadata(plan, release)).map(([key, value]) => `${json(key)}: ${json(value)}`),
    `"config": ${object(printer.properties("variables", config), names("defaults", config.layout, isPresent))}`,
    `"provider": ${printer.provider(provider)}`,
  ];
  const text = new ByteWriter();
  text.write(`{\n${head.join(",\n")}`);
  const section = <Entry>(key: string, entries: readonly Entry[], print: (entry: Entry) => string): void => {
    text.write(`,\n"${key}": {`);
    for (const [index, entry] of entries.entries()) text.write(`${index ? "," : ""}\n  ${print(entry)}`);
    text.write("\n}");
  };
  const types = [config, provider, ...resources, ...functions].flatMap((owner) => owner.types);
  section("types", types, (type) => `"${printer.token(type)}": ${printer.type(type)}`);
  section("resources", resources, (owner) => `${json(owner.token)}: ${printer.resource(owner)}`);
  section("functions", functions, (owner) => `${json(owner.token)}: ${printer.function(owner)}`);
  text.write("\n}\n");
  return text.bytes();
}

/** Encodes text as it comes. As one string it would burden the collector, and one accent would double its size. */
class ByteWriter {
  private buffer = Buffer.allocUnsafeSlow(1 << 20);
  private length = 0;

  write(text: string): void {
    const needed = this.length + text.length * 3;
    if (needed > this.buffer.length) {
      const full = this.buffer;
      this.buffer = Buffer.allocUnsafeSlow(needed + Math.min(needed * 7, 1 << 26));
      full.copy(this.buffer, 0, 0, this.length);
    }
    this.length += this.buffer.write(text, this.length);
  }

  bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }
}

function metadata(plan: PulumiPlan, release: Release): object {
  const common = { respectSchemaVersion: true };
  const lifted = { liftSingleValueMethodReturns: true, ...common };
  const major = Number.parseInt(release.version, 10);
  const goModule = `github.com/pulumi/pulumi-terraform-provider/sdks/go/${plan.name}${major > 1 ? `/v${major}` : ""}`;
  return {
    name: plan.name,
    version: release.version,
    description: `The Terraform provider ${plan.address}, for Pulumi.`,
    publisher: splitSource(plan.address).namespace,
    meta: { moduleFormat: "(.*)(?:/[^/]*)" },
    language: {
      csharp: { compatibility: "tfbridge20", ...lifted },
      go: {
        importBasePath: `${goModule}/${plan.name}`,
        rootPackageName: plan.name,
        generateExtraInputTypes: true,
        ...lifted,
      },
      java: { basePackage: "", buildFiles: "", gradleNexusPublishPluginVersion: "", gradleTest: "" },
      nodejs: { compatibility: "tfbridge20", disableUnionOutputTypes: true, ...lifted },
      python: { compatibility: "tfbridge20", pyproject: { enabled: true }, ...common },
    },
    parameterization: {
      baseProvider: { name: PLUGIN_NAME, version: release.pluginVersion },
      parameter: parameterOf(plan, release),
    },
  };
}

function object(...members: string[]): string {
  return `{${members.filter(Boolean).join(",")}}`;
}

/** A list of property names in the order of their Terraform names, or nothing if it would be empty. */
function names(key: string, layout: Layout, test: PropertyTest): string {
  const chosen = layout.properties.filter(test).sort((a, b) => byCodeUnit(a.terraformName, b.terraformName));
  return chosen.length > 0 ? `"${key}":${json(chosen.map((property) => property.name))}` : "";
}

function description(layout: Layout): string {
  return layout.description ? `"description":${json(layout.description)}` : "";
}

/** All that a nested type says apart from its properties. */
function typeTail(layout: Layout, { under, isInput: asInput, isOutput: asOutput }: NestedType): string {
  const rule = under === "resource" || under === "provider" ? isRequired : isPresent;
  const sorted = (test: PropertyTest, isUsed: boolean): string[] =>
    isUsed ? layout.properties.filter(test).map((property) => property.name) : [];
  const unlessSame = (list: string[]): string[] | undefined =>
    json(list) === json(sorted(rule, true)) ? undefined : list;
  const nodejs = json({
    requiredInputs: unlessSame(sorted(isRequired, asInput)),
    requiredOutputs: unlessSame(sorted(isPresent, asOutput)),
  });
  const language = nodejs === "{}" ? "" : `"language":{"nodejs":${nodejs}}`;
  return ['"type":"object"', names("required", layout, rule), language].filter(Boolean).join(",");
}

/** A property's text before and after the token that it refers to. */
function propertyText(property: Property): readonly [string, string] {
  const { name, wrappers, leaf, secret, deprecation } = property;
  const opening = wrappers
    .map((wrapper) => (wrapper === "array" ? '"type":"array","items":{' : '"type":"object","additionalProperties":{'))
    .join("");
  const inner =
    typeof leaf === "object" ? '"$ref":"#/types/' : leaf === "any" ? '"$ref":"pulumi.json#/Any' : `"type":"${leaf}`;
  const text = describe(property);
  const flags = [
    text && `,"description":${json(text)}`,
    deprecation === undefined ? "" : ',"deprecationMessage":"Deprecated"',
    secret ? ',"secret":true' : "",
  ];
  return [`${json(name)}:{${opening}${inner}`, `"${"}".repeat(wrappers.length)}${flags.join("")}}`];
}

class EntryPrinter {
  private readonly packageName: string;
  private readonly textOf = cached(propertyText);
  private readonly tails = cached((_: Layout) => new Map<string, string>());

  constructor(packageName: string) {
    this.packageName = packageName;
  }

  /** Escaped for JSON, without the quotes. */
  token(type: NestedType): string {
    const name = type.name === type.className ? type.name : json(type.name).slice(1, -1);
    return `${this.packageName}:${type.under === "config" ? "config" : "index"}/${name}:${name}`;
  }

  properties(key: string, { layout, children }: Body, test?: PropertyTest): string {
    let text = "";
    layout.properties.forEach((property, index) => {
      if (test && !test(property)) return;
      const [before, after] = this.textOf(property);
      const child = children[index];
      text += `${text && ","}${before}${child ? this.token(child) : ""}${after}`;
    });
    return text && `"${key}":{${text}}`;
  }

  type(type: NestedType): string {
    const tails = this.tails(type.layout);
    const use = type.isInput ? type.under : `${type.under} output`;
    const tail = tails.get(use) ?? typeTail(type.layout, type);
    tails.set(use, tail);
    const properties = this.properties("properties", type);
    return `{${properties}${properties && ","}${tail}}`;
  }

  resource(owner: Owner): string {
    const all = this.properties("properties", owner);
    return object(
      description(owner.layout),
      all,
      names("required", owner.layout, isPresent),
      this.properties("inputProperties", owner, isInput),
      names("requiredInputs", owner.layout, isRequired),
      `"stateInputs":${object(all, '"type":"object"')}`,
    );
  }

  provider(owner: Owner): string {
    return object(
      description(owner.layout),
      this.properties("properties", owner, isInput),
      names("required", owner.layout, isRequired),
      this.properties("inputProperties", owner, isInput),
      names("requiredInputs", owner.layout, isRequired),
    );
  }

  function(owner: Owner): string {
    const side = (key: string, properties: string, required: PropertyTest): string =>
      properties && `"${key}":${object(properties, '"type":"object"', names("required", owner.layout, required))}`;
    return object(
      description(owner.layout),
      side("inputs", this.properties("properties", owner, isInput), isRequired),
      side("outputs", this.properties("properties", owner), isPresent),
    );
  }
}
