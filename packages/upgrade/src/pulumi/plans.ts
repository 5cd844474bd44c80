import { type Body, exportedNames, isInput, type Layout, type Owner, type PulumiPlan } from "@gen-bindings/pulumi";
import { Changes } from "../compare/changes";
import type { Pair } from "../compare/fields";
import type { Finding } from "../findings";
import { code } from "../text";
import { type Causes, compareProperty, usage } from "./properties";

// Past this, an element repeats a few shapes thousands of times, and each is compared where it first occurs.
const MOST_TYPES_COMPARED_APART = 200;

/** Everything that differs between the APIs of two Pulumi SDKs. Parts are paired by their names in the schema. */
export function comparePulumiPlans(was: PulumiPlan, now: PulumiPlan, takes: (type: string) => boolean): Finding[] {
  const changes = new Changes();
  const [before, after] = [ownersOf(was, takes), ownersOf(now, takes)];
  const names = { was: exportedNames(was), now: exportedNames(now) };
  if (was.name !== now.name) {
    changes.add("module-renamed", "provider", `The package ${code(was.name)} is now ${code(now.name)}.`);
  }
  for (const [path, owner] of before) {
    const next = after.get(path);
    if (!next) {
      changes.add("element-removed", path, `The ${nounOf(owner)} is gone.`);
      continue;
    }
    const owners = { was: owner, now: next };
    const renamed = compareToken(owners, path, changes);
    for (const language of renamed ? [] : (["typescript", "python"] as const)) {
      compareExports({ was: names.was[language](owner), now: names.now[language](next) }, language, path, changes);
    }
    compareArity(owners, path, changes);
    const deprecated = changes.addDeprecation(path, owner.layout, next.layout, () => []) !== undefined;
    const compared = owner.types.length > MOST_TYPES_COMPARED_APART ? new Map<Layout, Layout>() : undefined;
    compareBodies(owners, path, { renamed, deprecated }, changes, compared);
  }
  for (const [path, owner] of after) if (!before.has(path)) changes.add("element-added", path, `New ${nounOf(owner)}.`);
  return changes.all.map(({ finding }) => finding);
}

function ownersOf(plan: PulumiPlan, takes: (type: string) => boolean): Map<string, Owner> {
  const owners = [...plan.resources, ...plan.functions].filter((owner) => takes(owner.terraformName));
  return new Map(
    [plan.provider, ...owners].map((owner) => [
      (owner.kind === "function" ? "data." : "") + owner.terraformName,
      owner,
    ]),
  );
}

function nounOf({ kind }: Owner): string {
  return kind === "function" ? "data source" : kind;
}

function compareToken({ was, now }: Pair<Owner>, path: string, changes: Changes): boolean {
  if (was.name === now.name) return false;
  const alias =
    was.kind === "resource" ? `, and give existing resources the alias ${code(`{ type: "${was.token}" }`)}` : "";
  changes.add("type-renamed", path, `${code(was.name)} is now ${code(now.name)}, in its token too.`, [], {
    remedy: `Use the new name${alias}.`,
    example: { before: `sdk.${was.name}`, after: `sdk.${now.name}` },
  });
  return true;
}

function compareExports(names: Pair<readonly string[]>, language: string, path: string, changes: Changes): void {
  const moves = names.was.flatMap((name, at) =>
    name === names.now[at] ? [] : `${code(name)} is now ${code(names.now[at] ?? "")}`,
  );
  if (moves.length === 0) return;
  const isPython = language === "python";
  changes.add(isPython ? "name-changed-in-language" : "type-renamed", path, `${moves.join(", and ")}.`, [], {
    languages: isPython ? [language] : [language, "javascript"],
  });
}

/** A function without inputs takes its options first. Losing the last input is a finding already. */
function compareArity({ was, now }: Pair<Owner>, path: string, changes: Changes): void {
  if (was.kind !== "function" || was.layout.properties.some(isInput) || !now.layout.properties.some(isInput)) return;
  changes.add("function-changed", path, "Now takes arguments before its options.", [], {
    languages: ["typescript", "javascript"],
    example: { before: `${was.name}(options)`, after: `${now.name}({ ... }, options)` },
  });
}

function compareBodies(
  bodies: Pair<Body>,
  ownerPath: string,
  outer: Causes,
  changes: Changes,
  compared: Map<Layout, Layout> | undefined,
): void {
  if (compared?.get(bodies.was.layout) === bodies.now.layout) return;
  compared?.set(bodies.was.layout, bodies.now.layout);
  const rest = new Map(bodies.now.layout.properties.map((property, at) => [property.terraformName, { property, at }]));
  bodies.was.layout.properties.forEach((was, at) => {
    const path = `${ownerPath}.${was.terraformName}`;
    const partner = rest.get(was.terraformName);
    rest.delete(was.terraformName);
    if (!partner) {
      const example = isInput(was) ? { before: usage(was), after: usage(undefined) } : null;
      const isRenamedId = was.terraformName === "id" && was.name !== "id";
      const remedy = isRenamedId ? { remedy: "Stop setting it, and read the resource's own `id`." } : {};
      changes.add("field-removed", path, `${code(was.name)} is gone.`, [], { example, ...remedy });
      return;
    }
    const types = { was: bodies.was.children[at], now: bodies.now.children[partner.at] };
    const causes = compareProperty({ was, now: partner.property, types, path }, outer, changes);
    if (types.was && types.now) compareBodies({ was: types.was, now: types.now }, path, causes, changes, compared);
  });
  for (const [name, { property }] of rest) {
    const path = `${ownerPath}.${name}`;
    if (property.input === "required" && !outer.unsettable) {
      const example = { before: usage(undefined), after: usage(property) };
      changes.add("required-field-added", path, `New required input ${code(property.name)}.`, [], { example });
    } else {
      const noun = isInput(property) && !outer.unsettable ? "optional input" : "output";
      changes.add("field-added", path, `New ${noun} ${code(property.name)}.`);
    }
  }
}
