import type { ElementModule, FieldPlan, StructPlan } from "@gen-bindings/generator";
import type { Documented } from "@gen-bindings/schema";
import { type Finding, type FindingDetails, finding } from "../findings";
import type { RuleId } from "../rules";
import { code } from "../text";

// A symbol names a part of the old API: `namespace`, `namespace.Type` or `namespace.Type.member`.

/** What a member is to its field: a struct's property, a getter of a reference, or one that holds what was set. */
export type Role = "property" | "reference" | "input" | "put" | "reset";

export type Mend =
  | { readonly kind: "rename"; readonly symbol: string; readonly to: string }
  | { readonly kind: "move"; readonly symbol: string; readonly from: string; readonly to: string }
  | {
      readonly kind: "wrap" | "unwrap";
      readonly symbol: string;
      readonly role: Role;
      /** The struct of the field's objects in the new API, and its module. */
      readonly item: { readonly name: string; readonly folder: string };
    };

/** A finding, with what it means for a program. */
export interface Change {
  finding: Finding;
  /** A program that names one of these touches the change. */
  readonly symbols: string[];
  /** A program touches the change where it reads one of these properties, and not where it sets one. */
  readonly reads: string[];
  /** The same, where it assigns to one. */
  readonly writes: string[];
  /** These change as well, but naming one is no sign that a program is touched. */
  readonly effects: string[];
  /** A program touches the change where it gives this struct without this property. */
  readonly needs: { readonly struct: string; readonly property: string }[];
  readonly mends: Mend[];
}

export class Changes {
  readonly all: Change[] = [];

  add(rule: RuleId, path: string, message: string, symbols: string[] = [], details: FindingDetails = {}): Change {
    const change = {
      finding: finding(rule, path, message, details),
      symbols,
      reads: [],
      writes: [],
      effects: [],
      needs: [],
      mends: [],
    };
    this.all.push(change);
    return change;
  }

  addDeprecation(path: string, was: Documented, now: Documented, symbols: () => string[]): Change | undefined {
    if (was.deprecation !== undefined || now.deprecation === undefined) return undefined;
    const reason = now.deprecation.replace(/\s+/g, " ").trim();
    const shown = reason.length > 300 ? `${reason.slice(0, 297)}...` : reason;
    return this.add("deprecated", path, reason ? `Now deprecated: ${code(shown)}` : "Now deprecated.", symbols());
  }
}

export interface Member {
  readonly symbol: string;
  readonly name: string;
  readonly role: Role;
}

/** The class that has a struct's accessors, if one does. */
export function classOf(module: ElementModule, struct: StructPlan): string | undefined {
  return struct === module.config ? module.className : struct.reference?.name;
}

/** The members that a field gives its struct and class, under its name and then under its alias. */
export function membersOf(module: ElementModule, owner: StructPlan, field: FieldPlan): Member[] {
  const members: Member[] = [];
  const add = (type: string | undefined, name: string | undefined, role: Role): void => {
    if (type && name) members.push({ symbol: `${module.namespace}.${type}.${name}`, name, role });
  };
  const className = classOf(module, owner);
  const refers = owner !== module.config || ["resource", "data", "ephemeral"].includes(module.kind);
  for (const { name, helpers } of [{ name: field.name, helpers: field }, ...(field.alias ? [field.alias] : [])]) {
    if (field.settable) add(owner.name, name, "property");
    if (!helpers) continue;
    add(className, name, refers ? "reference" : "input");
    for (const role of ["input", "put", "reset"] as const) add(className, helpers[role], role);
  }
  return members;
}

export function symbolsOf(members: readonly Member[], ...roles: Role[]): string[] {
  return members.filter(({ role }) => roles.length === 0 || roles.includes(role)).map(({ symbol }) => symbol);
}

/** The generated `List` and `Map` classes of a field, from the outside in. */
export function collectionsOf(module: ElementModule, field: FieldPlan): string[] {
  const names: string[] = [];
  for (let type = field.outputType; type.kind === "local"; ) {
    const { name } = type;
    const collection = module.collections.find((other) => other.name === name);
    if (!collection) break;
    names.push(name);
    type = collection.itemType;
  }
  return names;
}

/** What a struct exports, always in the same order. */
export function exportsOf({ name, reference, mapperPrefix, alias }: StructPlan): (string | undefined)[] {
  const mappers = ["ToTerraform", "ToHclTerraform"].map((suffix) => mapperPrefix && mapperPrefix + suffix);
  return [name, reference?.name, ...mappers, alias];
}

/** The types that exist only for a field, at any depth. */
export function typesBelow(module: ElementModule, field: FieldPlan, path: string): string[] {
  const { struct } = field;
  if (struct && struct.path !== path) return [];
  const own = [...collectionsOf(module, field), ...(struct ? exportsOf(struct) : [])];
  return [
    ...own.flatMap((name) => (name ? [`${module.namespace}.${name}`] : [])),
    ...(struct?.fields ?? []).flatMap((inner) => typesBelow(module, inner, `${path}.${inner.source.name}`)),
  ];
}
