import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LAB_MODULES, mustRun, needs, PYTHON, pulumiLab, ROOT, scratchFolder, TSC_5, TSC_7 } from "@gen-bindings/lab";
import { describe, expect, test } from "vitest";
import { awkwardPlan, fixture, planOfFile, schemaOf, sdkOf } from "./schemas";

const { importEverything, mypy, pulumiPython, runNode, runPython, sweepWire, tsc } = pulumiLab;

const acme = planOfFile(fixture("acme.json"), "acme");
const upcloud = planOfFile(join(ROOT, "schemas", "upcloud-5.10.0.json"), "upcloud");
const awkward = awkwardPlan();
const env = {
  PULUMI_CONFIG: JSON.stringify({ "acme:maxRetries": "5", "acme:insecure": "true", "acme:apiToken": "t" }),
};

/** What the programs in both languages report. */
const COMMON = {
  serials: [7, 7],
  found: ["plain", "ns1", "a.test"],
  config: [5, true, "t"],
};
const SENT = {
  first: { domain: "a.test", oldTtl: 1, records: [{ hostName: "www", values: ["a"] }, { hostName: "mail" }] },
  second: { domain: "a.test", soa: { minTtl: 1 } },
  read: {},
};

describe.each(["python", "node"] as const)("on the mock monitor, %s", (language) => {
  test.for([
    ["upcloud", upcloud, 53],
    ["awkward names and types", awkward, 28],
    ["a part whose types a left-out resource has too", awkwardPlan(["odd_wall_same"]), 2],
  ] as const)("sends and reads back every property of %s", async ([, plan, subjects], context) => {
    if (language === "python") needs(context, PYTHON);
    expect(await sweepWire(sdkOf(plan, language), schemaOf(plan))).toEqual({ subjects, faults: [] });
  });

  test("the sweep notices a secret in the clear, and another parameter", async (context) => {
    if (language === "python") needs(context, PYTHON);
    const schema = schemaOf(acme);
    schema.resources["acme:index/dnsZone:DnsZone"].properties.domain.secret = true;
    schema.parameterization.parameter = "e30=";
    const { faults } = await sweepWire(sdkOf(acme, language), schema);
    expect(faults.join("\n")).toMatch(/parameterization > value[\s\S]*sent > domain/);
  });
});

describe("Python", () => {
  test("an installed SDK runs a program, and loads only what that uses", async (context) => {
    needs(context, PYTHON);
    const folder = scratchFolder();
    const install = ["-m", "pip", "install", "--quiet", "--no-deps", "--target", folder, sdkOf(acme, "python").folder];
    await mustRun(await pulumiPython(), install);
    expect(readFileSync(join(folder, "pulumi_acme", "py.typed"), "utf8")).toBe("");
    const printed = await runPython([{ language: "python", folder }], [fixture("program.py")], { env });
    expect(JSON.parse(printed)).toEqual({
      ...COMMON,
      loaded: ["_inputs", "_loading", "_utilities", "get_dns_zone", "outputs"],
      sent: { ...SENT, provider: { maxRetries: "3", proxies: '[{"fromEnv": true}]' } },
      records: ["www", "www", null, ["a"]],
      optionalKeys: ["values"],
      doc: "A zone.",
      warned: [
        "old_ttl is deprecated: Use soa.",
        expect.stringMatching(/'hostName' not found in DnsZoneRecord.*'host_name'/),
      ],
      failures: [
        "Missing required property 'domain'",
        "Give name in the DnsZoneArgs, not beside it",
        "module 'pulumi_acme' has no attribute 'DnsZoneRecrdArgs'",
        "module 'pulumi_acme.outputs' has no attribute 'DnsZoneRecordArgs'",
      ],
    });
  });

  test("every name loads, repeats in a huge resource are aliases, and text stays text", async (context) => {
    needs(context, PYTHON);
    const sdk = sdkOf(awkward, "python");
    const program = `import inspect, pulumi_odd_one as odd
print(odd.HugeLeftRightArgs is odd.HugeRightLeftArgs, odd.outputs.HugeRightRight is odd.outputs.HugeLeftLeft)
print(odd.WallSameRuleArgs.__name__, odd.WallSameInitArgs.__name__, odd.None_.__name__)
print(inspect.getdoc(odd.Thing))`;
    expect(await runPython([sdk], ["-W", "error::SyntaxWarning", "-X", "utf8", "-c", program])).toBe(
      'True True\nWallSameRuleArgs WallSameInitArgs None_\nends */ here """ and \\u12 \\N{x} \\\n@internal\n  é "\n',
    );
    expect(await importEverything(sdk)).toBeGreaterThan(254 * 3);
  });

  test("mypy --strict accepts the SDKs and programs, and finds the mistakes in them", async (context) => {
    needs(context, PYTHON);
    const aliases = `import pulumi_odd_one as odd
deep: odd.HugeRightRightArgsDict = {"leaf_value": 1}  # type: ignore[typeddict-item]
huge = odd.Huge("huge", rights=[odd.HugeRightArgs(rights=[deep, odd.HugeRightRightArgs(leaf_value="a")])])
def leaf(part: odd.outputs.HugeRightRight) -> str | None:
    return part.leaf_value
`;
    const programs = { "program.py": readFileSync(fixture("program.py")), "aliases.py": aliases };
    const { stdout } = await mypy([sdkOf(acme, "python"), sdkOf(awkward, "python")], programs);
    expect(stdout).toMatch(/^Success/);
  });
});

describe("Node.js", () => {
  test("a packed SDK runs a program, and loads only what that uses", async () => {
    const project = scratchFolder({
      "program.ts": readFileSync(fixture("program.ts")),
      "node_modules/@pulumi/acme/.keep": "",
    });
    const archive = await mustRun("npm", ["pack", "--silent", sdkOf(acme, "node").folder], { cwd: project });
    await mustRun("tar", ["xf", archive.trim(), "--strip-components=1", "-C", "node_modules/@pulumi/acme"], {
      cwd: project,
    });
    const tsx = join(LAB_MODULES, "tsx", "dist", "cli.mjs");
    expect(JSON.parse(await runNode([tsx, "program.ts"], { cwd: project, env }))).toEqual({
      ...COMMON,
      loaded: ["index", "utilities"],
      sent: { ...SENT, provider: { maxRetries: "3", proxies: '[{"fromEnv":true}]' } },
      instances: [true, false, true],
      failures: ["Missing required property 'domain'"],
    });
  });

  test("an ES module can import its names", async () => {
    const index = JSON.stringify(join(sdkOf(acme, "node").folder, "index.js"));
    const program = `import { DnsZone, getDnsZoneOutput, config } from ${index}; console.log(DnsZone.name, typeof getDnsZoneOutput, config.maxRetries)`;
    expect(await runNode(["--input-type=module", "-e", program], { env })).toBe("DnsZone function 5\n");
  });

  test.each([
    [5, TSC_5],
    [7, TSC_7],
  ])("TypeScript %i accepts the SDKs and the program, and finds the mistakes in it", async (_, compiler) => {
    const sdks = { "@pulumi/acme": sdkOf(acme, "node"), odd: sdkOf(awkward, "node"), upcloud: sdkOf(upcloud, "node") };
    const result = await tsc(sdks, { "program.ts": readFileSync(fixture("program.ts")) }, compiler);
    expect(result).toMatchObject({ status: 0, stdout: "" });
  });
});
