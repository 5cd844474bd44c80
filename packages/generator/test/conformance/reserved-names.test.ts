import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { CDK_RUNTIMES, compileUnder, LAB_MODULES, needs, sweep, TERRAFORM } from "@gen-bindings/lab";
import { expect, test } from "vitest";
import { schemaFile } from "./schemas";

const load = createRequire(join(LAB_MODULES, "index.js"));
const ts = load("typescript");

/** Every name on a live object and its prototypes, down to those of `Object`. */
function liveMembers(object: object | null): string[] {
  return object ? [...Object.getOwnPropertyNames(object), ...liveMembers(Object.getPrototypeOf(object))] : [];
}

/** Every member of every class and meta-argument interface in a declaration file. Private ones are there too. */
function declaredMembers(file: string): string[] {
  const source = ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest);
  return source.statements
    .filter((node: any) => ts.isClassDeclaration(node) || /MetaArguments$/.test(node.name?.text))
    .flatMap((node: any) => node.members.map((member: any) => member.name?.text).filter(Boolean));
}

function membersOf(name: string): string[] {
  const runtime = load(name);
  const stack = new runtime.TerraformStack(runtime.Testing.app(), "stack");
  const kinds = ["Resource", "DataSource", "Provider", ...(name === "cdktn" ? ["EphemeralResource"] : [])];
  const elements = kinds.map((kind) => new runtime[`Terraform${kind}`](stack, kind, { terraformResourceType: "a_b" }));
  const files = ["element", ...kinds].map((kind) => `terraform-${kind.replace(/\B[A-Z]/, "-$&").toLowerCase()}`);
  return [
    ...[...elements, new runtime.ComplexObject(elements[0], "a", false)].flatMap(liveMembers),
    ...[...files, "complex-computed-list"].flatMap((file) =>
      declaredMembers(join(LAB_MODULES, name, "lib", `${file}.d.ts`)),
    ),
    ...declaredMembers(join(LAB_MODULES, "constructs", "lib", "construct.d.ts")),
  ];
}

test.for(CDK_RUNTIMES)("a field may have the name of any member of %s's classes", async (runtime, context) => {
  needs(context, TERRAFORM);
  const names = membersOf(runtime).map((name) =>
    name
      .replace(/^_+|_+$/g, "")
      .replace(/(?<=[a-z])[A-Z]/g, "_$&")
      .toLowerCase(),
  );
  expect(names).toEqual(expect.arrayContaining(["raw_overrides", "friendly_unique_id", "creation_stack", "with"]));
  const fields = (list: string[]) => Object.fromEntries(list.map((name) => [name, { type: "string", optional: true }]));
  const attributes = fields(names);
  const block = { attributes, block_types: { inner: { nesting_mode: "list", block: { attributes } } } };
  const section = { acme_thing: { block } };
  const file = schemaFile({
    // A provider's `alias` is Terraform's own, whatever its schema says.
    provider: { block: { attributes: fields(names.filter((name) => name !== "alias")) } },
    resource_schemas: section,
    data_source_schemas: section,
    ephemeral_resource_schemas: section,
    action_schemas: section,
    list_resource_schemas: section,
  });
  // The compiler refuses a member that hides a declared one, and the sweep shows what hiding any other breaks.
  expect(await compileUnder("ts7-commonjs", file, runtime)).toMatchObject({ status: 0, stdout: "" });
  expect((await sweep(file, { runtime })).faults).toEqual([]);
});
