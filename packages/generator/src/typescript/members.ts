import type { ApiMember, ApiMethod, ApiParameter, ApiProperty, Modifier } from "../api/types";
import type { ModulePlan } from "../plan/types";
import { memberBody, setterBody } from "./bodies";
import { docComment, stringLiteral, typeText } from "./syntax";

const KEYWORDS: Readonly<Record<Modifier, string>> = {
  none: "  ",
  scriptOnly: "  ",
  static: "  static ",
  override: "  override ",
  protectedOverride: "  protected override ",
};

/** @param defaultsToEmpty An optional parameter is a config, which is `{}` when it is left out. */
export function printParameters(
  parameters: readonly ApiParameter[],
  runtime: string,
  defaultsToEmpty: boolean,
): string {
  let text = "";
  for (const { name, type, optional } of parameters) {
    const declared = `${name}${optional && !defaultsToEmpty ? "?" : ""}: ${typeText(type, runtime)}`;
    text += `${text === "" ? "" : ", "}${declared}${optional && defaultsToEmpty ? " = {}" : ""}`;
  }
  return text;
}

export function printStructProperty({ name, type, optional, docs, modifier }: ApiProperty, runtime: string): string {
  return `${docComment(docs, "  ", modifier === "scriptOnly")}  readonly ${name}${optional ? "?" : ""}: ${typeText(type, runtime)};\n`;
}

export function printMember(member: ApiMember, module: ModulePlan, runtime: string): string {
  return member.kind === "property" ? printProperty(member, module, runtime) : printMethod(member, module, runtime);
}

function printProperty(member: ApiProperty, module: ModulePlan, runtime: string): string {
  const { name, type, writeType, modifier, behaviour } = member;
  if (behaviour.kind === "constant") return `  static readonly ${name} = ${stringLiteral(behaviour.value)};\n`;
  const absent = member.optional && type.kind !== "any" ? " | undefined" : "";
  const declared = typeText(type, runtime) + absent;
  const start = KEYWORDS[modifier];
  const getter = `${docComment(member.docs, "  ", modifier === "scriptOnly")}${start}get ${name}(): ${declared} { ${memberBody(member, module, runtime)} }\n`;
  if (!writeType) return getter;
  // jsii passes over a property only if both accessors say so.
  const hidden = docComment(undefined, "  ", modifier === "scriptOnly");
  return `${getter}${hidden}${start}set ${name}(value: ${writeType === type ? declared : typeText(writeType, runtime) + absent}) { ${setterBody(member)} }\n`;
}

function printMethod(member: ApiMethod, module: ModulePlan, runtime: string): string {
  const { name, parameters, returns, modifier } = member;
  const comment = docComment(member.docs, "  ", modifier === "scriptOnly", parameters);
  const signature = `${name}(${printParameters(parameters, runtime, false)}): ${returns ? typeText(returns, runtime) : "void"}`;
  return `${comment}${KEYWORDS[modifier]}${signature} { ${memberBody(member, module, runtime)} }\n`;
}
