import { type Provider, type Shape, splitSource, typeFilter } from "@gen-bindings/schema";
import { claim, jsiiTypeName } from "../naming/casing";
import { baseName, ModuleNamer, type ModuleNames, PeerTypeNames, typeStem } from "../naming/modules";
import { FieldDrafter, PROVIDER_ALIAS } from "./fields";
import { planFunctions } from "./functions";
import { elementPage, homePage } from "./links";
import { OverrideTree, pinnedTypeName, refuseOverride } from "./overrides";
import { StructTree } from "./struct-tree";
import { type PlanContext, StructPlanner } from "./structs";
import type {
  ElementKind,
  ElementModule,
  FunctionsModule,
  ModulePlan,
  Override,
  Plan,
  PlanOptions,
  StructPlan,
} from "./types";

/** An element with the names that depend on the rest of the provider. */
interface Element {
  readonly kind: ElementKind;
  readonly type: string;
  readonly path: string;
  readonly base: string;
  readonly className: string;
  readonly configName: string;
  readonly tree: StructTree;
}

/** Decides every name and type of a provider's bindings. */
export function planBindings(provider: Provider, options: PlanOptions = {}): Plan {
  const runtime = options.runtime ?? "cdktf";
  const typeNameLimit = options.typeNameLimit ?? Number.POSITIVE_INFINITY;
  const context: PlanContext = {
    runtime,
    drafter: new FieldDrafter(runtime),
    typeNameLimit,
    homePage: homePage(provider),
    warnings: [],
  };
  const overrides = OverrideTree.of(options.overrides ?? []);
  const elements = findElements(provider, overrides);
  const [idle] = overrides.unmatched();
  if (idle) {
    const remedy = "Correct its path, such as TYPE.block.field or data.TYPE.field, or remove it.";
    refuseOverride(idle, `matches nothing in ${provider.name} ${provider.version ?? ""}`.trimEnd(), remedy);
  }
  const namer = new ModuleNamer();
  const places = placeElements(elements, namer);
  const functions = planFunctionsModule(provider, namer, context);
  const takes = typeFilter(options.only);
  const modules: ModulePlan[] = elements
    .filter((element) => element.kind === "provider" || takes(element.type))
    .map((element) => planElement(provider, element, places.get(element) as ModuleNames, functions, context));
  return {
    provider,
    runtime,
    only: options.only ?? [],
    overrides: options.overrides ?? [],
    modules: functions ? [...modules, functions] : modules,
    warnings: context.warnings,
  };
}

/** Those of `overrides` whose path is not in the provider's schema, for which `planBindings` would fail. */
export function unmatchedOverrides(provider: Provider, overrides: readonly Override[]): Override[] {
  if (overrides.length === 0) return [];
  const tree = OverrideTree.of(overrides);
  findElements(provider, tree);
  const paths = new Set(tree.unmatched().map((override) => override.path));
  return overrides.filter((override) => paths.has(override.path));
}

/** Where an element is in the paths of overrides and reports. */
export function elementPath(kind: ElementKind, type: string): string {
  if (kind === "provider") return kind;
  return kind === "resource" ? type : `${kind}.${type}`;
}

function findElements({ name, schema }: Provider, overrides: OverrideTree): Element[] {
  const names = new PeerTypeNames();
  const providerType = splitSource(schema.address).type;
  // The order is that of `cdktf get`, with the kinds that it lacks at the end.
  const sections: [ElementKind, ReadonlyMap<string, Shape>][] = [
    ["resource", schema.resources],
    ["data", schema.dataSources],
    ["ephemeral", schema.ephemeralResources],
    ["provider", new Map([[name, withAlias(schema.config)]])],
    ["action", schema.actions],
    ["list", schema.listResources],
  ];
  return sections.flatMap(([kind, section]) =>
    [...section].map(([type, shape]): Element => {
      const path = elementPath(kind, type);
      const base = baseName(kind, type, providerType);
      const stem = typeStem(base);
      const own = overrides.child(path);
      if (own?.override?.shape)
        refuseOverride(own.override, "gives a shape to a whole element", "Name one of its blocks.");
      if (own?.override?.settable)
        refuseOverride(own.override, "makes a whole element settable", "Name one of its attributes.");
      const naturalClass = names.name(stem);
      const naturalConfig = names.name(`${naturalClass}Config`);
      const pinnedClass = pinnedTypeName(own?.override, "name");
      const configName =
        pinnedTypeName(own?.override, "typeName") ?? (pinnedClass ? `${pinnedClass}Config` : naturalConfig);
      const tree = new StructTree(shape, stem, own, names);
      return { kind, type, path, base, className: pinnedClass ?? naturalClass, configName, tree };
    }),
  );
}

function withAlias(config: Shape): Shape {
  const attributeCount = config.fields.filter((field) => field.kind === "attribute").length;
  return { ...config, fields: config.fields.toSpliced(attributeCount, 0, PROVIDER_ALIAS) };
}

/** Where two elements want one folder, `cdktf get` leaves the later one in it, so that one is asked first. */
function placeElements(elements: readonly Element[], namer: ModuleNamer): Map<Element, ModuleNames> {
  const kinds: ElementKind[] = ["provider", "data", "resource", "ephemeral", "action", "list"];
  const ordered = kinds.flatMap((kind) => elements.filter((element) => element.kind === kind).reverse());
  return new Map(
    ordered.map((element) => [element, namer.name(element.kind === "provider" ? "provider" : element.base)]),
  );
}

function planFunctionsModule(
  provider: Provider,
  namer: ModuleNamer,
  context: PlanContext,
): FunctionsModule | undefined {
  if (provider.schema.functions.length === 0) return undefined;
  return {
    kind: "functions",
    ...namer.name("provider_functions"),
    className: typeStem(`${provider.name}_provider_functions`),
    link: context.homePage,
    functions: planFunctions(provider.schema.functions, context.warnings),
  };
}

function planElement(
  provider: Provider,
  element: Element,
  place: ModuleNames,
  functions: FunctionsModule | undefined,
  context: PlanContext,
): ElementModule {
  const { kind, type, path, tree } = element;
  const planner = new StructPlanner(context);
  const classStem = planner.names.claim(element.className);
  const className = jsiiTypeName(classStem);
  const config = planner.plan(tree, planner.names.claim(element.configName), "config", path, kind);
  const identityShape = kind === "resource" ? provider.schema.identities.get(type) : undefined;
  let identity: ElementModule["identity"];
  if (identityShape) {
    const name = planner.names.claim(`${classStem}ImportIdentity`);
    const identityTree = new StructTree(identityShape, name, undefined, new PeerTypeNames());
    const struct = planner.plan(identityTree, name, "identity", `identity.${type}`, "struct");
    identity = { struct, method: freeMemberName(config, "importFromIdentity") };
  }
  const leadsToFunctions = kind === "provider" && functions !== undefined;
  return {
    kind,
    type,
    folder: place.folder,
    namespace: place.namespace,
    className,
    classAlias: className === classStem ? undefined : classStem,
    link: elementPage(context.homePage, kind, type),
    config,
    structs: planner.structs,
    collections: planner.collections,
    identity,
    functions: leadsToFunctions
      ? {
          name: freeMemberName(config, "functions"),
          type: {
            kind: "sibling",
            name: functions.className,
            folder: functions.folder,
            namespace: functions.namespace,
          },
        }
      : undefined,
  };
}

/** Members that we add give way to fields, which existing programs may use. */
function freeMemberName(config: StructPlan, wanted: string): string {
  return claim(new Set(config.fields.map((field) => field.name)), wanted);
}
