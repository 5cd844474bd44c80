import { join } from "node:path";
import {
  CDK_RUNTIMES,
  mustRun,
  needs,
  PROVIDER_MIRROR,
  ROOT,
  scratchFolder,
  sweep,
  TERRAFORM,
} from "@gen-bindings/lab";
import { describe, expect, test } from "vitest";
import { caseNames, mergedCases, readCase, schemaFile } from "./schemas";

const UPCLOUD = join(ROOT, "schemas", "upcloud-5.10.0.json");
// The sweep reads a schema as it stands, and this one's type is not legal.
const legalCases = caseNames.filter((name) => name !== "doubled-type");
const hasNoHcl = (name: string) => "hclError" in JSON.parse(readCase(name, "expected.json"));

describe.each(CDK_RUNTIMES)("our bindings for %s", (runtime) => {
  test.for([false, true])("have no fault on any case (HCL: %s)", async (hcl, context) => {
    needs(context, TERRAFORM);
    const report = await sweep(mergedCases(legalCases.filter((name) => !hcl || !hasNoHcl(name))), { runtime, hcl });
    expect(report).toMatchObject({ faults: [], untyped: [] });
    expect(report.references).toBeGreaterThan(200);
  });

  test("have no fault on upcloud", async (context) => {
    needs(context, TERRAFORM);
    expect(await sweep(UPCLOUD, { runtime })).toMatchObject({ faults: [], untyped: [], subjects: 53 });
  });
});

test("inside an untyped block, HCL tells attributes from blocks of the same name", async (context) => {
  needs(context, TERRAFORM);
  const holding = (blocks: Record<string, object>) => ({
    block_types: Object.fromEntries(
      Object.entries(blocks).map(([name, block]) => [name, { nesting_mode: "list", block }]),
    ),
  });
  const asAttribute = { attributes: { values: { type: ["map", "string"], optional: true } } };
  const asBlock = holding({ values: { attributes: { text: { type: "string", optional: true } } } });
  const definition = {
    ...asAttribute,
    ...holding({
      wells: asBlock,
      filter: asAttribute,
      left: holding({ axis: holding({ scale: asAttribute }) }),
      right: holding({ axis: holding({ scale: asBlock }) }),
    }),
  };
  const file = schemaFile({ resource_schemas: { aws_quicksight_analysis: { block: holding({ definition }) } } });
  const report = await sweep(file, { runtime: "cdktf", hcl: true });
  expect(report).toMatchObject({ faults: [], untyped: ["resource.aws_quicksight_analysis.definition"] });
});

test("the sweep finds each kind of fault that the peer makes", async (context) => {
  needs(context, TERRAFORM);
  const text = { type: "string", optional: true };
  const block = {
    attributes: {
      gates: { type: ["list", ["object", { port: "number" }]], optional: true },
      level1_name: text,
      level1name: text,
      rooms: { nested_type: { nesting_mode: "map", attributes: { text } }, optional: true },
    },
    block_types: { seal: { nesting_mode: "set", max_items: 1, block: { attributes: { text } } } },
  };
  const found = async (block: object, hcl: boolean) => {
    const file = schemaFile({ provider: { block: {} }, resource_schemas: { acme_house: { block } } });
    const { faults } = await sweep(file, { runtime: "cdktf", generator: "peer", hcl });
    return faults.map(({ path, problem }) => `${path} ${problem}`).join("\n");
  };
  const inJson = await found(block, false);
  expect(inJson).toContain("gates.port lacks its null");
  expect(inJson).toMatch(/level1_?name (vanished|points elsewhere)/);
  expect(inJson).toContain("rooms points elsewhere");
  expect(inJson).toMatch(/seal \S+ is refused. Invalid index/);
  const pool = { nested_type: { nesting_mode: "single", attributes: { text } }, required: true };
  expect(await found({ attributes: { pool } }, true)).toContain("pool is an attribute, written as a block");
});

test("the real provider accepts our HCL, and refuses what was made for another schema", async (context) => {
  needs(context, TERRAFORM);
  const cwd = scratchFolder({ "main.tf.json": { provider: { tls: {} } } });
  await mustRun(TERRAFORM, ["init"], { cwd });
  const schema = await mustRun(TERRAFORM, ["providers", "schema", "-json"], { cwd });
  const folder = scratchFolder({ "true.json": schema, "altered.json": schema.replaceAll('"rsa_bits"', '"rsa_bats"') });
  const options = { runtime: "cdktf", hcl: true, mirror: PROVIDER_MIRROR } as const;
  expect((await sweep(join(folder, "true.json"), options)).faults).toEqual([]);
  expect((await sweep(join(folder, "altered.json"), options)).faults).toContainEqual(
    expect.objectContaining({
      check: "provider",
      subject: "resource.tls_private_key",
      problem: expect.stringContaining("rsa_bats"),
    }),
  );
});
