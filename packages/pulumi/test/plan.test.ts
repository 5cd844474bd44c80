import { readFileSync } from "node:fs";
import { pulumiLab } from "@gen-bindings/lab";
import { describe, expect, test } from "vitest";
import { camelCase } from "../src/names";
import { pluralize, singularize } from "../src/plan/inflection";
import { snakeCase } from "../src/python/names";
import { pythonVersion } from "../src/python/sdk";
import { block, body, computed, fixture, optional, planOf, planOfFile, required, schemaOf } from "./schemas";

const pairs = (text: string) => text.split(/\s+/).map((pair) => pair.split(">"));
const empties = (...types: string[]) => Object.fromEntries(types.map((type) => [type, body()]));
const thing = (shape: object, parts = {}) =>
  Object.values<any>(schemaOf(planOf({ acme_thing: shape }, parts)).resources)[0];
const parameterOf = (plan) => atob(schemaOf(plan).parameterization.parameter);

describe("spelling", () => {
  test.each(
    pairs(`rule>rules policy>policies key>keys metadata>metadatas config_map_ref>config_map_reves archive>arc child>children
      cookie>cookies session_child>session_children person>people people>people status>statuses index>indices box>boxes
      media>media series>series analysis>analyses datum>data radius>radii bus>buses alias>aliases tags>tags`),
  )("the plural of %s is %s", (word, plural) => expect(pluralize(word)).toBe(plural));

  test.each(
    pairs(`rules>rule policies>policy metadatas>metadata data>datum configMapReves>configMapRef nodeCaches>nodeCache
      cookies>cookie sessionCookies>sessionCooky addresses>address address>address statuses>status drives>drife`),
  )("the singular of %s is %s", (word, singular) => expect(singularize(word)).toBe(singular));

  test.each(pairs("tls_1_2>tls12 a__b>aB __a_b>__aB a_b__>aB_ a_B>aB content-kind>content-kind"))(
    "%s is %s on the wire",
    (name, wire) => expect(camelCase(name)).toBe(wire),
  );

  test.each(pairs("ipv6Cidr>ipv6_cidr enableXRay>enable_x_ray tls12>tls12 podIPs>pod_ips a-b>a_b 3d>_3d __a>_a"))(
    "%s is %s in Python",
    (wire, name) => expect(snakeCase(wire)).toBe(name),
  );

  test.each(
    pairs("1.2.3>1.2.3 1.2.3-beta1>1.2.3b1 1.2.3-rc.2+x>1.2.3rc2 1.2.3-alpha>1.2.3a0 1.2.3-pre-x.1>1.2.3.dev0+pre.x.1"),
  )("version %s is %s in Python", (version, spelt) => expect(pythonVersion(version)).toBe(spelt));
});

test("the package schema has the plugin's shapes and lists", () => {
  const schema = schemaOf(planOfFile(fixture("acme.json"), "acme"));
  const { resources, ...expected } = JSON.parse(readFileSync(fixture("acme.expected.json"), "utf8"));
  const zone = resources["acme:index/dnsZone:DnsZone"];
  const { serial: _, ...inputProperties } = zone.properties;
  const stateInputs = { type: "object", properties: zone.properties };
  expect({ config: schema.config, types: schema.types, functions: schema.functions }).toEqual(expected);
  expect(schema.resources).toEqual({
    "acme:index/dnsZone:DnsZone": { ...zone, description: "A zone.", inputProperties, stateInputs },
  });
  expect(schema.parameterization.baseProvider).toEqual({ name: "terraform-provider", version: "1.1.3" });
  expect(atob(schema.parameterization.parameter)).toBe(
    '{"remote":{"url":"registry.terraform.io/example/acme","version":"2.1.0"}}',
  );
});

describe("tokens", () => {
  test.each([
    [["acme_3d_model"], ["ThreeDModel"]],
    [["acme"], ["Acme"]],
    [["acme_provider"], ["AcmeProvider"]],
    [
      ["acme_acme_provider", "acme_provider"],
      ["AcmeProvider", "ProviderResource"],
    ],
    [
      ["acme_acme_provider", "acme_provider", "acme_provider_resource"],
      ["AcmeProvider", "AcmeProviderResource", "ProviderResource"],
    ],
    [
      ["acme_backendset", "acme_backend_set", "acme_backend-set"],
      ["BackendSet", "BackendSetV2", "BackendsetV3"],
    ],
  ])("%j", (types, names) => expect(planOf(empties(...types)).resources.map(({ name }) => name)).toEqual(names));

  test("the prefix is the resources' own, and the package keeps its hyphen", () => {
    const plan = planOf(empties("cloud_disk"), { type: "cloud-beta", dataSources: empties("cloud_3d") });
    expect([...plan.resources, ...plan.functions].map(({ token }) => token)).toEqual([
      "cloud-beta:index/disk:Disk",
      "cloud-beta:index/get3d:get3d",
    ]);
  });

  test("a local name becomes the package's", () => {
    const plan = planOf(empties("acme_disk"), { name: "other" });
    expect(plan.resources[0].token).toBe("other:index/disk:Disk");
    expect(parameterOf(plan)).toMatch(/},"providerName":"other"}$/);
  });

  test("a type without the prefix is kept from the plugin, which would not start", () => {
    const plan = planOf(empties("acme_disk", "stray_disk"));
    expect(plan.warnings).toEqual([expect.stringContaining("stray_disk is left out")]);
    expect(JSON.parse(parameterOf(plan)).includes).toEqual(["acme_disk"]);
  });

  test("--only renames nothing, and leaves the parameter alone", () => {
    const types = empties("acme_a_b", "acme_ab");
    const plan = planOf(types, { only: ["acme_ab"] });
    expect(plan.resources.map(({ name }) => name)).toEqual(["AbV2"]);
    expect(parameterOf(plan)).toBe(parameterOf(planOf(types)));
  });
});

describe("properties", () => {
  const list = optional(["list", "string"]);

  test.each([
    [{ id: computed() }, []],
    [{ id: computed("number") }, ["thingId"]],
    [{ id: required(), thing_id: optional() }, ["acmeThingId", "thingId"]],
    [{ id: optional(), thing_id: optional(), acme_thing_id: optional() }, ["acmeThingId", "resourceId", "thingId"]],
    [{ urn: computed(), pulumi: optional() }, ["acmeUrn", "pulumiInfo"]],
    [
      { rule: list, rules: optional(), policy: list, entry: optional(["map", "string"]) },
      ["entry", "policies", "rule", "rules"],
    ],
  ])("%j", (attributes, names) => expect(Object.keys(thing(body(attributes)).properties ?? {})).toEqual(names));

  test("a reserved name with no way out is an error", () => {
    expect(() => thing(body({ urn: computed(), acme_urn: computed() }))).toThrow(/acme_thing\.urn: Pulumi reserves/);
  });

  test("a write-only field is a secret with a note", () => {
    expect(thing(body({ key: optional("string", { write_only: true }) })).properties.key).toEqual({
      type: "string",
      secret: true,
      description: expect.stringContaining("Write-only"),
    });
  });

  test("an object's members are optional, unless it lists the optional ones", () => {
    const members = { a: "string", b: "string" };
    const { types } = schemaOf(
      planOf({ acme_t: body({ x: optional(["object", members]), y: optional(["object", members, ["b"]]) }) }),
    );
    expect(Object.values<any>(types).map((type) => type.required)).toEqual([undefined, ["a"]]);
  });

  test.each([
    [body({ a_1: optional(), a1: optional() }), /acme_thing\.a1: .* a_1 the same name/],
    [body({ hive: list }), /acme_thing\.hive: .* empty name/],
    [body({}, { part: block("single", body({ pulumi: optional() })) }), /acme_thing\.part\.pulumi: .* refuse/],
    [
      body({}, { part: block("single", body({ pair: optional(["tuple", []]) })) }),
      /acme_thing is left out: part\.pair is a tuple/,
    ],
  ])("what Pulumi cannot take gets a warning: %#", (shape, warning) => {
    expect(planOf({ acme_thing: shape }).warnings).toEqual([expect.stringMatching(warning)]);
    expect(planOf({ acme_thing: shape, acme_fine: body() }, { only: ["acme_fine"] }).warnings).toEqual([]);
  });

  test("the provider's settings that Pulumi cannot take are named", () => {
    expect(planOf({}, { provider: body({ version: optional() }) }).warnings).toEqual([
      expect.stringMatching(/^provider\.version: /),
    ]);
    expect(() => planOf({}, { provider: body({ pair: optional(["tuple", []]) }) })).toThrow(
      /pair of provider acme is a tuple/,
    );
  });
});

describe("two types that want one name", () => {
  const withRule = (field: string) => body({}, { rule: block("list", body({ [field]: optional() })) });
  const clash = (first: string) =>
    schemaOf(
      planOf({ acme_wall: body({}, { gate: block("single", withRule(first)) }), acme_wall_gate: withRule("port") }),
    );
  const token = (name: string) => `acme:index/${name}:${name}`;

  test("the last keeps it, and the other keeps its shape", () => {
    const { types } = clash("host");
    expect(types[token("WallGate")].properties.rules.items.$ref).toBe(`#/types/${token("WallGateRuleV2")}`);
    expect(types[token("WallGateRuleV2")].properties).toEqual({ host: { type: "string" } });
    expect(types[token("WallGateRule")].properties).toEqual({ port: { type: "string" } });
  });

  test("equal types share it", () => {
    expect(Object.keys(clash("port").types)).toEqual([token("WallGate"), token("WallGateRule")]);
  });

  test("the comparison with a recording excuses the loser, and nothing else", () => {
    const mistyped = clash("port");
    expect(pulumiLab.compareWithRecording(clash("host"), mistyped)).toEqual({
      differences: [],
      clashes: [token("WallGateRuleV2")],
    });
    mistyped.types[token("WallGateRule")].properties.port.secret = true;
    expect(pulumiLab.compareWithRecording(clash("host"), mistyped).differences).toEqual([
      expect.stringContaining("port > secret"),
    ]);
  });
});
