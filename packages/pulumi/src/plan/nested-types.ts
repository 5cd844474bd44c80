import { cached, upperFirst, versioned } from "../names";
import { singularize } from "./inflection";
import { isSameLayout } from "./layouts";
import type { Body, Layout, NestedType, OwnerKind, Property } from "./model";

interface Draft extends NestedType {
  name: string;
  className: string;
  readonly children: (Draft | undefined)[];
}

const NOT_IN_IDENTIFIERS = /[^A-Za-z0-9_]/g;

/** Gives every object below every owner its type, and then settles the names that two of them want. */
export class NestedTypes {
  private readonly drafts: Draft[] = [];
  private readonly bodies: (Draft | undefined)[][] = [];
  private readonly byClassName = new Map<string, Draft>();
  private readonly suffixOf = cached((property: Property) =>
    upperFirst(property.wrappers[0] === "array" ? this.singular(property.name) : property.name),
  );
  private readonly singular = cached(singularize);

  /** Owners must come in the plugin's order, since the last type to want a name keeps it. */
  add(kind: OwnerKind, name: string, layout: Layout): Body {
    const children = layout.properties.map((property) => {
      if (typeof property.leaf === "string") return undefined;
      const isInput = kind === "function" ? property.input !== "none" : kind !== "config";
      const typeName = kind === "config" ? property.name : name + this.suffixOf(property);
      return this.draft(typeName, property.leaf, kind, isInput);
    });
    this.bodies.push(children);
    return { layout, children };
  }

  private draft(name: string, layout: Layout, under: OwnerKind, isInput: boolean): Draft {
    const children: (Draft | undefined)[] = [];
    const type: Draft = { name, className: "", layout, children, under, isInput, isOutput: under !== "provider" };
    this.drafts.push(type);
    for (const property of layout.properties) {
      const { leaf } = property;
      children.push(
        typeof leaf === "string" ? undefined : this.draft(name + this.suffixOf(property), leaf, under, isInput),
      );
    }
    return type;
  }

  settle(resourceNames: ReadonlySet<string>): void {
    const config = settleTokens(this.drafts.filter((type) => type.under === "config"));
    const index = settleTokens(this.drafts.filter((type) => type.under !== "config"));
    const twins = new Map([...config.twins, ...index.twins]);
    if (twins.size > 0) {
      for (const children of [...this.bodies, ...this.drafts.map((type) => type.children)]) {
        children.forEach((child, at) => {
          children[at] = child && (twins.get(child) ?? child);
        });
      }
    }
    settleClassNames(config.types, new Map(), new Set());
    settleClassNames(index.types, this.byClassName, resourceNames);
  }

  hasInputType(className: string): boolean {
    return this.byClassName.get(className)?.isInput ?? false;
  }
}

/** The plugin mistypes the loser of a clash. Here it shares the winner's type if that fits, or else gets a version. */
function settleTokens(drafts: readonly Draft[]): { types: Draft[]; twins: Map<Draft, Draft> } {
  const winners = new Map<string, Draft>();
  for (const type of drafts) winners.set(type.name, type);
  const twins = new Map<Draft, Draft>();
  for (const type of drafts) {
    const winner = winners.get(type.name) as Draft;
    if (winner === type) continue;
    const isSameUse = winner.under === type.under && winner.isInput === type.isInput;
    if (isSameUse && isSameLayout(winner.layout, type.layout)) {
      twins.set(type, winner);
    } else {
      type.name = versioned(type.name, (name) => winners.has(name));
      winners.set(type.name, type);
    }
  }
  return { types: drafts.filter((type) => !twins.has(type)), twins };
}

/** A class name must stay unique with each suffix that an SDK puts after it. */
function settleClassNames(types: readonly Draft[], taken: Map<string, Draft>, resources: ReadonlySet<string>): void {
  const stemsOfResources = new Set([...resources].flatMap((name) => /^(.+)Args(?:Dict)?$/.exec(name)?.[1] ?? []));
  for (const type of types) {
    const isTaken = (name: string): boolean =>
      taken.has(name) ||
      stemsOfResources.has(name) ||
      (type.under === "function" && (taken.has(`${name}Result`) || taken.has(`${name}Args`))) ||
      (name.endsWith("Args") && taken.get(name.slice(0, -"Args".length))?.under === "function");
    const identifier = upperFirst(type.name).replace(NOT_IN_IDENTIFIERS, "_");
    type.className = versioned(type.under === "config" ? identifier.replace(/^\d/, "_$&") : identifier, isTaken);
    taken.set(type.className, type);
  }
}

/** The types below a body that are not yet in `seen`, parents first. */
export function typesBelow(body: Body, seen: Set<NestedType>, found: NestedType[] = []): NestedType[] {
  for (const child of body.children) {
    if (!child || seen.has(child)) continue;
    seen.add(child);
    found.push(child);
    typesBelow(child, seen, found);
  }
  return found;
}
