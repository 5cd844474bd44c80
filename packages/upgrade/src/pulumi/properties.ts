import { isInput, type NestedType, type Property } from "@gen-bindings/pulumi";
import type { Changes } from "../compare/changes";
import type { Pair } from "../compare/fields";
import { code } from "../text";

/** What holds of an enclosing property. The same change further in is only an effect of it. */
export interface Causes {
  readonly renamed: boolean;
  readonly deprecated: boolean;
  readonly secret?: boolean;
  /** A program could not, or cannot now, give a value here. */
  readonly unsettable?: boolean;
}

interface PropertyPair extends Pair<Property> {
  readonly path: string;
  readonly types: Pair<NestedType | undefined>;
}

const SAMPLES = { string: '"..."', number: "1", boolean: "true", any: "..." } as const;

/** How a property is given. An undefined one is left out. */
export function usage(property: Property | undefined): string {
  if (!property) return "{ ... }";
  const value = property.wrappers.reduceRight<string>(
    (inner, wrapper) => (wrapper === "map" ? `{ key: ${inner} }` : `[${inner}]`),
    typeof property.leaf === "string" ? SAMPLES[property.leaf] : "{ ... }",
  );
  return `{ ${property.name}: ${value}, ... }`;
}

function typeText({ wrappers, leaf }: Property): string {
  return wrappers.reduceRight<string>(
    (inner, wrapper) => `${wrapper}(${inner})`,
    typeof leaf === "string" ? leaf : "object",
  );
}

/** Compares one property but for what is inside it. Gives the causes for its inner properties. */
export function compareProperty(pair: PropertyPair, outer: Causes, changes: Changes): Causes {
  const { was, now, path } = pair;
  const renamed = compareShapeAndNames(pair, outer.renamed, changes);
  comparePresence(pair, outer, changes);
  const secret = !outer.secret && now.secret && !was.secret;
  if (now.writeOnly && !was.writeOnly) changes.add("now-write-only", path, "Now write-only, and a secret.");
  else if (secret)
    changes.add("now-sensitive", path, "Now a secret.", [], {
      remedy: "Expect what derives from it to be secret too.",
    });
  return {
    renamed,
    deprecated: outer.deprecated || changes.addDeprecation(path, was, now, () => []) !== undefined,
    secret: outer.secret || secret,
    unsettable: outer.unsettable || !isInput(was) || !isInput(now),
  };
}

/** Tells whether the property's type has another name, which those inside it then have too. */
function compareShapeAndNames(
  { was, now, path, types }: PropertyPair,
  ownerRenamed: boolean,
  changes: Changes,
): boolean {
  const [from, to] = [types.was?.className, types.now?.className];
  const typeRename = from && to && from !== to && !ownerRenamed ? `Its type ${code(from)} is now ${code(to)}.` : "";
  const rename = was.name === now.name ? "" : `${code(was.name)} is now ${code(now.name)}.`;
  const [before, after] = [typeText(was), typeText(now)];
  const example = (): { before: string; after: string } => ({ before: usage(was), after: usage(now) });
  const withRenames = (message: string): string => [message, rename, typeRename].filter(Boolean).join(" ");
  const andName = rename && " Use the new name: Pulumi ignores the old one.";
  if (before === "object" && after === "array(object)") {
    changes.add("block-to-list", path, withRenames("Was one object and is now a list of them."), [], {
      example: example(),
      remedy: `Put the value in a list, and read its first item.${andName}`,
    });
  } else if (before === "array(object)" && after === "object") {
    changes.add("list-to-block", path, withRenames("Was a list of objects and is now one."), [], {
      example: example(),
      remedy: `Give the one object without a list, and read it without an index.${andName}`,
    });
  } else if (before !== after) {
    changes.add("type-changed", path, withRenames(`Was ${code(before)} and is now ${code(after)}.`), [], {
      example: example(),
    });
  } else if (rename) {
    changes.add("member-renamed", path, withRenames(""), [], { example: example() });
  } else if (typeRename) {
    changes.add("type-renamed", path, typeRename, [], {
      example: { before: `types.output.${from}`, after: `types.output.${to}` },
    });
  }
  return from !== to;
}

function comparePresence({ was, now, path }: PropertyPair, { unsettable }: Causes, changes: Changes): void {
  const isSettable = !unsettable;
  if (isSettable && isInput(was) && !isInput(now)) {
    changes.add("now-computed", path, "Can no longer be set.", [], {
      example: { before: usage(was), after: usage(undefined) },
    });
  } else if (isSettable && now.input === "required" && was.input !== "required") {
    changes.add("now-required", path, `Was ${isInput(was) ? "optional" : "computed"} and is now required.`, [], {
      example: { before: usage(undefined), after: usage(now) },
      remedy: "Give it a value.",
    });
  } else if (was.present && !now.present) {
    changes.add("may-be-undefined", path, "Its output always had a value, and now may have none.", [], {
      remedy: "Allow for a missing value where you read it. Code that only sets it needs no change.",
    });
  } else if (isSettable && was.input !== now.input) {
    if (isInput(was)) changes.add("now-optional", path, "Was required and is now optional.");
    else changes.add("now-settable", path, "Was computed and can now be set.");
  }
}
