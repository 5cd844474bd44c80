import type { ElementModule, FieldPlan, StructPlan } from "@gen-bindings/generator";
import { documentationOf } from "@gen-bindings/schema";
import type { FindingDetails } from "../findings";
import type { RuleId } from "../rules";
import { code } from "../text";
import {
  type Change,
  type Changes,
  classOf,
  collectionsOf,
  type Member,
  membersOf,
  symbolsOf,
  typesBelow,
} from "./changes";
import { fieldExample, inputExample } from "./examples";
import { firstLoss, plannedType, sameType, schemaType, typeText, visibleLayers } from "./shapes";

export interface Pair<Part> {
  readonly was: Part;
  readonly now: Part;
}

/** A field that both versions have. */
export interface FieldPair extends Pair<FieldPlan> {
  readonly path: string;
  readonly modules: Pair<ElementModule>;
  readonly owners: Pair<StructPlan>;
}

/** Changes of an enclosing field, of which the same change further in is only an effect. */
export interface Causes {
  readonly presence?: Change | undefined;
  readonly kind?: boolean;
  readonly deprecated?: boolean;
  readonly sensitive?: boolean;
  readonly writeOnly?: boolean;
}

/** Compares one field but for its names and what is inside it. Gives the causes for its inner fields. */
export function compareField(pair: FieldPair, outer: Causes, changes: Changes): Causes {
  const shape = compareShape(pair, changes);
  const loss = pair.was.leaf === "untyped" && !shape ? firstLoss(pair.was.source, pair.now.source) : undefined;
  if (loss !== undefined)
    changes.add(
      "value-changed",
      pair.path,
      `Inside this untyped block, ${code(loss)} is gone or has another type.`,
      symbolsOf(oldMembers(pair)),
    );
  const kind = pair.was.source.kind !== pair.now.source.kind;
  if (kind && !shape && !outer.kind) {
    const isBlock = pair.now.source.kind === "block";
    const message = isBlock ? "Was an attribute and is now a block." : "Was a block and is now an attribute.";
    changes.add(isBlock ? "attribute-to-block" : "block-to-attribute", pair.path, message, symbolsOf(oldMembers(pair)));
  }
  const presence = comparePresence(pair, outer.presence, changes);
  const cause = [shape, presence, outer.presence].find((change) => change?.finding.bump === "major");
  compareHeldType(pair, cause, changes);
  return { presence, kind, ...compareFlags(pair, outer, changes) };
}

/** Whether an object admits a token also depends on the objects around it. */
function compareHeldType(pair: FieldPair, cause: Change | undefined, changes: Changes): void {
  const [before, after] = [pair.was.struct, pair.now.struct];
  if (!before?.reference || !after || sameType(before.valueType, after.valueType)) return;
  const symbols = [...classMembers(pair, "internalValue"), ...symbolsOf(oldMembers(pair), "input")];
  const message = `Its \`internalValue\` is ${code(typeText(after.valueType))} and not ${code(typeText(before.valueType))}.`;
  if (cause) cause.effects.push(...symbols);
  else changes.add("reference-changed", pair.path, message, symbols);
}

export function oldMembers({ modules, owners, was }: FieldPair): Member[] {
  return membersOf(modules.was, owners.was, was);
}

/** What an example calls the object that has the field. */
export function ownerName({ modules, owners }: FieldPair): string | undefined {
  if (owners.was === modules.was.config) return modules.was.namespace;
  return owners.was.reference ? "ref" : undefined;
}

/** The members of a field's own classes whose types follow from its shape and presence. */
function classMembers({ modules, was }: FieldPair, ...members: string[]): string[] {
  const classes = [...collectionsOf(modules.was, was), ...(was.struct?.reference ? [was.struct.reference.name] : [])];
  return classes.flatMap((name) => members.map((member) => `${modules.was.namespace}.${name}.${member}`));
}

function compareShape(pair: FieldPair, changes: Changes): Change | undefined {
  const { was, now, path } = pair;
  const sameLayers =
    was.layers.length === now.layers.length && was.layers.every((layer, at) => layer === now.layers[at]);
  if (sameLayers && was.leaf === now.leaf && was.leaf !== "tuple") return undefined;
  const [before, after] = [visibleLayers(was), visibleLayers(now)];
  const message = `Was ${code(plannedType(was))} and is now ${code(plannedType(now))}.`;
  const add = (rule: RuleId, text: string, details?: FindingDetails): Change =>
    changes.add(rule, path, text, symbolsOf(oldMembers(pair), "property", "reference", "input", "put"), details);
  const example = fieldExample(was, now, ownerName(pair));

  if (was.struct && now.struct && `${before}${after}` === "list") {
    const wraps = after === "list";
    const collection = (wraps ? now : was).layers[0] === "set" ? "set" : "list";
    const change = add(
      wraps ? "block-to-list" : "list-to-block",
      wraps ? `Was one object and is now a ${collection} of them.` : `Was a ${collection} of objects and is now one.`,
      { example, migratable: true, override: { path, shape: wraps ? "single" : "list" } },
    );
    const item = { name: now.struct.name, folder: pair.modules.now.folder };
    for (const { symbol, role } of oldMembers(pair)) {
      if (role !== "reset") change.mends.push({ kind: wraps ? "wrap" : "unwrap", symbol, role, item });
    }
    change.symbols.push(...collectionsOf(pair.modules.was, was).map((name) => `${pair.modules.was.namespace}.${name}`));
    change.effects.push(...classMembers(pair, "constructor", "internalValue"));
    return change;
  }

  if (before !== after || was.leaf !== now.leaf) {
    const isLoose = !was.struct && !now.struct && hasSameTypes(pair);
    if (isLoose) return add("value-changed", message);
    const pin = was.leaf === "untyped" && now.leaf === "object" ? "untyped" : undefined;
    const shape = was.leaf === "object" && now.leaf === "untyped" ? "typed" : pin;
    const change = add("type-changed", message, { example, override: shape ? { path, shape } : null });
    change.effects.push(...collectionsOf(pair.modules.was, was).map((name) => `${pair.modules.was.namespace}.${name}`));
    if (now.struct) change.effects.push(...classMembers(pair, "constructor", "internalValue"));
    else change.symbols.push(...typesBelow(pair.modules.was, was, path));
    return change;
  }

  if (was.struct && now.struct && was.struct.reference && (was.layers.length === 0) !== (now.layers.length === 0)) {
    const text = now.layers.length === 0 ? "Is no longer held in a list of one." : "Is now held in a list of one.";
    if (was.settable === now.settable && !sameType(was.struct.valueType, now.struct.valueType)) {
      const line = ({ valueType }: StructPlan): string => `${was.name}.internalValue; // ${typeText(valueType)}`;
      const typed = { before: line(was.struct), after: line(now.struct) };
      return changes.add(
        "wrapping-changed",
        path,
        text,
        [...classMembers(pair, "internalValue"), ...symbolsOf(oldMembers(pair), "input")],
        { example: typed },
      );
    }
  }

  const moved = was.layers.findIndex((layer, at) => (layer === "set") !== (now.layers[at] === "set"));
  if (moved >= 0) return add(was.layers[moved] === "set" ? "set-to-list" : "list-to-set", message);
  if (was.leaf !== "tuple" || schemaType(was.source) === schemaType(now.source)) return undefined;
  return add("value-changed", `Was ${code(schemaType(was.source))} and is now ${code(schemaType(now.source))}.`);
}

/** For fields without a struct. A generated class hides its items' type, so it counts as changed. */
function hasSameTypes({ was, now }: FieldPair): boolean {
  const sameOutput = was.outputType.kind !== "local" && sameType(was.outputType, now.outputType);
  return sameOutput && (!was.settable || sameType(was.inputType, now.inputType));
}

function comparePresence(pair: FieldPair, cause: Change | undefined, changes: Changes): Change | undefined {
  const { was, now, path, modules, owners } = pair;
  const losesReset = was.reset !== undefined && now.reset === undefined;
  if (was.settable === now.settable && was.required === now.required && !losesReset) return undefined;
  const members = oldMembers(pair);
  // The members of an object type follow its presence, and those of a computed object are computed.
  const follows = was.settable !== now.settable || was.fillsNull || now.fillsNull;
  const add = (rule: RuleId, message: string, symbols: string[], details?: FindingDetails): Change => {
    const isEffect = cause && follows && (cause.finding.bump === "major" || rule === "now-settable");
    if (!isEffect) return changes.add(rule, path, message, symbols, details);
    cause.effects.push(...symbols);
    return cause;
  };

  if (!now.settable) {
    const change = add(
      "now-computed",
      "Can no longer be set.",
      symbolsOf(members, "property", "input", "put", "reset"),
      {
        example: inputExample(was, undefined),
        override: now.leaf === "object" || now.leaf === "untyped" ? null : { path, settable: true },
      },
    );
    const readsAlike = sameType(was.outputType, now.outputType);
    (readsAlike ? change.writes : change.symbols).push(...symbolsOf(members, "reference"));
    change.effects.push(...classMembers(pair, "internalValue"));
    return change;
  }
  if (now.required && (!was.required || losesReset)) {
    const message = was.required
      ? "Can no longer be reset."
      : `Was ${was.settable ? "optional" : "computed"} and is now required.`;
    const change = add("now-required", message, symbolsOf(members, "reset"), { example: inputExample(undefined, now) });
    requireField(change, modules, owners, was.name);
    if (!was.struct) change.symbols.push(...typesBelow(modules.was, was, path));
    change.effects.push(...symbolsOf(members), ...classMembers(pair, "internalValue"));
    return change;
  }
  if (!was.settable) {
    const sameValue = !was.struct || !now.struct || sameType(was.struct.valueType, now.struct.valueType);
    if (sameType(was.outputType, now.outputType) && sameValue && (was.struct || was.outputType.kind !== "local"))
      return add("now-settable", "Was computed and can now be set.", []);
    const [before, after] = [was, now].map((field) =>
      sameValue ? field.outputType : (field.struct as StructPlan).valueType,
    );
    const read = `${ownerName(pair)}.${was.name}${sameValue ? "" : `${was.layers.length > 0 ? ".get(0)" : ""}.internalValue`}`;
    const [from, to] = [before, after].map((type) => typeText(type ?? was.outputType)) as [string, string];
    const symbols = sameValue
      ? [...symbolsOf(members), ...typesBelow(modules.was, was, path)]
      : classMembers(pair, "internalValue");
    const what = sameValue ? "it reads as" : "its `internalValue` is";
    return add("reference-changed", `Can now be set, so ${what} ${code(to)} and not ${code(from)}.`, symbols, {
      example: { before: `${read}; // ${from}`, after: `${read}; // ${to}` },
    });
  }
  if (owners.was === modules.was.config || owners.was === modules.was.identity?.struct || was.alias)
    return add("now-optional", "Was required and is now optional.", []);
  const type = typeText(was.inputType);
  const change = add("may-be-undefined", "Was required and is now optional.", [], {
    example: { before: `input.${was.name}; // ${type}`, after: `input.${now.name}; // ${type} | undefined` },
  });
  change.reads.push(...symbolsOf(members, "property"));
  return change;
}

export function requireField(
  change: Change,
  modules: Pair<ElementModule>,
  owners: Pair<StructPlan>,
  property: string,
): void {
  const { namespace } = modules.was;
  change.needs.push({ struct: `${namespace}.${owners.was.name}`, property });
  change.effects.push(`${namespace}.${owners.was.name}.${property}`);
  if (owners.was === modules.was.config)
    change.effects.push(`${namespace}.${classOf(modules.was, owners.was)}.constructor`);
}

function compareFlags(pair: FieldPair, outer: Causes, changes: Changes): Causes {
  const { was, now, path } = pair;
  const gains = (flag: "sensitive" | "writeOnly"): boolean =>
    now.source.kind === "attribute" && now.source[flag] && !(was.source.kind === "attribute" && was.source[flag]);
  const sensitive = !outer.sensitive && gains("sensitive");
  const writeOnly = !outer.writeOnly && gains("writeOnly");
  if (sensitive) changes.add("now-sensitive", path, "Now sensitive.", symbolsOf(oldMembers(pair), "reference"));
  if (writeOnly) changes.add("now-write-only", path, "Now write-only.", symbolsOf(oldMembers(pair), "reference"));
  const deprecated =
    outer.deprecated ||
    changes.addDeprecation(path, documentationOf(was.source), documentationOf(now.source), () =>
      symbolsOf(oldMembers(pair)),
    ) !== undefined;
  return { deprecated, sensitive: sensitive || outer.sensitive, writeOnly: writeOnly || outer.writeOnly };
}
