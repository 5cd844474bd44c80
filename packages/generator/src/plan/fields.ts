import type { Field, Presence, Shape } from "@gen-bindings/schema";
import { type MemberNames, nameMembers } from "../naming/members";
import { RESERVED_ARGUMENTS } from "../naming/reserved";
import { computedView } from "./computed-views";
import { type Layout, presenceOf } from "./layout";
import { type OverrideTree, overriddenLayout, pinnedMemberName } from "./overrides";
import { ANY, inputTypeOf, leafType, mapOf, RESOLVABLE } from "./type-refs";
import type { CdkRuntime, FieldPlan, Owner, TypeRef } from "./types";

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

/** Drafts each shape's fields once, since large providers repeat most of their shapes. */
export class FieldDrafter {
  private readonly runtime: CdkRuntime;
  private readonly known = new Map<string, Map<Shape, readonly FieldDraft[]>>();

  constructor(runtime: CdkRuntime) {
    this.runtime = runtime;
  }

  draft(
    shape: Shape,
    owner: Owner,
    holder: Presence | undefined,
    overrides: OverrideTree | undefined,
  ): readonly FieldDraft[] {
    if (overrides) return this.draftAnew(shape, owner, holder, overrides);
    const context = holder === undefined ? owner : owner + holder;
    const byShape = this.known.get(context) ?? new Map<Shape, readonly FieldDraft[]>();
    let drafts = byShape.get(shape);
    if (!drafts) {
      drafts = this.draftAnew(shape, owner, holder, undefined);
      this.known.set(context, byShape.set(shape, drafts));
    }
    return drafts;
  }

  private draftAnew(
    shape: Shape,
    owner: Owner,
    holder: Presence | undefined,
    overrides: OverrideTree | undefined,
  ): FieldDraft[] {
    const referable = isReferable(owner);
    const requests = shape.fields.map((source) => {
      const override = overrides?.child(source.name)?.override;
      const layout = overriddenLayout(source, override);
      // An untyped block is never required: programs also set it through `addOverride`.
      const declared = presenceOf(source, holder);
      const presence = declared === "required" && layout.leaf === "untyped" ? "optional" : declared;
      const settable = presence !== "computed" || override?.settable === true;
      return {
        source,
        layout,
        required: presence === "required",
        wire: source.name,
        pinned: source === PROVIDER_ALIAS ? source.name : pinnedMemberName(override, owner),
        settable,
        hasPut: settable && referable && layout.leaf === "object",
        // `cdktf get` takes most single blocks for optional, and so gives them a reset method.
        hasReset: settable && (presence !== "required" || (source.kind === "block" && source.nesting === "single")),
      };
    });
    const names = nameMembers(owner, requests);
    return requests.map(({ source, layout, settable, required }, index): FieldDraft => {
      const { name, alias, put, reset, input, lostTo } = names[index] as MemberNames;
      const inputType = layout.leaf === "untyped" ? ANY : inputTypeOf(layout.layers, leafType(layout.leaf));
      const view = referable && !settable ? computedView(layout, this.runtime) : undefined;
      return {
        source,
        name,
        alias,
        put,
        reset,
        input,
        layers: layout.layers,
        leaf: layout.leaf,
        settable,
        required,
        fillsNull: holder !== undefined && source.kind === "attribute" && source.presence === "required",
        escaped: source !== PROVIDER_ALIAS && RESERVED_ARGUMENTS[owner]?.includes(source.name) === true,
        inputType,
        outputType: view ?? (referable ? tokenType(layout, settable, inputType) : inputType),
        hasView: view !== undefined,
        struct: undefined,
        lostTo,
      };
    });
  }
}

/** A getter has its setter's type, where there is a setter. */
function tokenType({ layers, leaf }: Layout, settable: boolean, inputType: TypeRef): TypeRef {
  if (leaf === "dynamic" && layers.length === 0) return DYNAMIC_REFERENCE;
  return settable || leaf === "string" || leaf === "number" ? inputType : RESOLVABLE;
}
