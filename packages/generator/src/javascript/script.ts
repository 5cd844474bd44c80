import type { ApiClass, ApiMember, ApiParameter, ApiStruct, ApiType } from "../api/types";
import type { ModulePlan, Plan } from "../plan/types";
import { constructorBody, memberBody, setterBody } from "../typescript/bodies";
import { HEADER } from "../typescript/module";
import { stringLiteral } from "../typescript/syntax";
import { tableLiteral, tableName } from "../typescript/tables";

export const SCRIPT_START = `${HEADER}'use strict';\nObject.defineProperty(exports, '__esModule', { value: true });\n`;

/** The assembly that a module's classes belong to. The jsii kernel reads it from each class. */
export interface AssemblyIdentity {
  readonly name: string;
  readonly version: string;
}

/** A module's CommonJS. */
export function printScript(
  module: ModulePlan,
  types: readonly ApiType[],
  plan: Plan,
  assembly: AssemblyIdentity | undefined,
): string {
  const { runtime } = plan;
  let text = `${SCRIPT_START}const ${runtime} = require('${runtime}');\nconst $ = require('../_support');\n`;
  const sibling = module.kind === "functions" ? undefined : module.functions?.type;
  if (sibling?.kind === "sibling") text += `const { ${sibling.name} } = require('../${sibling.folder}');\n`;
  for (const type of types)
    text += type.kind === "struct" ? printStruct(type, runtime) : printClass(type, module, plan);
  return assembly ? text + printTypeTags(module, types, assembly) : text;
}

function printStruct({ plan }: ApiStruct, runtime: string): string {
  const table = `\nfunction ${tableName(plan)}() { return ${tableLiteral(plan, runtime)}; }\n`;
  if (plan.mapperPrefix === undefined) return table;
  const start = `exports.${plan.mapperPrefix}To`;
  const end = `(struct, ${tableName(plan)});\n`;
  return `${table}${start}Terraform = (struct) => $.toJson${end}${start}HclTerraform = (struct) => $.toHcl${end}`;
}

function printClass(type: ApiClass, module: ModulePlan, plan: Plan): string {
  const { name, alias, base, parameters, members } = type;
  let text = `\nclass ${name}${base && "name" in base ? ` extends ${plan.runtime}.${base.name}` : ""} {\n`;
  text += `  constructor(${printParameters(parameters, " = {}")}) {\n${constructorBody(type, module, plan)}  }\n`;
  for (const member of members) text += printMember(member, module, plan.runtime);
  return `${text}}\nexports.${name} = ${name};\n${alias === undefined ? "" : `exports.${alias} = ${name};\n`}`;
}

function printParameters(parameters: readonly ApiParameter[], ifOptional: string): string {
  let text = "";
  for (const { name, optional } of parameters) text += `${text === "" ? "" : ", "}${name}${optional ? ifOptional : ""}`;
  return text;
}

function printMember(member: ApiMember, module: ModulePlan, runtime: string): string {
  const { name, behaviour, modifier } = member;
  if (behaviour.kind === "constant") return `  static ${name} = ${stringLiteral(behaviour.value)};\n`;
  const body = memberBody(member, module, runtime);
  if (member.kind === "method") {
    return `  ${modifier === "static" ? "static " : ""}${name}(${printParameters(member.parameters, "")}) { ${body} }\n`;
  }
  const getter = `  get ${name}() { ${body} }\n`;
  return member.writeType ? `${getter}  set ${name}(value) { ${setterBody(member)} }\n` : getter;
}

function printTypeTags(module: ModulePlan, types: readonly ApiType[], { name, version }: AssemblyIdentity): string {
  const classes = types.filter((type) => type.kind === "class").map((type) => type.name);
  const tag = `{ fqn: ${stringLiteral(`${name}.${module.namespace}.`)} + name, version: ${stringLiteral(version)} }`;
  return `\nfor (const [name, type] of Object.entries({ ${classes.join(", ")} })) type[Symbol.for('jsii.rtti')] = ${tag};\n`;
}
