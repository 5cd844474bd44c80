import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "@gen-bindings/lab";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseSchema, readOutline, writeOutline } from "../src";
import { parseWithoutRepeats } from "../src/repeats";

const withResources = (resources) => ({
  format_version: "1.0",
  provider_schemas: { "registry.terraform.io/acme/shop": { resource_schemas: resources } },
});
const withBlock = (block) => withResources({ shop_cart: { version: 0, block } });
const withType = (type) => withBlock({ attributes: { size: { type, optional: true } } });
const nest = (levels, wrap, innermost) => Array.from({ length: levels }).reduce(wrap, innermost);
const parseBytes = (value) =>
  parseSchema(Buffer.from(typeof value === "string" ? value : JSON.stringify(value)), "in.json");

describe("a file as people save it", () => {
  const document = withBlock({
    attributes: { note: { type: "string", optional: true, description: 'Größe {"€"} 😀' } },
  });
  const line = JSON.stringify(document);
  const indented = JSON.stringify(document, undefined, 2);
  const utf16 = (text) => Buffer.from(text, "utf16le");
  const wrapped = (text) =>
    `[command]/bin/terraform-bin providers schema -json\n${text}\n::debug::Terraform exited with code 0.\n::debug::stdout: ${line}%0A\n`;

  test.each(
    Object.entries({
      plain: line,
      "byte-order mark": `\uFEFF${line}`,
      "UTF-16 with CRLF": utf16(`\uFEFF${indented.replaceAll("\n", "\r\n")}\r\n`),
      "UTF-16 without a mark": utf16(line),
      "big-endian UTF-16": utf16(`\uFEFF${line}`).swap16(),
      indented,
      gzipped: gzipSync(line),
      "gzipped UTF-16": gzipSync(utf16(`\uFEFF${line}`)),
      "log lines": wrapped(line),
      "log lines and CRLF around indented text": wrapped(indented).replaceAll("\n", "\r\n"),
      "format 0.1": line.replace('"1.0"', '"0.1"').replace("registry.terraform.io/", ""),
      "format 0.2": line.replace('"1.0"', '"0.2"'),
      "unknown keys": line.replace('"1.0"', '"1.7","news":[1]').replace('"optional"', '"novel":{},"optional"'),
    }),
  )("%s", (_name, content) => {
    const [provider] = parseSchema(Buffer.from(content)).providers;
    expect(provider).toEqual(parseSchema(document).providers[0]);
    expect(provider.resources.get("shop_cart").fields[0].description).toBe('Größe {"€"} 😀');
  });
});

test.each([
  ["", "in.json is empty"],
  [JSON.stringify(withType("string")).slice(0, -9), "in.json is cut off"],
  ['{\n  "a": 1,,\n  "b": 2\n}', "not valid JSON at line 2"],
  [`${JSON.stringify(withType("string"))}\n${JSON.stringify(withType("number"))}`, "not valid JSON at line 2"],
  ["PK\u0003\u0004", "saved Terraform plan"],
  [[], "must be a JSON object"],
  [{ format_version: "1.0" }, "holds no providers"],
  [{ version: 4, lineage: "a", resources: [] }, "Terraform state"],
  [{ format_version: "1.2", planned_values: {} }, "Terraform plan"],
  [{ ...withType("string"), format_version: "2.0" }, '"2.0" is newer'],
  [withType("decimal"), 'resource_schemas > shop_cart > size: unknown type "decimal"'],
  [withType(["list"]), "size: the type is missing"],
  [withType(["list", "string", "map", "bool"]), "size: the list type is malformed"],
  [
    withBlock({ attributes: { size: { type: "string" } } }),
    "size: the attribute is not required, optional or computed",
  ],
  [withBlock({ block_types: { tax: { nesting_mode: "invalid" } } }), 'tax: unknown nesting_mode "invalid"'],
  [withResources({ "shop_../../x": {} }), "shop_../../x: a type's name may only have"],
  [{ provider_schemas: { "a/b/../c": {} } }, "not a provider address"],
  [{ ...withType("string"), provider_versions: { "registry.terraform.io/acme/shop": "1 */" } }, "is not a version"],
  [withType(nest(70, (type) => ["list", type], "string")), "deeper than the limit of 64"],
  [
    withBlock(nest(70, (block) => ({ block_types: { in: { nesting_mode: "list", block } } }), {})),
    "deeper than the limit",
  ],
])("bad input %#: names the place and a remedy", (input, message) => {
  const failure = {
    code: "invalid-schema",
    message: expect.stringContaining(message),
    remedy: expect.stringMatching(/\w/),
  };
  expect(() => parseBytes(input)).toThrow(expect.objectContaining(failure));
});

test("a gzip file that is cut off or that inflates past the limit is refused", () => {
  expect(() => parseSchema(gzipSync("{}".padEnd(999)).subarray(0, 20))).toThrow("cut-off gzip");
  const member = gzipSync(Buffer.alloc(1 << 24));
  expect(() => parseSchema(Buffer.concat(Array(26).fill(member)))).toThrow("larger than the limit of 400 MiB");
});

test("equal shapes are one object", () => {
  const block = () => ({ attributes: { size: { type: ["list", "number"], optional: true } } });
  const { resources } = parseSchema(withResources({ shop_a: { block: block() }, shop_b: { block: block() } }))
    .providers[0];
  expect(resources.get("shop_a")).toBe(resources.get("shop_b"));
});

test("cutting repeated blocks out of the text changes nothing", () => {
  const name = fc.constantFrom("block", "attributes", "rule", "é");
  const description = fc.constantFrom('"block":{"attributes"', "}\\", "ü{".repeat(220), "x".repeat(400));
  const attributes = fc.dictionary(
    name.map((key) => `${key}_a`),
    fc.record({ type: fc.constant("string"), description, optional: fc.constant(true) }),
  );
  const sorted = (entries) => Object.fromEntries(Object.entries(entries).sort(([a], [b]) => (a < b ? -1 : 1)));
  const { block } = fc.letrec((tie) => ({
    block: fc.record({
      attributes: fc.oneof({ arbitrary: attributes.map(sorted), weight: 20 }, { arbitrary: attributes, weight: 1 }),
      block_types: fc.oneof(
        { maxDepth: 3 },
        fc.constant({}),
        fc.dictionary(name, fc.record({ nesting_mode: fc.constant("list"), block: tie("block") })),
      ),
    }),
  }));
  let cut = 0;
  fc.assert(
    fc.property(block, block, (a, b) => {
      const text = JSON.stringify(withResources({ block: { block: a }, shop_b: { block: b }, shop_c: { block: a } }));
      cut += parseWithoutRepeats(Buffer.from(text))?.pieces.length ?? 0;
      expect(parseSchema(Buffer.from(text))).toEqual(parseSchema(JSON.parse(text)));
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(cut).toBeGreaterThan(60);
});

describe("an outline", () => {
  test("gives back the schema, which here has no descriptions", () => {
    const [provider] = parseSchema(readFileSync(join(ROOT, "schemas", "upcloud-5.10.0.json"))).providers;
    expect(readOutline(writeOutline(provider), "outline")).toEqual(provider);
  });

  test("of format 1 opens", () => {
    const rows = [["string"], ["attribute", "pin", 0, "required", 2], ["shape", [1], 1], ["shape", [], 0]];
    const empty = {
      dataSources: [],
      ephemeralResources: [],
      actions: [],
      listResources: [],
      identities: [],
      functions: [],
    };
    const text = JSON.stringify({
      formatVersion: 1,
      address: "a.b/c/d",
      config: 3,
      resources: [["d_x", 2]],
      ...empty,
      rows,
    });
    expect(readOutline(text, "outline").resources.get("d_x")).toMatchObject({
      deprecation: "",
      fields: [{ name: "pin", type: { kind: "string" }, presence: "required", sensitive: true, writeOnly: false }],
    });
    expect(() => readOutline(text.replace('"formatVersion":1', '"formatVersion":2'), "outline")).toThrow(
      "newer release",
    );
    expect(() => readOutline(text.slice(0, -5), "outline")).toThrow("damaged");
  });
});
