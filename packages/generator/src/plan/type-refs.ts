import type { Layer, Leaf, TypeRef } from "./types";

export const STRING: TypeRef = { kind: "string" };
export const NUMBER: TypeRef = { kind: "number" };
export const BOOLEAN: TypeRef = { kind: "boolean" };
export const ANY: TypeRef = { kind: "any" };
export const RESOLVABLE: TypeRef = runtimeType("IResolvable");
const BOOLEAN_OR_TOKEN: TypeRef = orToken(BOOLEAN);

export function runtimeType(name: string): TypeRef {
  return { kind: "runtime", name };
}

export function localType(name: string): TypeRef {
  return { kind: "local", name };
}

export function listOf(element: TypeRef): TypeRef {
  return { kind: "list", element };
}

export function mapOf(element: TypeRef): TypeRef {
  return { kind: "map", element };
}

export function orToken(type: TypeRef): TypeRef {
  if (type === ANY || (type.kind === "union" && type.options.includes(RESOLVABLE))) return type;
  return { kind: "union", options: [type, RESOLVABLE] };
}

/** Whether the API shows the layer as a collection. */
export function isVisible(layer: Layer): boolean {
  return layer !== "oneOfList" && layer !== "oneOfSet";
}

export function leafType(leaf: Leaf): TypeRef {
  if (leaf === "string") return STRING;
  if (leaf === "number") return NUMBER;
  if (leaf === "bool") return BOOLEAN_OR_TOKEN;
  return leaf === "tuple" ? orToken(listOf(ANY)) : ANY;
}

/** The type of an input. It admits `IResolvable` wherever the runtime cannot encode a token as the collection itself. */
export function inputTypeOf(layers: readonly Layer[], leaf: TypeRef): TypeRef {
  let type = leaf;
  for (let index = layers.length - 1; index >= 0; index--) {
    const layer = layers[index] as Layer;
    if (!isVisible(layer)) continue;
    const encodes = type === STRING || type === NUMBER || (layer === "map" && type === BOOLEAN_OR_TOKEN);
    const collection = layer === "map" ? mapOf(type) : listOf(type);
    type = encodes ? collection : orToken(collection);
  }
  return type;
}
