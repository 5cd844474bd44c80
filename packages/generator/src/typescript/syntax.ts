import type { ApiParameter, Docs } from "../api/types";
import type { TypeRef } from "../plan/types";

export function stringLiteral(text: string): string {
  return /^[\w .:=/-]*$/.test(text)
    ? `'${text}'`
    : JSON.stringify(text).replace(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);
}

/** @param runtime The name under which the module imports its runtime. */
export function typeText(type: TypeRef, runtime: string): string {
  switch (type.kind) {
    case "local":
    case "sibling":
      return type.name;
    case "runtime":
      return `${runtime}.${type.name}`;
    case "constructs":
      return `constructs.${type.name}`;
    case "list":
      return type.element.kind === "union"
        ? `(${typeText(type.element, runtime)})[]`
        : `${typeText(type.element, runtime)}[]`;
    case "map":
      return `{ [key: string]: ${typeText(type.element, runtime)} }`;
    case "union": {
      let text = "";
      for (const option of type.options)
        text += text === "" ? typeText(option, runtime) : ` | ${typeText(option, runtime)}`;
      return text;
    }
    default:
      return type.kind;
  }
}

const NEEDS_ESCAPES = /[@\n\r\u2028\u2029\0]|\*\/|^\s|\s$/;

/**
 * Keeps schema text from ending the comment or starting a tag. The compiler acts on the word "internal" after an
 * at sign wherever it stands, so that is never left. Editors show the entity as an at sign.
 */
export function commentText(text: string): string {
  if (!NEEDS_ESCAPES.test(text)) return text;
  return text
    .trim()
    .replace(/[ \t]*(?:\r\n|[\n\r\u2028\u2029\0])/g, "\n")
    .replaceAll("*/", "*\\/")
    .replace(/(?<![A-Za-z0-9])@|@(?=internal)/g, "&#64;");
}

export function docComment(
  docs: Docs | undefined,
  indent: string,
  hidden: boolean = false,
  parameters?: readonly ApiParameter[],
): string {
  if (!docs && !hidden) return "";
  let text = docs ? commentText(docs.text) : "";
  const add = (line: string): void => {
    text += text === "" ? line : `\n${line}`;
  };
  if (parameters)
    for (const { name, description } of parameters) if (description) add(`@param ${name} ${commentText(description)}`);
  if (docs?.deprecated !== undefined) add(`@deprecated ${commentText(docs.deprecated)}`);
  if (hidden) add("@jsii ignore");
  // The usual comment in a large provider, and safe as it is.
  if (text === "") return docs?.link ? `${indent}/** @see ${docs.link} */\n` : "";
  if (docs?.link) add(`@see ${docs.link}`);
  if (!text.includes("\n")) return `${indent}/** ${text} */\n`;
  return `${indent}/**\n${indent} * ${text.replaceAll("\n", `\n${indent} * `).replaceAll("* \n", "*\n")}\n${indent} */\n`;
}
