import { GenBindingsError, type Provider, type Shape, typeFilter } from "@gen-bindings/schema";
import { lowerFirst } from "../names";
import { Layouts } from "./layouts";
import type { Layout, NestedType, Owner, OwnerKind, PulumiPlan } from "./model";
import { NestedTypes, typesBelow } from "./nested-types";
import { reservedNames } from "./reserved";
import { functionNames, resourceNames, resourcePrefix } from "./tokens";

type BareOwner = Omit<Owner, "types">;

/** Decides every token, name and type. It does so for the whole provider, so that `only` renames nothing. */
export function planPulumi(provider: Pick<Provider, "name" | "schema">, only?: readonly string[]): PulumiPlan {
  const { name: packageName, schema } = provider;
  const prefix = resourcePrefix(packageName, schema.resources.keys());
  const hasPrefix = (type: string): boolean => type.startsWith(prefix);
  const allTypes = [...new Set([...schema.resources.keys(), ...schema.dataSources.keys()])].sort();
  const resourceNameOf = resourceNames([...schema.resources.keys()].filter(hasPrefix), prefix, packageName);
  const functionNameOf = functionNames([...schema.dataSources.keys()].filter(hasPrefix), prefix);

  const layouts = new Layouts();
  const nested = new NestedTypes();
  const owner = (kind: OwnerKind, terraformName: string, name: string, layout: Layout): BareOwner => {
    const token =
      kind === "provider" ? `pulumi:providers:${packageName}` : `${packageName}:index/${lowerFirst(name)}:${name}`;
    return { kind, terraformName, name, token, ...nested.add(kind, name, layout) };
  };
  const settings = providerLayout(layouts, schema.config, packageName);
  const config = owner("config", "provider", "config", settings);
  const providerOwner = owner("provider", "provider", "Provider", settings);
  const resources = [...resourceNameOf].map(([type, name]) => {
    const shape = schema.resources.get(type) as Shape;
    return owner("resource", type, name, layouts.build(shape, reservedNames(type, shape, { packageName, prefix })));
  });
  const functions = [...functionNameOf].map(([type, name]) =>
    owner("function", type, name, layouts.of(schema.dataSources.get(type) as Shape)),
  );
  nested.settle(new Set(resourceNameOf.values()));

  const isWanted = typeFilter(only);
  const warnings = allTypes
    .filter((type) => !hasPrefix(type) && isWanted(type))
    .map((type) => `${type} is left out: Pulumi's plugin only takes types that start with "${prefix}".`);
  const seen = new Set<NestedType>();
  const reported = new Set<Layout>();
  const complete = (bare: BareOwner): Owner => {
    warnings.push(...problemsBelow(bare.layout, bare.terraformName, reported));
    return { ...bare, types: typesBelow(bare, seen) };
  };
  const select = (bare: BareOwner): Owner[] => {
    const { terraformName, layout } = bare;
    if (!isWanted(terraformName)) return [];
    if (!layout.tuple) return [complete(bare)];
    warnings.push(`${terraformName} is left out: ${layout.tuple} is a tuple, which is unsupported in Pulumi's plugin.`);
    return [];
  };
  return {
    name: packageName,
    address: schema.address,
    config: complete(config),
    provider: complete(providerOwner),
    resources: resources.flatMap(select),
    functions: functions.flatMap(select),
    includes: allTypes.every(hasPrefix) ? undefined : allTypes.filter(hasPrefix),
    everyName: { resources: [...resourceNameOf.values()], functions: [...functionNameOf.values()] },
    hasInputType: (className) => nested.hasInputType(className),
    warnings,
  };
}

function providerLayout(layouts: Layouts, shape: Shape, packageName: string): Layout {
  const layout = layouts.of(shape);
  if (layout.tuple) {
    throw new GenBindingsError(
      "unsupported",
      `The setting ${layout.tuple} of provider ${packageName} is a tuple, which is unsupported in Pulumi's plugin.`,
      "Use this provider with cdktf or cdktn.",
    );
  }
  if (!layout.properties.some((property) => property.name === "version")) return layout;
  const problem =
    "version: Pulumi takes this setting for the plugin's version, and its own tools refuse such a schema.json";
  return { ...layout, problems: [...layout.problems, problem] };
}

function problemsBelow(layout: Layout, path: string, reported: Set<Layout>): string[] {
  if (reported.has(layout)) return [];
  reported.add(layout);
  return [
    ...layout.problems.map((problem) => `${path}.${problem}.`),
    ...layout.properties.flatMap(({ leaf, terraformName }) =>
      typeof leaf === "string" ? [] : problemsBelow(leaf, `${path}.${terraformName}`, reported),
    ),
  ];
}
