import { type ElementKind, type ElementModule, elementPath, type Plan, type StructPlan } from "@gen-bindings/generator";
import { isBreaking } from "../findings";
import { code } from "../text";
import { type Change, Changes, collectionsOf, membersOf, symbolsOf, typesBelow } from "./changes";
import { inputExample } from "./examples";
import { type Causes, compareField, type Pair, requireField } from "./fields";
import { compareFunctions } from "./functions";
import { compareMemberSpellings, compareModuleSpellings } from "./languages";
import { compareElementNames, compareMemberNames, compareTypeNames } from "./renames";

const NOUNS: Readonly<Record<ElementKind, string>> = {
  resource: "resource",
  data: "data source",
  ephemeral: "ephemeral resource",
  action: "action",
  list: "list resource",
  provider: "provider",
};

/** Everything that differs between the APIs of two plans. Parts are paired by their names in the schema. */
export function comparePlans(was: Plan, now: Plan): Change[] {
  const changes = new Changes();
  if (was.runtime !== now.runtime)
    changes.add("runtime-changed", "provider", `Was for ${code(was.runtime)} and is now for ${code(now.runtime)}.`);
  const [before, after] = [elementsOf(was), elementsOf(now)];
  const holderOf = typeHolders(after);
  const stayed = new Map<string, string>();
  for (const [path, module] of before) {
    const next = after.get(path);
    if (!next) {
      changes.add("element-removed", path, `The ${NOUNS[module.kind]} is gone.`, [module.namespace]);
      continue;
    }
    const [modules, earlier] = [{ was: module, now: next }, changes.all.length];
    new ElementComparer(modules, holderOf, changes).compare(path);
    // Spelling out every member takes time, and names move only where something else has changed.
    if (changes.all.length > earlier) compareMemberSpellings(modules, { was, now }, changes);
    if (module.namespace === next.namespace) stayed.set(module.namespace, path);
  }
  for (const [path, { kind }] of after)
    if (!before.has(path)) changes.add("element-added", path, `New ${NOUNS[kind]}.`);
  compareModuleSpellings({ was, now }, (namespace) => stayed.get(namespace), changes);
  compareFunctions({ was, now }, changes);
  return changes.all;
}

function elementsOf({ modules }: Plan): Map<string, ElementModule> {
  const elements = modules.filter((module) => module.kind !== "functions");
  return new Map(elements.map((module) => [elementPath(module.kind, module.type), module]));
}

/** The table is made when a rename first asks, as most upgrades have none. */
function typeHolders(elements: ReadonlyMap<string, ElementModule>): (name: string) => string | undefined {
  let holders: Map<string, string> | undefined;
  return (name) => {
    holders ??= new Map(
      [...elements].flatMap(([path, { className, config, structs }]) => [
        [className, path] as const,
        ...[config, ...structs].map((struct) => [struct.name, struct.path] as const),
      ]),
    );
    return holders.get(name);
  };
}

class ElementComparer {
  private readonly modules: Pair<ElementModule>;
  private readonly holderOf: (name: string) => string | undefined;
  private readonly changes: Changes;
  /** Structs can be recursive or shared. Each pair is compared where it first occurs. */
  private readonly compared = new Map<StructPlan, StructPlan[]>();

  constructor(modules: Pair<ElementModule>, holderOf: (name: string) => string | undefined, changes: Changes) {
    this.modules = modules;
    this.holderOf = holderOf;
    this.changes = changes;
  }

  compare(path: string): void {
    const { modules, changes } = this;
    const { was, now } = modules;
    const owner = `${was.namespace}.${was.className}`;
    compareElementNames(modules, path, this.holderOf, changes);
    const deprecated = changes.addDeprecation(path, was.config.shape, now.config.shape, () => [owner]) !== undefined;
    this.compareStructs({ was: was.config, now: now.config }, path, { deprecated });
    if (was.identity && now.identity) {
      this.compareStructs({ was: was.identity.struct, now: now.identity.struct }, was.identity.struct.path, {});
    } else if (was.identity) {
      const { struct, method } = was.identity;
      const symbols = [`${owner}.${method}`, `${was.namespace}.${struct.name}`];
      changes.add("identity-removed", struct.path, "Can no longer be imported by identity.", symbols);
    } else if (now.identity) {
      changes.add("identity-added", now.identity.struct.path, "Can now be imported by identity.");
    }
  }

  private compareStructs(owners: Pair<StructPlan>, ownerPath: string, outer: Causes): void {
    const { modules, changes } = this;
    const partners = this.compared.get(owners.was) ?? [];
    if (partners.includes(owners.now)) return;
    this.compared.set(owners.was, [...partners, owners.now]);
    const rest = new Map(owners.now.fields.map((field) => [field.source.name, field]));
    for (const was of owners.was.fields) {
      const path = `${ownerPath}.${was.source.name}`;
      const now = rest.get(was.source.name);
      rest.delete(was.source.name);
      if (!now) {
        const symbols = [...symbolsOf(membersOf(modules.was, owners.was, was)), ...typesBelow(modules.was, was, path)];
        changes.add("field-removed", path, `The ${was.source.kind} is gone.`, symbols, {
          example: was.settable ? inputExample(was, undefined) : null,
        });
        continue;
      }
      const pair = { was, now, path, modules, owners };
      const causes = compareField(pair, outer, changes);
      compareMemberNames(pair, changes);
      compareTypeNames(pair, this.holderOf, changes);
      if (!was.struct || !now.struct) continue;
      const earlier = changes.all.length;
      this.compareStructs({ was: was.struct, now: now.struct }, path, causes);
      // A computed collection has an `internalValue` only while something in it can be set.
      const lastBreak = was.settable
        ? undefined
        : changes.all.slice(earlier).findLast(({ finding }) => isBreaking(finding));
      lastBreak?.effects.push(
        ...collectionsOf(modules.was, was).map((name) => `${modules.was.namespace}.${name}.internalValue`),
      );
    }
    for (const [name, field] of rest) {
      const path = `${ownerPath}.${name}`;
      const { kind } = field.source;
      if (!field.required) {
        changes.add("field-added", path, `New ${field.settable ? "optional" : "computed"} ${kind}.`);
        continue;
      }
      const example = inputExample(undefined, field);
      const change = changes.add("required-field-added", path, `New required ${kind}.`, [], { example });
      requireField(change, modules, owners, field.name);
    }
  }
}
