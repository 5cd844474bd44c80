import { CDK_RUNTIMES, compileUnder, needs, sweep, TERRAFORM } from "@gen-bindings/lab";
import fc from "fast-check";
import { expect, test } from "vitest";
import { schemaFile } from "./schemas";

// Few words, so that names meet each other, the helpers' names and the runtime's.
const WORDS = `a b a1 1a 2 x2y list map config input reset put get set output reference struct index provider data class
  default constructor prototype value type name id fqn node count for each to string resolve internal with dynamic
  content lifecycle equals build self`.split(/\s+/);
const blockName = fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 2 }).map((words) => words.join("_"));
// Terraform checks the names of blocks, and not those of attributes.
const oddName = fc.constantFrom(
  "ETag",
  "eTag",
  "odd-name",
  "a.b",
  "a b",
  "_a",
  "a_",
  "a__b",
  "toString",
  "it's",
  "größe",
);
const attributeName = fc.oneof({ weight: 5, arbitrary: blockName }, oddName);
const some = <Value>(name: fc.Arbitrary<string>, value: fc.Arbitrary<Value>, maxKeys: number) =>
  fc.dictionary(name, value, { maxKeys, noNullPrototype: true });

const primitive = fc.constantFrom("string", "number", "bool");
const description = fc.constantFrom(undefined, "*/ `${x}` \\u", "@internal\n@deprecated", "a\u2028b");
const presence = fc.constantFrom(
  { required: true },
  { optional: true },
  { optional: true, computed: true },
  { computed: true },
);

function type(depth: number): fc.Arbitrary<unknown> {
  if (depth === 0) return primitive;
  const inner = type(depth - 1);
  return fc.oneof(
    { weight: 3, arbitrary: primitive },
    { weight: 4, arbitrary: fc.tuple(fc.constantFrom("list", "set", "map"), inner) },
    { weight: 2, arbitrary: fc.tuple(fc.constant("object"), some(attributeName, inner, 3)) },
    fc.tuple(fc.constantFrom("list", "map"), fc.constant("dynamic")),
    fc.tuple(fc.constant("tuple"), fc.array(primitive, { maxLength: 2 })),
  );
}

function attributes(depth: number): fc.Arbitrary<Record<string, object>> {
  const plain = fc.record({ type: fc.oneof({ weight: 9, arbitrary: type(4) }, fc.constant("dynamic")), description });
  const nesting_mode = fc.constantFrom("single", "list", "set", "map");
  const typed =
    depth === 0
      ? plain
      : fc.oneof(
          plain,
          plain,
          fc.record({ nested_type: fc.record({ nesting_mode, attributes: attributes(depth - 1) }) }),
        );
  return some(
    attributeName,
    fc.tuple(typed, presence).map(([form, flags]) => ({ ...form, ...flags })),
    5,
  );
}

function block(depth: number): fc.Arbitrary<object> {
  const nesting = fc.constantFrom<object>(
    ...["single", "group", "list", "set", "map"].map((nesting_mode) => ({ nesting_mode })),
    ...["list", "set"].map((nesting_mode) => ({ nesting_mode, max_items: 1 })),
    { nesting_mode: "list", min_items: 2 },
    { nesting_mode: "single", min_items: 1, max_items: 1 },
  );
  // No syntax can write a block named `dynamic`.
  const name = blockName.filter((word) => word !== "dynamic");
  const blocks =
    depth === 0
      ? fc.constant({})
      : some(
          name,
          fc.tuple(nesting, block(depth - 1)).map(([mode, block]) => ({ ...mode, block })),
          3,
        );
  return fc.tuple(attributes(2), blocks).map(([attributes, blocks]) => ({
    attributes,
    block_types: Object.fromEntries(Object.entries(blocks).filter(([name]) => !Object.hasOwn(attributes, name))),
  }));
}

const section = (minKeys: number) =>
  fc.dictionary(
    blockName.map((name) => `acme_${name}`),
    fc.record({ block: block(2) }),
    { minKeys, maxKeys: minKeys + 2 },
  );
const provider = fc.record({
  resource_schemas: section(8),
  data_source_schemas: section(3),
  ephemeral_resource_schemas: section(2),
});

// Shrinking would start the compilers hundreds of times. A failure names its resource and field instead.
const settings = { numRuns: Number(process.env.PROPERTY_RUNS ?? 2), endOnFailure: true };

test.for(CDK_RUNTIMES)(
  "random schemas compile for %s, and their values and references are right",
  async (runtime, context) => {
    needs(context, TERRAFORM);
    const property = fc.asyncProperty(provider, async (schema) => {
      const file = schemaFile(schema);
      expect(await compileUnder("ts7-esm", file, runtime)).toMatchObject({ status: 0, stdout: "" });
      expect(await sweep(file, { runtime })).toMatchObject({ faults: [], untyped: [] });
    });
    await fc.assert(property, { ...settings, seed: runtime === "cdktf" ? 21 : 24 });
  },
);

test("jsii accepts the bindings of a random schema", async () => {
  const property = fc.asyncProperty(provider, async (schema) => {
    const { status, stdout, stderr } = await compileUnder("jsii", schemaFile(schema), "cdktf");
    expect(status, stdout + stderr).toBe(0);
  });
  await fc.assert(property, { ...settings, numRuns: Math.ceil(settings.numRuns / 2), seed: 5 });
});
