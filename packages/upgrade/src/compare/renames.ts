import type { ElementModule, StructPlan } from "@gen-bindings/generator";
import { code } from "../text";
import { type Change, type Changes, collectionsOf, exportsOf, membersOf, symbolsOf } from "./changes";
import { fieldExample, importExample } from "./examples";
import { type FieldPair, oldMembers, ownerName, type Pair } from "./fields";
import { visibleLayers } from "./shapes";

function rename(change: Change, symbol: string, to: string): void {
  change.symbols.push(symbol);
  change.mends.push({ kind: "rename", symbol, to });
}

function renameTypes(change: Change, namespace: string, names: Pair<readonly (string | undefined)[]>): void {
  names.was.forEach((name, index) => {
    // Only an alias, which comes last, can be missing. Its type's own name then serves.
    const to = names.now[index] ?? names.now[0];
    if (name && to && name !== to) rename(change, `${namespace}.${name}`, to);
  });
}

const takenBy = (taker: string | undefined): string => (taker === undefined ? "" : `, as ${code(taker)} has that name`);

export function compareMemberNames(pair: FieldPair, changes: Changes): void {
  const { was, now, path, modules, owners } = pair;
  const helpersStay = was.put === now.put && was.reset === now.reset && was.input === now.input;
  if (was.name === now.name && helpersStay && !was.alias) return;
  const members = membersOf(modules.now, owners.now, now);
  // A provider's getter and its `Input` have one role, and come in that order.
  const kindOf = (role: string, name: string, { input, alias }: typeof was): string =>
    role === "input" && name !== input && name !== alias?.helpers?.input ? "reference" : role;
  const moved = oldMembers(pair).flatMap(({ symbol, name, role }) => {
    const alike = members.filter((other) => kindOf(other.role, other.name, now) === kindOf(role, name, was));
    return alike[0] && !alike.some((other) => other.name === name) ? [{ symbol, name, to: alike[0].name }] : [];
  });
  const [first] = moved;
  if (!first) return;
  const taker = owners.now.fields.find((field) => field !== now && field.name === first.name)?.source.name;
  const ownName = was.name !== now.name;
  const change = changes.add(
    "member-renamed",
    path,
    `${code(first.name)} is now ${code(first.to)}${takenBy(taker)}.`,
    [],
    {
      migratable: true,
      example: ownName ? fieldExample(was, now, ownerName(pair)) : { before: `.${first.name}`, after: `.${first.to}` },
      override: ownName && !path.startsWith("identity.") ? { path, name: was.name } : null,
    },
  );
  for (const { symbol, to } of moved) rename(change, symbol, to);
}

/** @param holderOf Finds the path of what has a type name in the new plan. */
export function compareTypeNames(
  pair: FieldPair,
  holderOf: (name: string) => string | undefined,
  changes: Changes,
): void {
  const { was, now, path, modules } = pair;
  if ((was.struct === undefined) !== (now.struct === undefined)) return;
  if (
    was.struct?.name === now.struct?.name &&
    was.struct?.alias === now.struct?.alias &&
    (was.struct || was.outputType.kind !== "local")
  )
    return;
  const sameLayers = visibleLayers(was) === visibleLayers(now) && was.leaf === now.leaf;
  const collections = { was: sameLayers ? collectionsOf(modules.was, was) : [], now: collectionsOf(modules.now, now) };
  if (collections.was.length !== collections.now.length) collections.was = [];
  const [from, to] =
    was.struct && now.struct ? [was.struct.name, now.struct.name] : [collections.was[0], collections.now[0]];
  if (from === undefined || to === undefined || from === to) return;
  // A struct that other fields share keeps its name for them, so no import can simply be renamed.
  const isOwn = !was.struct || was.struct.path === path;
  const change = changes.add(
    "type-renamed",
    path,
    `Its type ${code(from)} is now ${code(to)}${takenBy(holderOf(from))}.`,
    [],
    {
      migratable: isOwn,
      example: importExample([from, modules.was.folder], [to, modules.now.folder]),
      override: was.struct && isOwn && !path.startsWith("identity.") ? { path, typeName: from } : null,
    },
  );
  (isOwn ? change.effects : change.symbols).push(...symbolsOf(oldMembers(pair)));
  if (!isOwn) return;
  if (was.struct && now.struct)
    renameTypes(change, modules.was.namespace, { was: exportsOf(was.struct), now: exportsOf(now.struct) });
  renameTypes(change, modules.was.namespace, collections);
}

export function compareElementNames(
  { was, now }: Pair<ElementModule>,
  path: string,
  holderOf: (name: string) => string | undefined,
  changes: Changes,
): void {
  const example = importExample([was.className, was.folder], [now.className, now.folder]);
  const moves = was.folder !== now.folder || was.namespace !== now.namespace;
  const classMoves = was.className !== now.className;
  const [from, to] = classMoves ? [was.className, now.className] : [was.config.name, now.config.name];
  let change: Change | undefined;
  if (moves) {
    const places = was.folder === now.folder ? [was.namespace, now.namespace] : [was.folder, now.folder];
    const alsoClass = classMoves ? `, and its class ${code(from)} is ${code(to)}` : "";
    const message = `Its module ${places.map(code).join(" is now ")}${alsoClass}.`;
    change = changes.add("module-renamed", path, message, [], { migratable: true, example });
    change.symbols.push(was.namespace);
    if (was.namespace !== now.namespace)
      change.mends.push({ kind: "rename", symbol: was.namespace, to: now.namespace });
    if (was.folder !== now.folder)
      change.mends.push({ kind: "move", symbol: was.namespace, from: was.folder, to: now.folder });
  } else if (from !== to) {
    change = changes.add("type-renamed", path, `${code(from)} is now ${code(to)}${takenBy(holderOf(from))}.`, [], {
      migratable: true,
      example: importExample([from, was.folder], [to, now.folder]),
      override: classMoves ? { path, name: from } : { path, typeName: from },
    });
  }
  if (change) {
    const names = ({ className, config, classAlias }: ElementModule): (string | undefined)[] => [
      className,
      config.name,
      classAlias,
    ];
    renameTypes(change, was.namespace, { was: names(was), now: names(now) });
    change.effects.push(`${was.namespace}.${was.className}.constructor`);
  }
  if (was.identity && now.identity && was.identity.struct.name !== now.identity.struct.name) {
    const [before, after] = [was.identity.struct, now.identity.struct] as [StructPlan, StructPlan];
    change ??= changes.add("type-renamed", before.path, `${code(before.name)} is now ${code(after.name)}.`, [], {
      migratable: true,
      example: importExample([before.name, was.folder], [after.name, now.folder]),
    });
    rename(change, `${was.namespace}.${before.name}`, after.name);
    change.effects.push(`${was.namespace}.${was.className}.${was.identity.method}`);
  }
  const owner = `${was.namespace}.${was.className}`;
  compareOwnMember(owner, path, was.identity?.method, now.identity?.method, changes);
  compareOwnMember(owner, path, was.functions?.name, now.functions?.name, changes);
}

/** A member that belongs to no field. */
export function compareOwnMember(
  owner: string,
  path: string,
  was: string | undefined,
  now: string | undefined,
  changes: Changes,
): void {
  if (was === undefined || now === undefined || was === now) return;
  const details = { migratable: true, example: { before: `.${was}`, after: `.${now}` } };
  rename(changes.add("member-renamed", path, `${code(was)} is now ${code(now)}.`, [], details), `${owner}.${was}`, now);
}
