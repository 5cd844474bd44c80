import { splitSource } from "@gen-bindings/schema";
import type { ApiClass, ApiMember } from "../api/types";
import type { ElementModule, ModulePlan, Plan } from "../plan/types";
import { stringLiteral, typeText } from "./syntax";
import { tableName } from "./tables";

// The bodies of generated members. They are the same in TypeScript and JavaScript, and `$` is the support code.

const REFERENCE_ARGUMENTS = {
  single: "false",
  only: "false, 0",
  indexed: "complexObjectIsFromSet, complexObjectIndex",
  keyed: "false, complexObjectKey",
} as const;

/** The body of a method or getter. */
export function memberBody({ behaviour }: ApiMember, module: ModulePlan, runtime: string): string {
  switch (behaviour.kind) {
    case "reference":
      return `return $.get(this, '${behaviour.field.name}');`;
    case "input":
      return `return $.input(this, '${behaviour.field.name}');`;
    case "put":
      return `$.set(this, '${behaviour.field.name}', value);`;
    case "reset":
      return `$.set(this, '${behaviour.field.name}', undefined);`;
    case "internalValue":
      return "return $.read(this);";
    case "item": {
      const { base, accessor, itemIsView, itemType } = behaviour.collection;
      const itemClass = itemIsView ? `, ${typeText(itemType, runtime)}` : "";
      if (base !== "ComplexMap") return `return $.item(this, index${itemClass});`;
      return `return $.${accessor === "get" ? "entry" : "item"}(this, key${itemClass});`;
    }
    case "invoke": {
      const { source, parameters, result } = behaviour.function;
      const values = parameters.map(({ name, variadic }) => (variadic ? `...${name}` : name)).join(", ");
      return `return $.invoke(this, ${stringLiteral(source.name)}, '${[...result.layers, result.leaf].join(" ")}', [${values}]);`;
    }
    case "synthesize":
      return module.kind === "provider" ? "return $.providerAttributes(this);" : "return $.attributes(this);";
    case "synthesizeHcl":
      return module.kind === "provider" ? "return $.providerHclAttributes(this);" : "return $.hclAttributes(this);";
    case "triggerOn":
      return "$.triggerOn(this, resource, events, condition, key);";
    case "toQuery":
      return "return $.toQuery(this);";
    default:
      return elementMemberBody(behaviour.kind, module as ElementModule, runtime);
  }
}

function elementMemberBody(kind: string, { type, identity, functions }: ElementModule, runtime: string): string {
  if (kind === "functions" && functions) return `return $.functionsOf(this, ${typeText(functions.type, runtime)});`;
  if (kind === "importFromIdentity" && identity)
    return `$.importByIdentity(this, ${tableName(identity.struct)}, identity, provider);`;
  if (kind !== "generateConfigForImport") throw new Error(`A ${kind} member has no body`);
  const config = `{ terraformResourceType: '${type}', importId: importFromId, provider }`;
  return `return new ${runtime}.ImportableResource(scope, importToId, ${config});`;
}

export function setterBody({ behaviour }: ApiMember): string {
  return "field" in behaviour ? `$.set(this, '${behaviour.field.name}', value);` : "$.write(this, value);";
}

/** The statements of a constructor, each on a line that is indented by four spaces. */
export function constructorBody({ role }: ApiClass, module: ModulePlan, plan: Plan): string {
  if (role.kind === "reference") {
    const rest = REFERENCE_ARGUMENTS[role.struct.reference?.form ?? "single"];
    return `    super(terraformResource, terraformAttribute, ${rest});\n    $.bindObject(this, ${tableName(role.struct)});\n`;
  }
  if (role.kind === "collection") {
    return `    super(terraformResource, terraformAttribute${role.collection.base === "ComplexMap" ? "" : ", wrapsSet"});\n`;
  }
  return module.kind === "functions"
    ? "    $.bindFunctions(this, providerLocalName);\n"
    : elementConstructorBody(module, plan);
}

function elementConstructorBody({ kind, type, config }: ElementModule, { provider, runtime }: Plan): string {
  const bind = (name: string, rest: string = ""): string =>
    `    $.${name}(this, ${tableName(config)}, config${rest});\n`;
  if (kind === "action") return `    super(scope, id, 'action.${type}');\n${bind("bindAction", `, '${type}'`)}`;
  if (kind === "list")
    return `    super(scope, id, 'list.${type}');\n${bind("bindList", `, '${type}', '${provider.name}'`)}`;
  const identity = `terraformResourceType: '${type}', terraformGeneratorMetadata: $.metadata`;
  if (kind === "provider") {
    return `    super(scope, id, { ${identity}, terraformProviderSource: ${stringLiteral(provider.source)} });\n${bind("bindProvider")}`;
  }
  const binder = kind === "ephemeral" && runtime === "cdktf" ? "bindEphemeral" : "bindElement";
  return `    super(scope, id, { ...$.metaArguments(config), ${identity} });\n${bind(binder)}`;
}

/** What every element tells the runtime about its provider. It is written once, so that a new version changes less. */
export function metadataLiteral({ provider }: Plan): string {
  const entries = Object.entries({
    providerName: splitSource(provider.schema.address).type,
    providerVersion: provider.version,
    providerVersionConstraint: provider.constraint,
  });
  return `{ ${entries.flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${stringLiteral(value)}`)).join(", ")} }`;
}
