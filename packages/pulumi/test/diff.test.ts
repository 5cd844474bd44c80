import { pulumiLab, TSC_7 } from "@gen-bindings/lab";
import { comparePulumiPlans } from "@gen-bindings/upgrade";
import { expect, test } from "vitest";
import { block, body, computed, optional, planOf, required, sdkOf } from "./schemas";

const compare = (was, now) => comparePulumiPlans(was, now, () => true);
const part = body({ size: optional("number") });
const one = block("list", part, { max_items: 1 });
const many = block("list", part);
const both = { optional: true, computed: true, type: "string" };
const field = (a?: object) => body(a ? { a } : {});
const inner = (a?: object) => body({}, { part: block("single", field(a)) });

/** The rule, the old and the new resource, and code that uses the old one, where `T` is its class and `t` an instance. */
const CASES: [string | null, object, object, string][] = [
  ["block-to-list", body({}, { rule: one }), body({}, { rule: many }), 'new T("t", { rule: { size: 1 } })'],
  ["block-to-list", body({}, { settings: one }), body({}, { settings: many }), "t.settings.apply((s) => s?.size)"],
  ["list-to-block", body({}, { rule: many }), body({}, { rule: one }), "t.rules"],
  [
    "member-renamed",
    body({}, { rule: many }),
    body({ rules: computed() }, { rule: many }),
    'new T("t", { rules: [] })',
  ],
  ["member-renamed", body({ id: both }), body({ id: both, CASE_id: computed() }), 'new T("t", { CASEId: "a" })'],
  ["type-changed", field(optional()), field(optional("number")), 'new T("t", { a: "a" })'],
  ["field-removed", inner(optional()), inner(), "t.part.apply((p) => p?.a)"],
  ["required-field-added", inner(), inner(required()), 'new T("t", { part: {} })'],
  ["now-required", field(optional()), field(required()), 'new T("t")'],
  [
    "now-computed",
    body({ a: optional(), b: optional() }),
    body({ a: computed(), b: optional() }),
    'new T("t", { a: "a" })',
  ],
  ["may-be-undefined", field(required()), field(optional()), "t.a.apply((a) => a.length)"],
  ["may-be-undefined", field(both), field(optional()), "t.a.apply((a) => a.length)"],
  ["now-optional", field(required()), field(both), 'new T("t", { a: t.a }).a.apply((a) => a.length)'],
  ["now-settable", field(computed()), field(both), 'new T("t").a.apply((a) => a.length)'],
  ["now-sensitive", field(optional()), field(optional("string", { sensitive: true })), 'new T("t", { a: t.a })'],
  ["now-write-only", field(optional()), field(optional("string", { write_only: true })), 'new T("t", { a: t.a })'],
  ["deprecated", field(optional()), field(optional("string", { deprecated: true })), 'new T("t", { a: t.a })'],
  ["field-added", field(), body({ name: required() }), 'new T("t")'],
  [null, body({ name: optional() }), body({ name: required() }), 'new T("t")'],
  [null, body({}, { rule: one }), body({}, { rule: block("single", part) }), 'new T("t", { rule: t.rule })'],
];

test("each change gets its rule, and is breaking exactly where the compiler refuses old code", async () => {
  const named = (text: string, index: number) => text.replaceAll("CASE", `case${index}`);
  const side = (at: 1 | 2) =>
    planOf(
      Object.fromEntries(
        CASES.map((row, index) => [`acme_case${index}`, JSON.parse(named(JSON.stringify(row[at]), index))]),
      ),
    );
  const [was, now] = [side(1), side(2)];
  expect(compare(was, side(1))).toEqual([]);
  const findings = compare(was, now);
  const firsts = CASES.map((_, index) => findings.find(({ path }) => path.startsWith(`acme_case${index}.`)));
  expect(firsts.map((finding) => finding?.rule ?? null)).toEqual(CASES.map(([rule]) => rule));
  expect(firsts[0]?.message).toBe("Was one object and is now a list of them. `rule` is now `rules`.");
  expect(firsts[1]?.message).toContain("Its type `Case1Settings` is now `Case1Setting`.");

  const program = (sdk: string) =>
    CASES.map(([, , , use], index) => {
      const type = `import("${sdk}").Case${index}`;
      return `export const use${index} = (T: typeof ${type}, t: ${type}) => ${named(use, index)};`;
    }).join("\n");
  const sdks = { was: sdkOf(was, "node"), now: sdkOf(now, "node") };
  const { stdout } = await pulumiLab.tsc(sdks, { "was.ts": program("was"), "now.ts": program("now") }, TSC_7);
  const refused = new Set(
    [...stdout.matchAll(/^(\S+)\((\d+),/gm)].map(([, file, line]) => `${file} ${Number(line) - 1}`),
  );
  expect([...refused]).toEqual(
    firsts.flatMap((finding, index) => (finding?.bump === "major" ? `now.ts ${index}` : [])),
  );
});

test.each([
  ["a token", { acme_ab: body({}, { rule: many }) }, { acme_a_b: body() }, "`Ab` is now `AbV2`, in its token too."],
  [
    "a Python class",
    { acme_a_rule: body() },
    { acme_a: body({}, { rule: many }) },
    "`ARuleArgs` is now `ARuleInitArgs`.",
  ],
  ["an interface", { acme_a: body() }, { acme_a_state: body() }, "`AState` is now `AState_`."],
  [
    "a nested type",
    { acme_a: body({}, { b_c: block("single", inner()) }) },
    { acme_a_b: body({}, { c: block("single", part) }) },
    "Its type `ABC` is now `ABCV2`.",
  ],
])("a new neighbour that takes the name of %s is one breaking change", (_, old, added, message) => {
  const breaking = compare(planOf(old), planOf({ ...old, ...added })).filter(({ bump }) => bump === "major");
  expect(breaking.map((finding) => finding.message)).toEqual([message]);
});

test("data sources come, go and gain their first argument", () => {
  const was = planOf({}, { dataSources: { acme_gone: body(), acme_kept: body() } });
  const now = planOf({}, { dataSources: { acme_kept: field(optional()), acme_new: body() } });
  expect(compare(was, now).map(({ rule, path }) => `${rule} ${path}`)).toEqual([
    "element-removed data.acme_gone",
    "function-changed data.acme_kept",
    "field-added data.acme_kept.a",
    "element-added data.acme_new",
  ]);
});
