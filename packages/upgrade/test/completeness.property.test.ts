import { type ApiMember, declarationsOf, type Plan, planBindings } from "@gen-bindings/generator";
import { parseSchema } from "@gen-bindings/schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { comparePlans, isBreaking } from "../src";
import { typeText } from "../src/compare/shapes";
import { block, nested, schema } from "./schemas";

// The comparison walks fields. This checks it against the members that are printed from them.

const flags = fc.constantFrom(
  { optional: true },
  { required: true },
  { computed: true },
  { optional: true, computed: true },
);
const types = fc.constantFrom<unknown>(
  ...[
    "string",
    "bool",
    "dynamic",
    ["list", "string"],
    ["set", "string"],
    ["map", "bool"],
    ["list", ["map", ["list", "number"]]],
  ],
  ...[
    ["object", { a: "string" }],
    ["list", ["object", { a: "bool", b: ["object", { c: "string" }] }]],
  ],
);
const names = fc.constantFrom("a", "b", "a_input", "a_list", "reset_a", "x1_y", "x1y", "build");
const attribute = fc.tuple(types, flags).map(([type, flag]) => ({ type, ...flag }));
const fieldsOf = (field: fc.Arbitrary<object>) => fc.dictionary(names, field, { maxKeys: 3, noNullPrototype: true });
const nestings = fc.constantFrom("single", "list", "set", "map");
const field = (depth: number): fc.Arbitrary<object> =>
  depth === 0
    ? attribute
    : fc.oneof(
        attribute,
        fc.tuple(nestings, fieldsOf(attribute), flags).map((parts) => nested(...parts)),
        fc
          .tuple(nestings, fieldsOf(field(depth - 1)), fc.constantFrom({}, { max_items: 1 }, { min_items: 1 }))
          .map((parts) => block(...parts)),
      );
const resources = fc.dictionary(fc.constantFrom("acme_t", "acme_t_a", "acme_t_b"), fieldsOf(field(2)), { minKeys: 1 });
/** The second version keeps most of the first. */
const versions = fc.tuple(resources, resources).map(([old, changes]) => [
  old,
  Object.fromEntries(
    Object.keys({ ...old, ...changes })
      .sort()
      .map((type) => [type, { ...old[type], ...changes[type] }]),
  ),
]);

function planOf(elements: any): Plan {
  const [parsed] = parseSchema(schema(elements), "schema").providers;
  return planBindings({
    name: "acme",
    source: "acme",
    version: undefined,
    constraint: undefined,
    origin: "file",
    schema: parsed as never,
  });
}

function surface({ modules, runtime }: Plan): Map<string, string> {
  const list = (parameters: readonly any[]) => parameters.map(({ type }) => typeText(type)).join();
  const signature = (member: ApiMember) =>
    member.kind === "method"
      ? `(${list(member.parameters)}) ${member.returns && typeText(member.returns)}`
      : typeText(member.type);
  const members = new Map<string, string>();
  for (const module of modules) {
    for (const type of declarationsOf(module, runtime)) {
      const owner = `${module.namespace}.${type.name}`;
      members.set(owner, type.kind);
      for (const member of type.kind === "class" ? type.members : type.properties) {
        members.set(`${owner}.${member.name}`, signature(member));
        const kind =
          member.kind === "property" &&
          (type.kind === "struct" ? member.optional && "optional" : member.writeType && "setter");
        if (kind) members.set(`${owner}.${member.name}.${kind}`, "");
      }
    }
  }
  return members;
}

test("each member that is gone or has another type belongs to a breaking change", () => {
  const property = fc.property(versions, ([old, next]) => {
    const [was, now] = [planOf(old), planOf(next)];
    const claimed = comparePlans(was, now)
      .filter(({ finding }) => isBreaking(finding))
      .flatMap(({ symbols, writes, effects }) => [...symbols, ...writes, ...effects]);
    const after = surface(now);
    const broken = [...surface(was)].filter(([symbol, type]) => after.get(symbol) !== type).map(([symbol]) => symbol);
    expect(broken.filter((symbol) => !claimed.some((claim) => `${symbol}.`.startsWith(`${claim}.`)))).toEqual([]);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

test("any schema against itself gives nothing", () => {
  const property = fc.property(resources, (elements) => comparePlans(planOf(elements), planOf(elements)).length === 0);
  fc.assert(property, { seed: 5, numRuns: 200 });
});
