import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FIXTURES, type pulumiLab, scratchFolder, writeTree } from "@gen-bindings/lab";
import { type PulumiPlan, planPulumi, type SdkLanguage, sdkFiles } from "@gen-bindings/pulumi";
import { parseSchema } from "@gen-bindings/schema";
import { packageSchema } from "../src/package-schema";

const RELEASE = { version: "2.1.0", pluginVersion: "1.1.3" };

export const optional = (type: unknown = "string", more = {}) => ({ type, optional: true, ...more });
export const required = (type: unknown = "string") => ({ type, required: true });
export const computed = (type: unknown = "string") => ({ type, computed: true });
export const body = (attributes = {}, block_types = {}) => ({ attributes, block_types });
export const block = (nesting_mode: string, inner: object, more = {}) => ({ nesting_mode, block: inner, ...more });

interface Parts {
  type?: string;
  name?: string;
  provider?: object;
  dataSources?: Record<string, object>;
  only?: string[];
}

export function planOf(resources: Record<string, object>, parts: Parts = {}): PulumiPlan {
  const { type = "acme", name = type, provider, dataSources = {}, only } = parts;
  const section = (bodies: object) =>
    Object.fromEntries(Object.entries(bodies).map(([key, block]) => [key, { block }]));
  const raw = {
    provider: { block: provider },
    resource_schemas: section(resources),
    data_source_schemas: section(dataSources),
  };
  const [schema] = parseSchema({ provider_schemas: { [`registry.terraform.io/example/${type}`]: raw } }).providers;
  return planPulumi({ name, schema }, only);
}

export function planOfFile(file: string, name: string): PulumiPlan {
  return planPulumi({ name, schema: parseSchema(readFileSync(file)).providers[0] });
}

export const fixture = (name: string) => join(FIXTURES, "pulumi", name);
export const schemaOf = (plan: PulumiPlan) => JSON.parse(Buffer.from(packageSchema(plan, RELEASE)).toString());

export function sdkOf(
  plan: PulumiPlan,
  language: SdkLanguage,
  folder = join(scratchFolder(), plan.name),
): pulumiLab.Sdk {
  for (const { path, content } of sdkFiles(plan, language, RELEASE)) writeTree(folder, { [path]: content });
  return { language, folder };
}

export const AWKWARD_TEXT = 'ends */ here """ and \\u12 \\N{x} \\\n@internal\u2028\0 é "';

/** Two ways down at each level: 2 ** (depth + 1) - 2 types of only `depth` shapes. */
function tree(depth: number): object {
  const branch = depth > 0 && block("list", tree(depth - 1));
  return body({ leaf_value: optional() }, branch ? { left: branch, right: branch } : {});
}

/** Names, text and types that would break a careless SDK. */
export function awkwardPlan(only?: string[]): PulumiPlan {
  const names = `class lambda print self str list float property super args kwargs opts opts_ resource_name get items
    keys package get_provider pulumi_resource_name constructor to_string default _builtins _name 3d_size content-kind
    content_kind ipv6_cidr`;
  const fields = Object.fromEntries(names.split(/\s+/).map((name) => [name, optional()]));
  const described = optional("string", {
    description: AWKWARD_TEXT,
    deprecated: true,
    deprecation_message: AWKWARD_TEXT,
  });
  const seat = ["object", { seat_no: "number" }];
  const types = {
    anything: optional("dynamic"),
    cube: optional(["list", ["set", ["list", "bool"]]]),
    halls: optional(["map", ["map", seat]]),
    rows: optional(["list", ["map", ["list", seat]]]),
    marker: { optional: true, nested_type: { nesting_mode: "single" } },
    pass_phrase: optional("string", { write_only: true }),
    key_ring: optional(["list", "string"], { sensitive: true }),
    described,
  };
  const inner = { ...body({ ...fields, ...types }), description: AWKWARD_TEXT };
  const everything = {
    ...body({ ...fields, ...types }, { inner_part: block("map", inner) }),
    description: AWKWARD_TEXT,
  };
  const plain = body({ some_text: optional() });
  const withRule = (rule: object) => body({}, { rule: block("list", rule) });
  const bare =
    "config outputs index types import none object sequence con provider 3d_model thing_args thing_state a_b ab";
  const resources = {
    ...Object.fromEntries(bare.split(" ").map((name) => [`odd_${name}`, plain])),
    [`odd_${"long_".repeat(60)}name`]: withRule(plain),
    odd_empty: body(),
    odd_thing: everything,
    odd_huge: tree(7),
    odd_wall: body({}, { same: block("single", withRule(plain)), other: block("single", withRule(plain)) }),
    odd_wall_same: withRule(plain),
    odd_wall_other: withRule(body({ port_no: required("number") })),
    odd_get_thing: body({}, { inner_part: block("single", plain), inner_part_result: block("single", plain) }),
  };
  const dataSources = {
    odd_thing: everything,
    odd_thing_output: plain,
    odd_nothing: body(),
    odd_clock: body({ now: computed() }),
  };
  return planOf(resources, { type: "odd-one", provider: everything, dataSources, only });
}
