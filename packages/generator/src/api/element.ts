import { isReferable } from "../plan/fields";
import { ANY, BOOLEAN, listOf, localType, mapOf, NUMBER, orToken, runtimeType, STRING } from "../plan/type-refs";
import type { CdkRuntime, ElementKind, ElementModule, FieldPlan, TypeRef } from "../plan/types";
import { describe, note } from "./docs";
import { addFieldMembers, isRequired, structProperties } from "./fields";
import { method, parameter, property } from "./members";
import type { ApiClass, ApiMember, ApiProperty, ApiStruct } from "./types";

const SCOPE = parameter("scope", { kind: "constructs", name: "Construct" });
const PROVIDER = parameter("provider", runtimeType("TerraformProvider"), true);
const BODY = mapOf(ANY);

const BASES: Readonly<Record<ElementKind, readonly [element: string, config?: string]>> = {
  resource: ["TerraformResource", "TerraformMetaArguments"],
  data: ["TerraformDataSource", "TerraformMetaArguments"],
  ephemeral: ["TerraformEphemeralResource", "TerraformEphemeralMetaArguments"],
  provider: ["TerraformProvider"],
  action: ["TerraformElement"],
  list: ["TerraformElement"],
};

/** cdktf has no class for ephemeral resources. The support code makes one of a data source. */
function basesOf(kind: ElementKind, runtime: CdkRuntime): readonly [element: string, config?: string] {
  return BASES[kind === "ephemeral" && runtime === "cdktf" ? "data" : kind];
}

const option = (name: string, type: TypeRef, text: string): ApiProperty =>
  property(name, type, true, undefined, { kind: "data" }, note(text));
const ACTION_OPTIONS = [
  option("provider", PROVIDER.type, "The provider configuration to use, if not the default one."),
  option(
    "count",
    { kind: "union", options: [NUMBER, runtimeType("TerraformCount")] },
    "How many instances to declare.",
  ),
  option("forEach", runtimeType("ITerraformIterator"), "Declares one instance for each item."),
];
const OPTIONS: Partial<Record<ElementKind, readonly ApiProperty[]>> = {
  action: ACTION_OPTIONS,
  list: [
    ...ACTION_OPTIONS,
    option("limit", NUMBER, "The most results to give."),
    option("includeResource", orToken(BOOLEAN), "Whether results hold the whole resource and not only its identity."),
  ],
};

const GENERATE_CONFIG_FOR_IMPORT = method(
  "generateConfigForImport",
  [SCOPE, parameter("importToId", STRING), parameter("importFromId", STRING), PROVIDER],
  runtimeType("ImportableResource"),
  { kind: "generateConfigForImport" },
  note("Declares an import of `importFromId`, for which `terraform plan` can generate the configuration."),
  "static",
);
const SYNTHESIZERS = [
  method("synthesizeAttributes", [], BODY, { kind: "synthesize" }, undefined, "protectedOverride"),
  method("synthesizeHclAttributes", [], BODY, { kind: "synthesizeHcl" }, undefined, "protectedOverride"),
];
const OWN_METHODS: Partial<Record<ElementKind, readonly ApiMember[]>> = {
  action: [
    method(
      "triggerOn",
      [
        parameter("resource", runtimeType("TerraformResource")),
        parameter("events", listOf(STRING)),
        parameter("condition", ANY, true),
        parameter("key", ANY, true),
      ],
      undefined,
      { kind: "triggerOn" },
      note(
        "Runs this action at events of a resource, such as `after_create` or `before_update`. With `count` or `forEach`, `key` picks one instance.",
      ),
    ),
  ],
  list: [
    method("toQuery", [], ANY, { kind: "toQuery" }, note("This block as it goes into the query file of the stack.")),
  ],
};

export function configStruct(module: ElementModule, fields: readonly FieldPlan[], runtime: CdkRuntime): ApiStruct {
  const { config, kind, link } = module;
  const [, base] = basesOf(kind, runtime);
  return {
    kind: "struct",
    name: config.name,
    alias: undefined,
    base: base === undefined ? undefined : runtimeType(base),
    properties: structProperties(fields, link).concat(OPTIONS[kind] ?? []),
    docs: undefined,
    plan: config,
  };
}

export function elementClass(module: ElementModule, fields: readonly FieldPlan[], runtime: CdkRuntime): ApiClass {
  const { kind, type, config, identity, functions } = module;
  const members: ApiMember[] = [
    property("tfResourceType", STRING, false, undefined, { kind: "constant", value: type }, undefined, "static"),
  ];
  if (kind === "resource" || kind === "data" || kind === "provider") members.push(GENERATE_CONFIG_FOR_IMPORT);
  addFieldMembers(members, fields, isReferable(kind));
  if (identity) {
    const parameters = [parameter("identity", identity.struct.valueType), PROVIDER];
    const docs = note("Imports the existing object that has this identity.");
    members.push(method(identity.method, parameters, undefined, { kind: "importFromIdentity" }, docs));
  }
  if (functions) {
    const docs = note("The functions that this provider defines.");
    members.push(property(functions.name, functions.type, false, undefined, { kind: "functions" }, docs));
  }
  members.push(...(OWN_METHODS[kind] ?? SYNTHESIZERS));
  const isOptional = !config.fields.some(isRequired);
  return {
    kind: "class",
    name: module.className,
    alias: module.classAlias,
    base: runtimeType(basesOf(kind, runtime)[0]),
    parameters: [SCOPE, parameter("id", STRING), parameter("config", localType(config.name), isOptional)],
    members,
    docs: describe(module.config.shape, module.link),
    role: { kind: "element" },
  };
}
