import { shapeOf } from "@gen-bindings/schema";
import { blockDepth, objectAttributeNames } from "../plan/recursion";
import type { FieldPlan, StructPlan } from "../plan/types";
import { stringLiteral, typeText } from "./syntax";

// The tables from which the support code knows a struct's fields. support/fields.ts gives their format.

/** No generated type can have this name, since none has a `$`. */
export function tableName(struct: StructPlan): string {
  return `$${struct.name}`;
}

/** The object literal that a struct's table function returns. */
export function tableLiteral(struct: StructPlan, runtime: string): string {
  let entries = "";
  for (const field of struct.fields) {
    const words = wordsOf(field);
    const view = field.hasView ? typeText(field.outputType, runtime) : "undefined";
    if (field.struct) entries += `  ${field.name}: [${words}, ${view}, ${tableName(field.struct)}],\n`;
    else entries += field.hasView ? `  ${field.name}: [${words}, ${view}],\n` : `  ${field.name}: ${words},\n`;
  }
  return entries === "" ? "{}" : `{\n${entries}}`;
}

const impliedWires = new Map<string, string>();

function impliedWire(name: string): string {
  let wire = impliedWires.get(name);
  if (wire === undefined) {
    wire = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    impliedWires.set(name, wire);
  }
  return wire;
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
    for (const name of objectAttributeNames(untyped)) if (/^[\w-]+$/.test(name)) words += `attribute:${name} `;
  }
  for (const layer of field.layers) words += `${layer} `;
  words += field.leaf;
  if (impliedWire(field.name) !== source.name) {
    words += ` =${source.name}`;
    isPlain = false;
  }
  return isPlain ? `'${words}'` : stringLiteral(words);
}
