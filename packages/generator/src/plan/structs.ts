import { shortenName } from "@gen-bindings/output";
import { asciiCamel, jsiiTypeName, lowerFirst, upperFirst } from "../naming/casing";
import { collectionSuffix, needsOwnClasses, planComputedClasses } from "./computed-views";
import { type FieldDraft, type FieldDrafter, isReferable } from "./fields";
import type { StructNode, StructTree } from "./struct-tree";
import { inputTypeOf, isVisible, localType, orToken } from "./type-refs";
import type { CdkRuntime, CollectionPlan, FieldPlan, Layer, Owner, ReferenceForm, StructPlan, TypeRef } from "./types";

export interface PlanContext {
  readonly runtime: CdkRuntime;
  readonly drafter: FieldDrafter;
  readonly typeNameLimit: number;
  readonly warnings: string[];
}

/** A struct, with the types of the fields that hold it. */
interface Planned {
  readonly struct: StructPlan & { readonly fields: FieldPlan[] };
  readonly inputType: TypeRef;
  readonly viewType: TypeRef | undefined;
}

const REFERENCE_SUFFIX = "OutputReference";
const NO_SUFFIXES: readonly string[] = [];

/** Names and types the structs of one module. No two of its types get the same name. */
export class StructPlanner {
  readonly structs: StructPlan[] = [];
  readonly collections: CollectionPlan[] = [];
  private readonly context: PlanContext;
  private readonly taken = new Set<string>();
  private readonly planned = new Map<StructNode, Planned>();

  constructor(context: PlanContext) {
    this.context = context;
  }

  /** Takes a name that is free, alone and with each suffix. */
  claimType(wanted: string, suffixes: readonly string[] = NO_SUFFIXES): string {
    let stem = shortenName(wanted, this.context.typeNameLimit - REFERENCE_SUFFIX.length);
    while (this.taken.has(jsiiTypeName(stem)) || suffixes.some((suffix) => this.taken.has(stem + suffix))) stem += "A";
    this.taken.add(jsiiTypeName(stem));
    for (const suffix of suffixes) this.taken.add(stem + suffix);
    return stem;
  }

  /** Plans the tree's structs, and gives the one of its root. */
  plan(tree: StructTree, name: string, path: string, owner: Owner): StructPlan {
    const inner = isReferable(owner) ? "reference" : "struct";
    const paths = new Map([[tree.root, path]]);
    for (const node of tree.nodes.toReversed())
      paths.set(node, `${paths.get(node.parent as StructNode)}.${node.field?.name}`);
    const pinnedFirst = tree.nodes.toSorted(
      (a, b) => Number(a.pinnedName === undefined) - Number(b.pinnedName === undefined),
    );
    for (const node of pinnedFirst) this.planned.set(node, this.declare(node, paths.get(node) as string, inner));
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
    const visible = layers.filter(isVisible);
    const suffixes = visible.map((_, index) => collectionSuffix(visible.slice(index)));
    const hasClasses = owner === "reference";
    const stem = this.claimType(
      node.pinnedName ?? node.wantedName,
      hasClasses ? [REFERENCE_SUFFIX, ...suffixes] : NO_SUFFIXES,
    );
    const name = jsiiTypeName(stem);
    const type = localType(name);
    const form = referenceForm(layers);
    const settable = node.presence !== "computed";
    const struct = {
      name,
      alias: name === stem ? undefined : stem,
      path,
      shape: node.shape,
      fields: [],
      recursive: node.recursive,
      valueType: takesToken(node) && form !== "only" ? orToken(type) : type,
      mapperPrefix: lowerFirst(stem),
      reference: hasClasses ? { name: stem + REFERENCE_SUFFIX, form } : undefined,
    };
    let viewType = struct.reference && localType(struct.reference.name);
    const holdsInput = settable || this.drafts(node, owner).some((field) => field.settable);
    for (let index = visible.length - 1; viewType && index >= 0; index--) {
      const listBase = index === visible.length - 1 ? "ComplexList" : "MapList";
      this.collections.push({
        name: stem + suffixes[index],
        base: visible[index] === "map" ? "ComplexMap" : listBase,
        accessor: "get",
        itemType: viewType,
        itemIsView: true,
        valueType: holdsInput ? inputTypeOf(visible.slice(index), type) : undefined,
      });
      viewType = localType(stem + suffixes[index]);
    }
    return { struct, inputType: inputTypeOf(layers, type), viewType };
  }

  private fill(fields: FieldPlan[], node: StructNode, path: string, owner: Owner): void {
    const { runtime, warnings } = this.context;
    const referable = isReferable(owner);
    this.drafts(node, owner).forEach((draft, index) => {
      if (draft.lostTo !== undefined) {
        const [loser, winner] = [draft.source.name, draft.lostTo].map((name) => JSON.stringify(name));
        warnings.push(`${path}: ${loser} and ${winner} would have the same name, so ${loser} is called ${draft.name}.`);
      }
      const child = node.children[index];
      if (child) {
        const { struct, inputType, viewType } = this.planned.get(child) as Planned;
        if (referable || draft.settable)
          fields.push({ ...draft, struct, inputType, outputType: viewType ?? inputType, hasView: referable });
      } else if (referable && !draft.settable && !draft.hasView && needsOwnClasses(draft, runtime)) {
        const stem = node.stem + upperFirst(asciiCamel(draft.source.name));
        const classes = planComputedClasses(draft, runtime, (suffix) => this.claimType(stem + suffix));
        this.collections.push(...classes);
        fields.push({ ...draft, outputType: localType((classes[0] as CollectionPlan).name), hasView: true });
      } else if (referable || draft.settable) {
        fields.push(draft);
      }
    });
  }

  private drafts(node: StructNode, owner: Owner): readonly FieldDraft[] {
    return this.context.drafter.draft(node.shape, owner, node.holder, node.overrides);
  }
}

/** As in `cdktf get`, which takes a required attribute inside a computed one for computed. */
function takesToken({ presence, parent }: StructNode): boolean {
  const isComputed = (node: StructNode | undefined): boolean =>
    node !== undefined && (node.presence.endsWith("computed") || isComputed(node.parent));
  return presence !== "computed" && !(presence === "required" && isComputed(parent));
}

function referenceForm(layers: readonly Layer[]): ReferenceForm {
  const innermost = layers.at(-1);
  if (innermost === undefined) return "single";
  if (!isVisible(innermost)) return "only";
  return innermost === "map" ? "keyed" : "indexed";
}
