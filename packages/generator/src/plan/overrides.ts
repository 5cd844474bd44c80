import { type Field, GenBindingsError, quoted } from "@gen-bindings/schema";
import { jsiiTypeName } from "../naming/casing";
import { isRefusedByJsii, reservedMembers } from "../naming/reserved";
import { type Layout, layoutOf } from "./layout";
import type { Layer, Override, Owner } from "./types";

/** `cdktf get` leaves these huge blocks untyped, so existing programs give them snake_case keys. */
export const DEFAULT_OVERRIDES: readonly Override[] = [
  "aws_quicksight_analysis.definition",
  "aws_quicksight_dashboard.definition",
  "aws_quicksight_template.definition",
  "aws_wafv2_rule_group.rule.statement",
  "aws_wafv2_web_acl.rule.statement",
  "data.aws_quicksight_analysis.definition",
].map((path) => ({ path, shape: "untyped" }));

/** Overrides arranged by path, to be walked beside the schema. */
export class OverrideTree {
  override: Override | undefined = undefined;
  /** Whether `cdktf get` makes no types for this block. */
  untypedByDefault = false;
  private readonly children = new Map<string, OverrideTree>();
  private given: Override | undefined = undefined;
  private visited = false;

  static of(overrides: readonly Override[]): OverrideTree {
    const root = new OverrideTree();
    for (const override of DEFAULT_OVERRIDES)
      Object.assign(root.grow(override.path), { override, untypedByDefault: true });
    for (const override of overrides) {
      const node = root.grow(override.path);
      node.given = override;
      node.override = {
        path: override.path,
        shape: override.shape ?? node.override?.shape,
        name: override.name ?? node.override?.name,
        typeName: override.typeName ?? node.override?.typeName,
        settable: override.settable,
      };
    }
    return root;
  }

  /** @param name One step of a path, or several with dots between them. */
  child(name: string): OverrideTree | undefined {
    if (this.children.size === 0) return undefined;
    const node = name.split(".").reduce<OverrideTree | undefined>((at, step) => at?.children.get(step), this);
    if (node) node.visited = true;
    return node;
  }

  /** The user's overrides that no walk has reached. */
  unmatched(): Override[] {
    const own = this.given && !this.visited ? [this.given] : [];
    return [...own, ...[...this.children.values()].flatMap((child) => child.unmatched())];
  }

  private grow(path: string): OverrideTree {
    return path.split(".").reduce<OverrideTree>((at, step) => {
      const node = at.children.get(step) ?? new OverrideTree();
      at.children.set(step, node);
      return node;
    }, this);
  }
}

export function refuseOverride(override: Override, problem: string, remedy: string): never {
  throw new GenBindingsError("invalid-config", `The override for ${quoted(override.path)} ${problem}.`, remedy);
}

const AS_SINGLE: Partial<Record<Layer, Layer>> = { list: "oneOfList", set: "oneOfSet" };
const AS_LIST: Partial<Record<Layer, Layer>> = { oneOfList: "list", oneOfSet: "set" };

export function overriddenLayout(field: Field, override: Override | undefined): Layout {
  const layout = layoutOf(field);
  if (!override) return layout;
  if (layout.leaf !== "object" && (override.shape || override.typeName)) {
    refuseOverride(override, "names a field that holds no object", "Only `name` and `settable` can be pinned there.");
  }
  if (layout.leaf === "object" && override.settable)
    refuseOverride(override, "cannot keep a field with objects in it settable", "Remove its `settable`.");
  const [layer, ...inner] = layout.layers;
  if (override.shape === "untyped") return { layers: layout.layers, leaf: "untyped" };
  if (override.shape !== "single" && override.shape !== "list") return layout;
  if (layer === "map" || inner.length > 0) {
    refuseOverride(override, `cannot make a map or nested collections a ${override.shape}`, "Remove its `shape`.");
  }
  if (layer === undefined) return override.shape === "list" ? { layers: ["listOfOne"], leaf: "object" } : layout;
  return { layers: [(override.shape === "single" ? AS_SINGLE : AS_LIST)[layer] ?? layer], leaf: "object" };
}

export function pinnedMemberName(override: Override | undefined, owner: Owner): string | undefined {
  const name = override?.name;
  if (override === undefined || name === undefined) return undefined;
  if (!/^[a-z][A-Za-z0-9]*$/.test(name) || reservedMembers(owner).has(name) || isRefusedByJsii(name)) {
    refuseOverride(
      override,
      `cannot give the name ${quoted(name)}`,
      "Choose a camelCase name that the base class does not have.",
    );
  }
  return name;
}

export function pinnedTypeName(override: Override | undefined, key: "name" | "typeName"): string | undefined {
  const name = override?.[key];
  if (override === undefined || name === undefined) return undefined;
  if (!/^[A-Z][A-Za-z0-9]*$/.test(name) || jsiiTypeName(name) !== name) {
    refuseOverride(
      override,
      `cannot give the name ${quoted(name)}`,
      "Choose a PascalCase name, such as NodeGroupPlan.",
    );
  }
  return name;
}
