import { asciiCamel, jsiiTypeName, lowerFirst, upperFirst } from "../naming/casing";
import { REFERENCE_SUFFIX, TypeNames } from "../naming/types";
import { collectionSuffix, needsOwnClasses, planComputedClasses } from "./computed-views";
import { type FieldDraft, type FieldDrafter, isReferable, withTypes } from "./fields";
import type { StructNode, StructTree } from "./struct-tree";
import { inputTypeOf, isVisible, localType, orToken } from "./type-refs";
import type { CdkRuntime, CollectionPlan, FieldPlan, Layer, Owner, ReferenceForm, StructPlan, TypeRef } from "./types";

export interface PlanContext {
  readonly runtime: CdkRuntime;
  readonly drafter: FieldDrafter;
  readonly typeNameLimit: number;
  readonly homePage: string | undefined;
  readonly warnings: string[];
}

/** A struct, with the types of the fields that hold it. */
interface Planned {
  readonly struct: StructPlan & { readonly fields: FieldPlan[] };
  readonly inputType: TypeRef;
  readonly viewType: TypeRef | undefined;
}

/** The classes that lead to a struct. */
interface Wrapping {
  /** The layers that the API shows. */
  readonly visible: readonly Layer[];
  /** That of each one's class, and then the reference's. */
  readonly suffixes: readonly string[];
}

const wrappings = new WeakMap<readonly Layer[], Wrapping>();

/** Names and types the structs of one module. */
export class StructPlanner {
  readonly structs: StructPlan[] = [];
  readonly collections: CollectionPlan[] = [];
  readonly names: TypeNames;
  private readonly context: PlanContext;
  private readonly keys = new Map<string, number>();
  private readonly planned = new Map<StructNode, Planned>();

  constructor(context: PlanContext) {
    this.context = context;
    this.names = new TypeNames(context.typeNameLimit);
  }

  /** Plans the tree's structs, and gives the one of its root. */
  plan(tree: StructTree, name: string, key: string, path: string, owner: Owner): StructPlan {
    const inner = isReferable(owner) ? "reference" : "struct";
    const declare = (node: StructNode): unknown =>
      this.planned.set(node, this.declare(node, pathOf(node, path), inner));
    for (const node of tree.nodes) if (node.pinnedName !== undefined) declare(node);
    for (const node of tree.nodes) if (node.pinnedName === undefined) declare(node);
    for (const node of tree.nodes) {
      const { struct } = this.planned.get(node) as Planned;
      this.fill(struct.fields, node, struct.path, inner);
      this.structs.push(struct);
    }
    const fields: FieldPlan[] = [];
    this.fill(fields, tree.root, path, owner);
    const { shape } = tree.root;
    const valueType = localType(name);
    return {
      name,
      alias: undefined,
      key: this.uniqueKey(key),
      path,
      shape,
      fields,
      recursive: false,
      valueType,
      mapperPrefix: undefined,
      reference: undefined,
    };
  }

  private declare(node: StructNode, path: string, owner: Owner): Planned {
    const { layers } = node.layout;
    const { visible, suffixes } = wrappingOf(layers);
    const hasClasses = owner === "reference";
    const stem = this.names.claim(node.pinnedName ?? node.wantedName, hasClasses ? suffixes : undefined);
    const name = jsiiTypeName(stem);
    const type = localType(name);
    const form = referenceForm(layers);
    const settable = node.presence !== "computed";
    const struct = {
      name,
      alias: name === stem ? undefined : stem,
      key: this.uniqueKey(asciiCamel(node.field?.name ?? "")),
      path,
      shape: node.shape,
      fields: [],
      recursive: node.recursive,
      valueType: takesToken(node) && form !== "only" ? orToken(type) : type,
      mapperPrefix: lowerFirst(stem),
      reference: hasClasses ? { name: stem + REFERENCE_SUFFIX, form } : undefined,
    };
    let viewType = struct.reference && localType(struct.reference.name);
    const holdsInput =
      settable || (node.holder === undefined && this.drafts(node, owner).some((field) => field.settable));
    for (let index = visible.length - 1; viewType && index >= 0; index--) {
      const listBase = index === visible.length - 1 ? "ComplexList" : "MapList";
      const className = stem + suffixes[index];
      this.collections.push({
        name: className,
        base: visible[index] === "map" ? "ComplexMap" : listBase,
        accessor: "get",
        itemType: viewType,
        itemIsView: true,
        valueType: holdsInput ? inputTypeOf(visible.slice(index), type) : undefined,
      });
      viewType = localType(className);
    }
    return { struct, inputType: inputTypeOf(layers, type), viewType };
  }

  private fill(fields: FieldPlan[], node: StructNode, path: string, owner: Owner): void {
    const { runtime, warnings } = this.context;
    const referable = isReferable(owner);
    const drafts = this.drafts(node, owner);
    for (let index = 0; index < drafts.length; index++) {
      const draft = drafts[index] as FieldDraft;
      if (draft.lostTo !== undefined) {
        const [loser, winner] = [draft.source.name, draft.lostTo].map((name) => JSON.stringify(name));
        warnings.push(`${path}: ${loser} and ${winner} would have the same name, so ${loser} is called ${draft.name}.`);
      }
      const child = node.children[index];
      if (child) {
        const { struct, inputType, viewType } = this.planned.get(child) as Planned;
        if (referable || draft.settable) fields.push(withTypes(draft, struct, inputType, viewType));
      } else if (referable && !draft.settable && !draft.hasView && needsOwnClasses(draft, runtime)) {
        const stem = node.stem + upperFirst(asciiCamel(draft.source.name));
        const classes = planComputedClasses(draft, runtime, (suffix) => this.names.claim(stem + suffix));
        this.collections.push(...classes);
        fields.push(withTypes(draft, undefined, draft.inputType, localType((classes[0] as CollectionPlan).name)));
      } else if (referable || draft.settable) {
        fields.push(draft);
      }
    }
  }

  private uniqueKey(word: string): string {
    const count = (this.keys.get(word) ?? 0) + 1;
    this.keys.set(word, count);
    return count === 1 ? word : `${word}_${count}`;
  }

  private drafts(node: StructNode, owner: Owner): readonly FieldDraft[] {
    return this.context.drafter.draft(node.shape, owner, node.holder, node.overrides);
  }
}

function wrappingOf(layers: readonly Layer[]): Wrapping {
  let wrapping = wrappings.get(layers);
  if (!wrapping) {
    const visible = layers.filter(isVisible);
    const suffixes = visible.map((_, index) => collectionSuffix(visible.slice(index)));
    wrapping = { visible, suffixes: [...suffixes, REFERENCE_SUFFIX] };
    wrappings.set(layers, wrapping);
  }
  return wrapping;
}

function pathOf({ parent, field }: StructNode, root: string): string {
  return parent && field ? `${pathOf(parent, root)}.${field.name}` : root;
}

/** As in `cdktf get`, which takes a required attribute inside a computed one for computed. */
function takesToken({ presence, parent }: StructNode): boolean {
  return presence !== "computed" && !(presence === "required" && isWithinComputed(parent));
}

function isWithinComputed(node: StructNode | undefined): boolean {
  return node !== undefined && (node.presence.endsWith("computed") || isWithinComputed(node.parent));
}

function referenceForm(layers: readonly Layer[]): ReferenceForm {
  const innermost = layers.at(-1);
  if (innermost === undefined) return "single";
  if (!isVisible(innermost)) return "only";
  return innermost === "map" ? "keyed" : "indexed";
}
