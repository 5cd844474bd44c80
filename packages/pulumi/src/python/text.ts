import { commentLines, deprecationOf } from "../documentation";
import type { Layout } from "../plan/model";

export function joined<Item>(items: readonly Item[], print: (item: Item) => string): string {
  let text = "";
  for (const item of items) text += print(item);
  return text;
}

export function literal(text: string): string {
  return JSON.stringify(text);
}

/** Escapes text for a docstring. */
export function docText(text: string): string {
  return commentLines(text)
    .map((line) => line.replace(/\\|"(?=""|"?$)/g, "\\$&"))
    .join("\n");
}

/** @param text From `docText`. */
export function docstring(indent: string, text: string): string {
  if (!text.includes("\n")) return text && `${indent}"""${text}"""\n`;
  return `${indent}"""\n${text.replace(/^(?=.)/gm, indent)}\n${indent}"""\n`;
}

export function layoutDoc(layout: Layout): string {
  const deprecation = deprecationOf(layout);
  return docText(deprecation ? `${layout.description}\n\n.. deprecated:: ${deprecation}` : layout.description);
}
