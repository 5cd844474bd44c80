import type { ApiClass, ApiMember, ApiStruct, ApiType } from "../api/types";
import type { ModulePlan } from "../plan/types";
import { printParameters } from "../typescript/members";
import { HEADER, mapperParameterType, printInterface } from "../typescript/module";
import { docComment, stringLiteral, typeText } from "../typescript/syntax";

/** A module's `.d.ts`. */
export function printDeclarations(module: ModulePlan, types: readonly ApiType[], runtime: string): string {
  let text = `${HEADER}import type * as ${runtime} from '${runtime}';\n`;
  if (module.kind !== "functions") {
    text = `${HEADER}import * as ${runtime} from '${runtime}';\nimport type * as constructs from 'constructs';\n`;
    const sibling = module.functions?.type;
    if (sibling?.kind === "sibling") text += `import type { ${sibling.name} } from '../${sibling.folder}';\n`;
  }
  for (const type of types) text += type.kind === "struct" ? printStruct(type, runtime) : printClass(type, runtime);
  return text;
}

function printStruct(struct: ApiStruct, runtime: string): string {
  const text = printInterface(struct, runtime);
  if (struct.plan.mapperPrefix === undefined) return text;
  const start = `export declare function ${struct.plan.mapperPrefix}To`;
  const end = `Terraform(struct?: ${mapperParameterType(struct.plan, runtime)}): any;\n`;
  return `${text}${start}${end}${start}Hcl${end}`;
}

function printClass({ name, alias, base, parameters, members, docs }: ApiClass, runtime: string): string {
  let text = `\n${docComment(docs, "")}export declare class ${name}${base ? ` extends ${typeText(base, runtime)}` : ""} {\n`;
  text += `  constructor(${printParameters(parameters, runtime, false)});\n`;
  for (const member of members) text += printMember(member, runtime);
  if (alias === undefined) return `${text}}\n`;
  return `${text}}\nexport declare const ${alias}: typeof ${name};\nexport type ${alias} = ${name};\n`;
}

function printMember(member: ApiMember, runtime: string): string {
  const { name, modifier, behaviour, docs } = member;
  if (behaviour.kind === "constant") return `  static readonly ${name} = ${stringLiteral(behaviour.value)};\n`;
  const hidden = modifier === "scriptOnly";
  if (member.kind === "method") {
    const { parameters, returns } = member;
    const keyword = modifier === "static" ? "static " : modifier === "protectedOverride" ? "protected " : "";
    const signature = `${name}(${printParameters(parameters, runtime, false)}): ${returns ? typeText(returns, runtime) : "void"}`;
    return `${docComment(docs, "  ", hidden, parameters)}  ${keyword}${signature};\n`;
  }
  const { type, writeType } = member;
  const absent = member.optional && type.kind !== "any" ? " | undefined" : "";
  const getter = `${docComment(docs, "  ", hidden)}  get ${name}(): ${typeText(type, runtime)}${absent};\n`;
  return writeType ? `${getter}  set ${name}(value: ${typeText(writeType, runtime)}${absent});\n` : getter;
}
