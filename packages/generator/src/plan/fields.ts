import type { Field, Presence, Shape } from "@gen-bindings/schema";
import { type MemberNames, type MemberRequest, nameMembers, uncontestedNames } from "../naming/members";
import { RESERVED_ARGUMENTS } from "../naming/reserved";
import { computedView } from "./computed-views";
import { type Layout, presenceOf } from "./layout";
import { type OverrideTree, overriddenLayout, pinnedMemberName } from "./overrides";
import { ANY, inputTypeOf, leafType, mapOf, RESOLVABLE } from "./type-refs";
import type { CdkRuntime, FieldPlan, Override, Owner, StructPlan, TypeRef } from "./types";

/** The provider's `alias` is Terraform's own argument, and no part of the schema. */
export const PROVIDER_ALIAS: Field = {
  kind: "attribute",
  name: "alias",
  type: { kind: "string" },
  presence: "optional",
  description: "Tells this configuration of the provider from others in the stack.",
  deprecation: undefined,
  sensitive: false,
  writeOnly: false,
};

/** Whether getters refer to Terraform's values. Otherwise they give back what was set. */
export function isReferable(owner: Owner): boolean {
  return owner === "reference" || owner === "resource" || owner === "data" || owner === "ephemeral";
}

/** A field as far as it is the same wherever its shape occurs. The names of generated types are still missing. */
export interface FieldDraft extends FieldPlan {
  readonly lostTo: string | undefined;
}

const DYNAMIC_REFERENCE = mapOf(ANY);

/** What is known of a field before it has names. */
interface FieldRequest extends MemberRequest {
  readonly source: Field;
  readonly layout: Layout;
  readonly required: boolean;
}

/** Drafts the fields of one kind of owner. Large providers repeat most of their fields, and those share one draft. */
class OwnerDrafter {
  private readonly runtime: CdkRuntime;
  private readonly owner: Owner;
  private readonly holder: Presence | undefined;
  private readonly referable: boolean;
  private readonly byShape = new Map<Shape, readonly FieldDraft[]>();
  private readonly byField = new Map<Field, FieldDraft>();

  constructor(runtime: CdkRuntime, owner: Owner, holder: Presence | undefined) {
    this.runtime = runtime;
    this.owner = owner;
    this.holder = holder;
    this.referable = isReferable(owner);
  }

  draft(shape: Shape, overrides: OverrideTree | undefined): readonly FieldDraft[] {
    if (overrides) return this.draftTogether(shape, overrides);
    let drafts = this.byShape.get(shape);
    if (!drafts) {
      drafts = this.draftEachAlone(shape) ?? this.draftTogether(shape, undefined);
      this.byShape.set(shape, drafts);
    }
    return drafts;
  }

  /** Works unless a field's name depends on its neighbours. */
  private draftEachAlone({ fields }: Shape): FieldDraft[] | undefined {
    const drafts: FieldDraft[] = [];
    for (let index = 0; index < fields.length; index++) {
      const source = fields[index] as Field;
      let draft = this.byField.get(source);
      if (!draft) {
        const names = uncontestedNames(source.name);
        if (!names) return undefined;
        draft = this.finish(this.request(source, undefined), names);
        this.byField.set(source, draft);
      }
      drafts.push(draft);
    }
    return drafts;
  }

  private draftTogether(shape: Shape, overrides: OverrideTree | undefined): FieldDraft[] {
    const requests = shape.fields.map((source) => this.request(source, overrides?.child(source.name)?.override));
    const names = nameMembers(this.owner, requests);
    return requests.map((request, index) => this.finish(request, names[index] as MemberNames));
  }

  private request(source: Field, override: Override | undefined): FieldRequest {
    const layout = overriddenLayout(source, override);
    // An untyped block is never required: programs also set it through `addOverride`.
    const declared = presenceOf(source, this.holder);
    const presence = declared === "required" && layout.leaf === "untyped" ? "optional" : declared;
    const settable = presence !== "computed" || override?.settable === true;
    return {
      source,
      layout,
      required: presence === "required",
      wire: source.name,
      pinned: source === PROVIDER_ALIAS ? source.name : pinnedMemberName(override, this.owner),
      settable,
      hasPut: settable && this.referable && layout.leaf === "object",
      // `cdktf get` takes most single blocks for optional, and so gives them a reset method.
      hasReset: settable && (presence !== "required" || (source.kind === "block" && source.nesting === "single")),
    };
  }

  private finish(
    { source, layout, settable, required, hasPut, hasReset }: FieldRequest,
    names: MemberNames,
  ): FieldDraft {
    const inputType = layout.leaf === "untyped" ? ANY : inputTypeOf(layout.layers, leafType(layout.leaf));
    const view = this.referable && !settable ? computedView(layout, this.runtime) : undefined;
    return {
      source,
      name: names.name,
      alias: names.alias,
      put: hasPut ? names.put : undefined,
      reset: hasReset ? names.reset : undefined,
      input: settable ? names.input : undefined,
      layers: layout.layers,
      leaf: layout.leaf,
      settable,
      required,
      fillsNull: this.holder !== undefined && source.kind === "attribute" && source.presence === "required",
      escaped: source !== PROVIDER_ALIAS && RESERVED_ARGUMENTS[this.owner]?.includes(source.name) === true,
      inputType,
      outputType: view ?? (this.referable ? tokenType(layout, settable, inputType) : inputType),
      hasView: view !== undefined,
      struct: undefined,
      lostTo: names.lostTo,
    };
  }
}

export class FieldDrafter {
  private readonly runtime: CdkRuntime;
  private readonly drafters = new Map<string, OwnerDrafter>();

  constructor(runtime: CdkRuntime) {
    this.runtime = runtime;
  }

  draft(
    shape: Shape,
    owner: Owner,
    holder: Presence | undefined,
    overrides: OverrideTree | undefined,
  ): readonly FieldDraft[] {
    const context = holder === undefined ? owner : owner + holder;
    let drafter = this.drafters.get(context);
    if (!drafter) {
      drafter = new OwnerDrafter(this.runtime, owner, holder);
      this.drafters.set(context, drafter);
    }
    return drafter.draft(shape, overrides);
  }
}

/** A draft with its generated types. Spelt out, as a spread is many times slower. */
export function withTypes(
  draft: FieldDraft,
  struct: StructPlan | undefined,
  inputType: TypeRef,
  view: TypeRef | undefined,
): FieldDraft {
  const { source, name, alias, put, reset, input, layers, leaf, settable, required, fillsNull, escaped, lostTo } =
    draft;
  const outputType = view ?? inputType;
  const hasView = view !== undefined;
  return {
    source,
    name,
    alias,
    put,
    reset,
    input,
    layers,
    leaf,
    settable,
    required,
    fillsNull,
    escaped,
    inputType,
    outputType,
    hasView,
    struct,
    lostTo,
  };
}

/** A getter has its setter's type, where there is a setter. */
function tokenType({ layers, leaf }: Layout, settable: boolean, inputType: TypeRef): TypeRef {
  if (leaf === "dynamic" && layers.length === 0) return DYNAMIC_REFERENCE;
  return settable || leaf === "string" || leaf === "number" ? inputType : RESOLVABLE;
}
