import type { RuleId } from "../src";
import { block, body, computed, nested, one, optional, required, schema, section, thing } from "./schemas";

export interface RuleCase {
  /** All the rules that must fire, the one that the case is about first. */
  rules: RuleId[];
  old: object;
  new: object;
  /** TypeScript that compiles against the old bindings, with `acme`, `t` (a Thing), `make(config)` and `provider`. */
  program: string;
  /** For a rule that spares TypeScript: a Python call, as the function and its keywords. */
  python?: [file: string, owner: string, name: string, keyword?: string];
  newRuntime?: "cdktn";
}

const size = { size: optional() };
const change = (rules: RuleId | RuleId[], was: object, now: object, program: string): RuleCase => ({
  rules: [rules].flat(),
  old: thing(was),
  new: thing(now),
  program,
});
const extras = (rules: RuleId | RuleId[], was: object, now: object, program: string): RuleCase => ({
  ...change(rules, {}, {}, program),
  old: thing({}, was),
  new: thing({}, now),
});
const functions = (parameters: object[], more = {}) => ({
  functions: { parse: { return_type: "string", parameters, ...more } },
});
const text = { name: "text", type: "string" };
const identity = (attributes: object) => ({ resource_identity_schemas: { acme_thing: { version: 0, attributes } } });
const region = { region: { type: "string", optional_for_import: true } };
const object = ["object", { a: "string", b: ["object", { c: "string" }] }];

export const RULE_CASES: RuleCase[] = [
  {
    ...change("runtime-changed", {}, {}, 'export const r: import("cdktf").TerraformResource = t;'),
    newRuntime: "cdktn",
  },
  extras("element-removed", { data_source_schemas: section({ acme_zone: size }) }, {}, "acme.dataAcmeZone;"),
  extras("element-removed", { ephemeral_resource_schemas: section({ acme_key: size }) }, {}, "acme.ephemeralAcmeKey;"),
  extras("element-removed", { action_schemas: section({ acme_stop: size }) }, {}, "acme.actionAcmeStop;"),
  extras("element-removed", { list_resource_schemas: section({ acme_thing: size }) }, {}, "acme.listAcmeThing;"),
  change("field-removed", { plan: one({ disk: one(size) }) }, {}, "make({ plan: {} });"),
  extras(
    "field-removed",
    { provider: { block: body(size) } },
    {},
    'new acme.provider.AcmeProvider(scope, "", { size: "" });',
  ),
  extras(
    "field-removed",
    identity(region),
    identity({}),
    "export const r = (i: acme.thing.ThingImportIdentity) => i.region;",
  ),
  change("required-field-added", {}, { zone: required() }, "make({});"),
  change("required-field-added", { plan: one(size) }, { plan: one({ ...size, zone: required() }) }, "t.putPlan({});"),
  change("block-to-list", { plan: one(size) }, { plan: block("list", size) }, "make({ plan: {} });"),
  change("block-to-list", { plan: one(size) }, { plan: nested("set", size) }, "t.plan.size;"),
  change("list-to-block", { plan: block("set", size) }, { plan: block("single", size) }, "t.plan.get(0);"),
  change("wrapping-changed", { plan: one(size) }, { plan: nested("single", size) }, "t.plan.internalValue?.size;"),
  change("type-changed", size, { size: optional("number") }, 'make({ size: "1" });'),
  change("type-changed", size, { size: optional(["list", "string"]) }, 'make({ size: "1" });'),
  change("type-changed", { plan: block("list", size) }, { plan: block("map", size) }, "t.plan.get(0);"),
  change("type-changed", { plan: one(size) }, { plan: optional() }, "t.plan.size;"),
  change("now-required", size, { size: required() }, "make({});"),
  change("now-required", { size: computed() }, { size: required() }, "make({});"),
  change("now-required", { o: optional(object) }, { o: required(object) }, "make({ o: {} });"),
  change("now-computed", size, { size: computed() }, 'make({ size: "" });'),
  change(
    "now-computed",
    { o: nested("list", size) },
    { o: nested("list", { size: computed() }, { computed: true }) },
    "t.putO([]);",
  ),
  change(
    "reference-changed",
    { tags: computed(["map", "string"]) },
    { tags: optional(["map", "string"]) },
    't.tags.lookup("a");',
  ),
  change(
    "reference-changed",
    { o: computed(object) },
    { o: optional(object) },
    "export const v: acme.thing.ThingO | undefined = t.o.internalValue;",
  ),
  change("may-be-undefined", { plan: one({ size: required() }) }, { plan: one(size) }, "t.planInput?.size.length;"),
  change(
    ["member-renamed", "field-added"],
    { a1_b: optional() },
    { a1_b: optional(), a1b: computed() },
    'make({ a1B: "" });',
  ),
  change(["member-renamed", "field-added"], size, { ...size, size_input: computed("number") }, "t.sizeInput?.length;"),
  {
    rules: ["type-renamed", "field-added"],
    old: schema({ acme_thing: {}, acme_thing_link: {} }),
    new: schema({ acme_thing: { link: one(size) }, acme_thing_link: {} }),
    program: "acme.thingLink.ThingLink;",
  },
  {
    rules: ["type-renamed", "element-added"],
    old: schema({ acme_thing: {}, acme_thing_a: { b: one(size) } }),
    new: schema({ acme_thing: {}, acme_thing_a_b: {}, acme_thing_a: { b: one(size) } }),
    program: "acme.thingA.ThingABOutputReference;",
  },
  extras(
    ["module-renamed", "element-added"],
    { data_source_schemas: section({ acme_zone: size }) },
    { data_source_schemas: section({ acme_zone: size, acme_zone_: {} }) },
    'new acme.dataAcmeZone.DataAcmeZone(scope, "").size;',
  ),
  {
    ...change(["name-changed-in-language", "field-added"], size, { ...size, scope: optional() }, "make({});"),
    python: ["thing", "Thing", "__init__", "scope"],
  },
  change(["name-changed-in-language", "field-added"], size, { ...size, set_size: computed() }, 't.size = "";'),
  extras("identity-removed", identity(region), {}, "t.importFromIdentity({});"),
  extras("function-removed", functions([text]), {}, 'provider.functions.parse("");'),
  extras(
    "function-changed",
    functions([text]),
    functions([text, { name: "base", type: "number" }]),
    'provider.functions.parse("");',
  ),
  extras(
    "function-changed",
    functions([]),
    functions([], { return_type: "number" }),
    "provider.functions.parse().length;",
  ),
  {
    ...extras(
      "parameter-renamed",
      functions([text]),
      functions([{ ...text, name: "source" }]),
      'provider.functions.parse("");',
    ),
    python: ["provider_functions", "AcmeProviderFunctions", "parse", "text"],
  },
  change(
    "list-to-set",
    { plan: block("list", size) },
    { plan: block("set", size) },
    "t.putPlan([{}]); t.plan.get(0).size;",
  ),
  change(
    "set-to-list",
    { ids: optional(["set", "string"]) },
    { ids: optional(["list", "string"]) },
    "make({ ids: t.ids });",
  ),
  change(
    "block-to-attribute",
    { plan: block("list", size) },
    { plan: nested("list", size) },
    "t.putPlan([{}]); t.resetPlan();",
  ),
  change(
    "attribute-to-block",
    { plan: nested("single", size) },
    { plan: block("single", size) },
    "t.putPlan({}); t.plan.size;",
  ),
  change(
    "value-changed",
    { pair: optional(["tuple", ["string"]]) },
    { pair: optional(["tuple", ["number"]]) },
    'make({ pair: [""] });',
  ),
  {
    rules: ["value-changed"],
    old: schema({ acme_thing: {}, aws_wafv2_web_acl: { rule: one({ statement: one({ match: one(size) }) }) } }),
    new: schema({ acme_thing: {}, aws_wafv2_web_acl: { rule: one({ statement: one({ match: one({}) }) }) } }),
    program: 'new acme.awsWafv2WebAcl.AwsWafv2WebAcl(scope, "", { rule: { statement: { match: { size: "" } } } });',
  },
  change("deprecated", size, { size: optional("string", { deprecated: true }) }, "t.size;"),
  change("now-sensitive", size, { size: optional("string", { sensitive: true }) }, "t.size;"),
  change("now-write-only", size, { size: optional("string", { write_only: true }) }, "t.size;"),
  change("now-optional", { size: required() }, size, 'make({ size: "" }).size.length;'),
  change("now-settable", { size: computed() }, size, "t.size.length;"),
  extras(
    "function-widened",
    functions([text]),
    functions([{ ...text, is_nullable: true }]),
    'provider.functions.parse("");',
  ),
  extras("element-added", {}, { data_source_schemas: section({ acme_zone: size }) }, "make({});"),
  change("field-added", {}, { plan: one({ zone: required() }) }, "make({});"),
  extras("identity-added", {}, identity(region), "make({});"),
  extras("function-added", {}, functions([text]), "make({});"),
];
