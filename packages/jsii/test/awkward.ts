import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FIXTURES, scratchFolder } from "@gen-bindings/lab";
import { mergedCases } from "../../generator/test/conformance/schemas";

const text = (more = {}) => ({ type: "string", optional: true, ...more });
const resource = (attributes: object, block_types = {}) => ({ block: { attributes, block_types } });
const single = { nesting_mode: "list", max_items: 1, block: { attributes: { size: text() } } };

/** Each would end a comment or start a tag somewhere, as it is or once Markdown has decoded it. */
const DESCRIPTIONS = [
  "Ends */ int broken; /* here.\n\nAnd */ int broken; /* in the remarks.",
  "Entities: &#42;&#47; int broken;\n\nMore &#42;&#47; int broken; &#13;int broken; &#8232;int broken; &#92;uZZZZ",
  "A path C:\\users\\new.\n\nAnd \\u002a\\u002f int broken; {@link x} */ int broken;",
  "Next line\u0085int broken; and a bell \u0007, half a pair \ud83d, </summary> and %s.",
  "Tags.\n\n@deprecated is only a word here\n\n```ts\nconst sample = 1;\n```",
];

/** Names and texts at which pacmak's own Java or C# does not compile. */
const AWKWARD = {
  ...Object.fromEntries(
    ["builder", "override", "deprecated", "native", "system", "amazon", "constructs", "hashi_corp", "io", "com_1"].map(
      (name) => [`acme_${name}`, resource({ old: text({ deprecated: true }), on: { type: "bool", optional: true } })],
    ),
  ),
  acme_wide: resource(Object.fromEntries(Array.from({ length: 260 }, (_, index) => [`field${index}`, text()]))),
  acme_clashes: resource(
    {
      ...Object.fromEntries(
        [
          "default",
          "default_value",
          "a_b_c",
          "a_bc",
          "com",
          "amazon",
          "memberwise_clone",
          "is_construct",
          "clashes",
          "wait",
          "finalize",
        ].map((name) => [name, text()]),
      ),
      java: { type: "string", required: true },
      names: { type: ["list", "string"], optional: true },
    },
    { top_up: single, topup: single },
  ),
  [`acme_${"very_long_".repeat(26)}name`]: resource({}, { first: single, second: single }),
  acme_texts: resource(
    Object.fromEntries(
      DESCRIPTIONS.flatMap((description, index) => [
        [`text${index}`, text({ description })],
        [`old${index}`, text({ deprecated: true, deprecation_message: description })],
      ]),
    ),
  ),
};

/** All of fixtures/cases and those above as `acme`, beside providers with awkward names. */
export function awkwardSchema() {
  const schema = JSON.parse(readFileSync(mergedCases(undefined, AWKWARD), "utf8"));
  const [acme] = Object.values<{ functions: object }>(schema.provider_schemas);
  const echo = { return_type: "string", parameters: [{ name: "software", type: "string" }] };
  Object.assign(acme.functions, { echo });
  for (const name of ["http", "google-beta"]) {
    schema.provider_schemas[`registry.terraform.io/hashicorp/${name}`] = { provider: resource({ region: text() }) };
  }
  return join(scratchFolder({ "schema.json": schema }), "schema.json");
}

export function program(path: string, runtime = "cdktf") {
  const source = readFileSync(join(FIXTURES, "languages", path), "utf8");
  return runtime === "cdktf" ? source : source.replaceAll("com.hashicorp.cdktf", "io.cdktn.cdktn");
}
