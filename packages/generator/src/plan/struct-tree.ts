import { type Field, type Presence, type Shape, shapeOf } from "@gen-bindings/schema";
import { asciiCamel, upperFirst } from "../naming/casing";
import type { PeerTypeNames } from "../naming/modules";
import { isObjectType, type Layout, presenceOf, sameLayers } from "./layout";
import { type OverrideTree, overriddenLayout, pinnedTypeName } from "./overrides";
import { covers, looksRepeated } from "./recursion";

/** One struct of an element, before its names are final. */
export interface StructNode {
  readonly parent: StructNode | undefined;
  /** Undefined for the element's own body. */
  readonly field: Field | undefined;
  readonly shape: Shape;
  readonly layout: Layout;
  readonly presence: Presence;
  /** For an object type: its presence, which its members follow. */
  readonly holder: Presence | undefined;
  readonly overrides: OverrideTree | undefined;
  readonly stem: string;
  /** By field index. A repeat leads to an ancestor or an earlier node. */
  readonly children: (StructNode | undefined)[];
  wantedName: string;
  pinnedName: string | undefined;
  recursive: boolean;
}

const BODY: Layout = { layers: [], leaf: "object" };

/** Finds the structs of one element. The walk has the order of `cdktf get`, on which its names depend. */
export class StructTree {
  readonly root: StructNode;
  /** Inner structs before outer ones, without the root. */
  readonly nodes: StructNode[] = [];
  private readonly names: PeerTypeNames;

  constructor(shape: Shape, stem: string, overrides: OverrideTree | undefined, names: PeerTypeNames) {
    this.names = names;
    this.root = node(undefined, undefined, shape, BODY, "required", overrides, stem);
    this.grow(this.root, undefined);
  }

  /** @param shared Inside a block that an override makes typed: its structs so far. There equal shapes get one type. */
  private grow(parent: StructNode, shared: StructNode[] | undefined): void {
    const { fields } = parent.shape;
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index] as Field;
      const overrides = parent.overrides?.child(field.name);
      const shape = shapeOf(field);
      if (!shape && !overrides) continue;
      const layout = overriddenLayout(field, overrides?.override);
      if (!shape) continue;
      const stem = parent.stem + upperFirst(asciiCamel(field.name));
      const child = node(parent, field, shape, layout, presenceOf(field, parent.holder), overrides, stem);
      const isCounted = !shared && !overrides?.untypedByDefault;
      const earlier = overrides ? undefined : shared ? findStandIn(child, shared) : findAncestor(child, isRepeat);
      if (earlier || layout.leaf === "untyped") {
        parent.children[index] = earlier;
        if (isCounted) this.count(shape, stem);
        continue;
      }
      const sharing = shared ?? (overrides?.override?.shape === "typed" ? [] : undefined);
      if (isCounted && sharing) for (const inner of shape.fields) this.countField(inner, stem);
      this.grow(child, sharing);
      sharing?.push(child);
      child.wantedName = isCounted ? this.names.name(structName(stem)) : structName(stem);
      child.pinnedName = pinnedTypeName(overrides?.override, "typeName");
      parent.children[index] = child;
      this.nodes.push(child);
    }
  }

  /** Takes the names of structs that are not generated, since `cdktf get` does. */
  private count(shape: Shape, stem: string): void {
    for (const field of shape.fields) this.countField(field, stem);
    this.names.name(structName(stem));
  }

  private countField(field: Field, parentStem: string): void {
    const shape = shapeOf(field);
    if (shape) this.count(shape, parentStem + upperFirst(asciiCamel(field.name)));
  }
}

function node(
  parent: StructNode | undefined,
  field: Field | undefined,
  shape: Shape,
  layout: Layout,
  presence: Presence,
  overrides: OverrideTree | undefined,
  stem: string,
): StructNode {
  const holder = field && isObjectType(field) ? presence : undefined;
  return {
    parent,
    field,
    shape,
    layout,
    presence,
    holder,
    overrides,
    stem,
    children: [],
    wantedName: stem,
    pinnedName: undefined,
    recursive: false,
  };
}

/** `...List` is kept for the list classes. */
function structName(stem: string): string {
  return /list$/i.test(stem) ? `${stem}Struct` : stem;
}

function isRepeat(ancestor: Field, field: Field): boolean {
  return looksRepeated(ancestor, field) && covers(ancestor, field);
}

function findStandIn(child: StructNode, shared: readonly StructNode[]): StructNode | undefined {
  const isTwin = (other: StructNode): boolean =>
    other.shape === child.shape && other.field?.kind === child.field?.kind && isAlike(other, child);
  return (
    findAncestor(child, (ancestor, field) => ancestor.name === field.name && covers(ancestor, field)) ??
    shared.find(isTwin)
  );
}

function findAncestor(child: StructNode, matches: (ancestor: Field, field: Field) => boolean): StructNode | undefined {
  for (let ancestor = child.parent; ancestor?.field && child.field; ancestor = ancestor.parent) {
    if (!matches(ancestor.field, child.field) || !isAlike(ancestor, child)) continue;
    ancestor.recursive = true;
    return ancestor;
  }
  return undefined;
}

function isAlike(a: StructNode, b: StructNode): boolean {
  return (
    sameLayers(a.layout, b.layout) &&
    a.holder === b.holder &&
    (a.presence === "computed") === (b.presence === "computed")
  );
}
