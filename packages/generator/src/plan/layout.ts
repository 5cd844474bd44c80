import type { Field, Presence, ValueType } from "@gen-bindings/schema";
import type { Layer, Leaf } from "./types";

/** A value as collections around a leaf. */
export interface Layout {
  readonly layers: readonly Layer[];
  readonly leaf: Leaf;
}

const blockLayout = (...layers: Layer[]): Layout => ({ layers, leaf: "object" });
const BLOCKS = {
  single: blockLayout(),
  group: blockLayout(),
  list: blockLayout("list"),
  set: blockLayout("set"),
  map: blockLayout("map"),
  oneOfList: blockLayout("oneOfList"),
  oneOfSet: blockLayout("oneOfSet"),
};
const typeLayouts = new WeakMap<ValueType, Layout>();

export function layoutOf(field: Field): Layout {
  if (field.kind === "attribute") return layoutOfType(field.type);
  if (field.maxItems === 1 && field.nesting === "list") return BLOCKS.oneOfList;
  if (field.maxItems === 1 && field.nesting === "set") return BLOCKS.oneOfSet;
  return BLOCKS[field.nesting];
}

export function layoutOfType(type: ValueType): Layout {
  let layout = typeLayouts.get(type);
  if (!layout) {
    if ("element" in type) {
      const { layers, leaf } = layoutOfType(type.element);
      layout = { layers: [type.kind, ...layers], leaf };
    } else {
      layout = { layers: [], leaf: type.kind === "nested" ? "object" : type.kind };
    }
    typeLayouts.set(type, layout);
  }
  return layout;
}

export function sameLayers(a: Layout, b: Layout): boolean {
  return a.layers.length === b.layers.length && a.layers.every((layer, index) => layer === b.layers[index]);
}

export function isObjectType(field: Field): boolean {
  if (field.kind === "block") return false;
  let { type } = field;
  while ("element" in type) type = type.element;
  return type.kind === "object";
}

/**
 * @param holder For a member of an object type: the presence of the attribute that has the type. Schemas mark every
 * member as required, though null will do, so they are as optional as the attribute is.
 */
export function presenceOf(field: Field, holder: Presence | undefined): Presence {
  if (field.kind === "block") return field.minItems > 0 ? "required" : "optional";
  return holder === undefined || holder === "required" ? field.presence : holder;
}
