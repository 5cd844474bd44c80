import type { Declarations } from "../declarations";
import { commentLines, deprecationOf, describe } from "../documentation";
import { cached } from "../names";
import type { Body, Layout, NestedType, Property } from "../plan/model";
import { isRequired, type PropertyTest } from "../plan/properties";

/** How an interface types its members. Only a data source's plain form takes values that cannot be Outputs. */
export type Form = "input" | "state" | "plain" | "output";

/** Gives a member's line from its key and type, or "" to leave it out. */
type Declare = (property: Property, key: string, type: string) => string;

function commentText(text: string): string[] {
  return commentLines(text).map((line) => line.replaceAll("*/", "*\\/").replace(/(?<=^|[\s{*])@/g, "\\@"));
}

function comment(indent: string, description: string, deprecation: string | undefined): string {
  const lines = description.trim() ? commentText(description) : [];
  if (deprecation !== undefined) lines.push(`@deprecated ${commentText(deprecation).join(" ")}`);
  if (lines.length < 2) return lines.length === 0 ? "" : `${indent}/** ${lines[0]} */\n`;
  return `${indent}/**\n${lines.map((line) => `${indent} * ${line}`.trimEnd()).join("\n")}\n${indent} */\n`;
}

export function layoutComment(layout: Layout): string {
  return comment("", layout.description, deprecationOf(layout));
}

export function interfaceName(type: NestedType, form: Form): string {
  return type.under === "function" && form === "input" ? `${type.className}Args` : type.className;
}

function memberKey({ name }: Property): string {
  // A class may declare a member of this name only in brackets.
  if (name === "constructor") return '["constructor"]';
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name);
}

/** Prints the members of interfaces and classes. In each method, `from` qualifies the names of nested types. */
export class Typings {
  private readonly declarations: Declarations;
  private readonly comment = cached((property: Property) => comment("  ", describe(property), deprecationOf(property)));

  constructor(declarations: Declarations) {
    this.declarations = declarations;
  }

  members(body: Body, form: Form, from: string, declare: Declare): string {
    const item = (type: string): string => (form === "input" || form === "state" ? `pulumi.Input<${type}>` : type);
    let text = "";
    body.layout.properties.forEach((property, index) => {
      const child = body.children[index];
      const type = property.wrappers.reduceRight(
        (inner, wrapper) => (wrapper === "array" ? `${item(inner)}[]` : `{ [key: string]: ${item(inner)} }`),
        child ? from + interfaceName(this.declarations.standIn(child), form) : (property.leaf as string),
      );
      const line = declare(property, memberKey(property), type);
      if (line) text += `${this.comment(property)}  ${line};\n`;
    });
    return text;
  }

  interface(name: string, body: Body, form: Form, from: string, isIncluded?: PropertyTest): string {
    const members = this.members(body, form, from, (property, key, type) => {
      if (isIncluded?.(property) === false) return "";
      if (form === "output") return `${key}${property.present ? "" : "?"}: ${type}`;
      const isNeeded = form !== "state" && isRequired(property);
      if (form === "plain") return isNeeded ? `${key}: ${type}` : `${key}?: ${type} | undefined`;
      return isNeeded ? `${key}: pulumi.Input<${type}>` : `${key}?: pulumi.Input<${type} | undefined>`;
    });
    return `\nexport interface ${name} {\n${members}}\n`;
  }
}
