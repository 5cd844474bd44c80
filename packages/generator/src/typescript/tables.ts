import { shapeOf } from "@gen-bindings/schema";
import { uncontestedNames } from "../naming/members";
import { blockDepth } from "../plan/recursion";
import type { FieldPlan, StructPlan } from "../plan/types";
import { objectAttributePaths } from "../plan/untyped";
import { stringLiteral, typeText } from "./syntax";

// The tables from which the support code knows a struct's fields. support/fields.ts gives their format.

/** No generated type can have this name, since none has a `$`. */
export function tableName(struct: StructPlan): string {
  return `$${struct.key}`;
}

/** The object literal that a struct's table function returns. */
export function tableLiteral(struct: StructPlan, runtime: string): string {
  let entries = "";
  for (const field of struct.fields) entries += tableEntry(field, runtime);
  return tableOf(entries);
}

export function tableOf(entries: string): string {
  return entries === "" ? "{}" : `{\n${entries}}`;
}

export function tableEntry(field: FieldPlan, runtime: string): string {
  const words = wordsOf(field);
  const view = field.hasView ? typeText(field.outputType, runtime) : "undefined";
  if (field.struct) return `  ${field.name}: [${words}, ${view}, ${tableName(field.struct)}],\n`;
  return field.hasView ? `  ${field.name}: [${words}, ${view}],\n` : `  ${field.name}: ${words},\n`;
}

/** Whether the support code finds Terraform's name by putting the member's into snake case. */
function isImplied({ name, source }: FieldPlan): boolean {
  if (uncontestedNames(source.name)?.name === name) return true;
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`) === source.name;
}

function wordsOf(field: FieldPlan): string {
  const { source } = field;
  let words = field.settable ? "" : "out ";
  let isPlain = true;
  if (source.kind === "block") words += "block ";
  else if (source.writeOnly) words += "writeOnly ";
  if (field.fillsNull && field.settable) words += "member ";
  if (field.escaped) words += "escaped ";
  if (field.alias) words += `alias:${field.alias.name} `;
  if (field.struct?.recursive && source.kind === "block") words += `depth:${blockDepth(source.shape)} `;
  const untyped = field.leaf === "untyped" ? shapeOf(source) : undefined;
  if (untyped) {
    for (const path of objectAttributePaths(untyped)) if (/^[\w.^-]+$/.test(path)) words += `attribute:${path} `;
  }
  for (const layer of field.layers) words += `${layer} `;
  words += field.leaf;
  if (!isImplied(field)) {
    words += ` =${source.name}`;
    isPlain = false;
  }
  return isPlain ? `'${words}'` : stringLiteral(words);
}
