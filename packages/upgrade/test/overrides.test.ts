import { scratchFolder } from "@gen-bindings/lab";
import { diff } from "@gen-bindings/library";
import { expect, test } from "vitest";
import { blocksAsLists, compile, install, project, read, synthesize, UPCLOUD } from "./projects";
import { block, computed, nested, one, optional, required, schema, thing } from "./schemas";

const START = `import { App, TerraformOutput, TerraformStack } from "cdktf";
import * as acme from "./.gen/providers/acme";
const stack = new TerraformStack(new App(), "stack");
new acme.provider.AcmeProvider(stack, "acme");
export const show = (value: unknown) => new TerraformOutput(stack, "out", { value });
`;

async function run(code: string, from: object, overrides: object[]) {
  const folder = project({ "main.ts": START + code });
  await install(folder, from, { overrides });
  expect(await compile(folder)).toBe("");
  const { resource, output } = await synthesize(folder);
  return { folder, body: (Object.values(resource)[0] as any).t, shown: output?.out.value };
}

test("with the printed overrides, a program for upcloud 5.9.0 runs unchanged on 5.10.0", async () => {
  const folder = project("upcloud");
  await install(folder, UPCLOUD.old);
  const before = await synthesize(folder);
  await install(folder, UPCLOUD.new, {
    overrides: (await diff(UPCLOUD)).findings.flatMap(({ override }) => override ?? []),
  });
  expect(await compile(folder)).toBe("");
  const after = await synthesize(folder);
  expect(after).toEqual(before);
  expect(
    blocksAsLists(after, ["custom_plan"]).resource.upcloud_kubernetes_node_group.fromReference.custom_plan,
  ).toMatchObject([{ cores: "${upcloud_kubernetes_node_group.literal.custom_plan[0].cores}" }]);
});

test("single and list change the API, and not what Terraform gets", async () => {
  const size = { size: optional() };
  const fields = {
    a: nested("list", size),
    b: nested("set", size),
    c: nested("single", size),
    d: one(size),
    e: block("single", size),
  };
  const overrides = Object.keys(fields).map((name) => ({
    path: `acme_thing.${name}`,
    shape: name < "c" ? "single" : "list",
  }));
  const code = `const v = { size: "s" };
const t = new acme.thing.Thing(stack, "t", { a: v, b: v, c: [v], d: [v], e: [v] });
show([t.a.size, t.b.size, t.c.get(0).size, t.d.get(0).size, t.e.get(0).size]);`;
  const { body, shown } = await run(code, thing(fields), overrides);
  const v = { size: "s" };
  expect(blocksAsLists(body, ["d", "e"])).toEqual({ a: [v], b: [v], c: v, d: [v], e: [v] });
  expect(shown).toEqual([
    "${acme_thing.t.a[0].size}",
    "${tolist(acme_thing.t.b)[0].size}",
    expect.stringMatching(/^\$\{\(?acme_thing.t.c\[\*\]\)?\[0\].size\}$/),
    "${acme_thing.t.d[0].size}",
    expect.stringMatching(/^\$\{\(?acme_thing.t.e\[\*\]\)?\[0\].size\}$/),
  ]);
});

test("names are pinned, and untyped input passes as it is", async () => {
  const overrides = [
    { path: "acme_thing", name: "Widget", typeName: "WidgetProps" },
    { path: "acme_thing.plan", name: "tier", typeName: "Tier" },
    { path: "acme_thing.raw", shape: "untyped" },
    { path: "acme_thing.id", settable: true },
  ];
  const code = `const tier: acme.thing.Tier = { diskSize: "s" };
const props: acme.thing.WidgetProps = { tier, raw: { disk_size: "r" }, id: undefined };
show(new acme.thing.Widget(stack, "t", props).tier.diskSize);`;
  const disk = one({ disk_size: optional() });
  const { body, shown } = await run(code, thing({ id: computed(), plan: disk, raw: disk }), overrides);
  expect(body).toEqual({ plan: { disk_size: "s" }, raw: { disk_size: "r" } });
  expect(shown).toBe("${acme_thing.t.plan[0].disk_size}");
});

test("typed gives a repeated block one recursive type", async () => {
  const match = one({ search_string: required(), field_to_match: one({ uri_path: one({}) }) });
  const statement = (depth: number): object => {
    const group = depth > 0 && one({ statement: block("list", statement(depth - 1), { min_items: 1 }) });
    return {
      byte_match_statement: match,
      ...(group && { and_statement: group, not_statement: group, or_statement: group }),
    };
  };
  const waf = schema({ aws_wafv2_web_acl: { rule: block("set", { statement: one(statement(4)) }) } });
  const code = `const leaf = { byteMatchStatement: { searchString: "x", fieldToMatch: { uriPath: {} } } };
new acme.awsWafv2WebAcl.AwsWafv2WebAcl(stack, "t", {
  rule: [{ statement: { andStatement: { statement: [leaf, { notStatement: { statement: [leaf] } }] } } }],
});`;
  const { folder, body } = await run(code, waf, [{ path: "aws_wafv2_web_acl.rule.statement", shape: "typed" }]);
  const leaf = { byte_match_statement: { search_string: "x", field_to_match: { uri_path: {} } } };
  expect(body.rule).toEqual([
    { statement: { and_statement: { statement: [leaf, { not_statement: { statement: [leaf] } }] } } },
  ]);
  // The schema has 604 blocks below the rule.
  expect(
    read(folder, ".gen/providers/acme/aws-wafv2-web-acl/index.ts").match(/^export interface/gm)?.length,
  ).toBeLessThan(20);
});

test.each([
  [{ path: "acme_thing.plans", shape: "single" }, "matches nothing"],
  [{ path: "data.acme_thing", name: "Other" }, "matches nothing"],
  [{ path: "acme_thing.size", shape: "list" }, "holds no object"],
  [{ path: "acme_thing", shape: "single" }, "whole element"],
  [{ path: "acme_thing.plan", settable: true }, "cannot keep"],
  [{ path: "acme_thing.plan", name: "node" }, "cannot give the name"],
])("%j is an error", async (override, problem) => {
  const generating = install(scratchFolder(), thing({ size: optional(), plan: one({}) }), { overrides: [override] });
  await expect(generating).rejects.toMatchObject({ code: "invalid-config", message: expect.stringContaining(problem) });
});
