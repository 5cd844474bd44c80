import type { Layout } from "./layout";
import { inputTypeOf, leafType, localType, RESOLVABLE, runtimeType } from "./type-refs";
import type { CdkRuntime, CollectionPlan, Layer, Leaf, TypeRef } from "./types";

// How a computed collection of strings, numbers, booleans or dynamic values is read.

const LEAF_NAMES: Partial<Record<Leaf, string>> = {
  string: "String",
  number: "Number",
  bool: "Boolean",
  dynamic: "AnyMap",
};
const withEachLeaf = (suffix: string): string[] => ["String", "Number", "Boolean", "Any"].map((leaf) => leaf + suffix);
const CDKTF_CLASSES = ["BooleanList", ...["Map", "ListList", "MapList", "ListMap"].flatMap(withEachLeaf)];
const RUNTIME_CLASSES: Readonly<Record<CdkRuntime, ReadonlySet<string>>> = {
  cdktf: new Set(CDKTF_CLASSES),
  cdktn: new Set([...CDKTF_CLASSES, ...withEachLeaf("MapMap")]),
};

/** `MapList` for a list of maps. */
export function collectionSuffix(layers: readonly Layer[]): string {
  return layers.reduce((suffix, layer) => (layer === "map" ? "Map" : "List") + suffix, "");
}

/** The runtime's class for the value, if it has one. */
export function computedView({ layers, leaf }: Layout, runtime: CdkRuntime): TypeRef | undefined {
  if (leaf === "object" || (layers.length === 0 && leaf !== "dynamic")) return undefined;
  const name = `${LEAF_NAMES[leaf]}${collectionSuffix(layers)}`;
  return RUNTIME_CLASSES[runtime].has(name) ? runtimeType(name) : undefined;
}

export function needsOwnClasses(layout: Layout, runtime: CdkRuntime): boolean {
  const { layers, leaf } = layout;
  const isDeep = layers.length > (leaf === "dynamic" ? 0 : 1);
  return isDeep && leaf in LEAF_NAMES && computedView(layout, runtime) === undefined;
}

/** Classes for the outer layers, down to where the runtime has one. The first is the field's. */
export function planComputedClasses(
  layout: Layout,
  runtime: CdkRuntime,
  nameFor: (suffix: string) => string,
): CollectionPlan[] {
  const { layers, leaf } = layout;
  const inner: Layout = { layers: layers.slice(1), leaf };
  const below = needsOwnClasses(inner, runtime) ? planComputedClasses(inner, runtime, nameFor) : [];
  const view = below[0] ? localType(below[0].name) : computedView(inner, runtime);
  const token = leaf === "string" || leaf === "number" ? inputTypeOf(inner.layers, leafType(leaf)) : RESOLVABLE;
  const isMap = layers[0] === "map";
  const own: CollectionPlan = {
    name: nameFor(collectionSuffix(layers)),
    base: isMap ? "ComplexMap" : "ComplexList",
    accessor: isMap ? "lookup" : "get",
    itemType: view ?? token,
    itemIsView: view !== undefined,
    valueType: undefined,
  };
  return [own, ...below];
}
