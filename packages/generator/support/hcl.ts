import type * as cdktf from "cdktf";
import { type Field, type Shape, shapeOf } from "./fields";
import { type Data, escapeQuoted, isIdentifier, isLiteral, lazy, quote } from "./tokens";

/** A body in HCL: attributes with their text, and blocks by their header. */
export type HclBody = Record<string, cdktf.IResolvable | HclBody[]>;

/** A block inside an untyped field. */
interface UntypedPlace {
  readonly field: Field;
  readonly path: string;
}

/** Unlike an object's keys, the names in a body cannot be quoted. */
const BODY_NAME = /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u;

/** The same configuration as a JSON body, which does not say what is a block. */
export function hclBody(json: Data, shape: Shape, untyped?: UntypedPlace): HclBody {
  const body: HclBody = {};
  for (const [key, value] of Object.entries(json)) {
    const field = shape.byWire.get(key);
    const inner = (item: Data): HclBody =>
      key === "_" && !field ? hclBody(item, shape) : blockBody(item, key, shape, untyped);
    if (value === undefined || key === "//") continue;
    if (!BODY_NAME.test(key)) throw new Error(`HCL has no way to write the name ${quote(key)}. Turn hclOutput off.`);
    if (key === "dynamic" && !field && isLiteral(value)) {
      for (const [name, block] of Object.entries(value)) {
        body[`dynamic ${quote(name)}`] = itemsOf(block).map((item) => dynamicBlock(item, name, shape, untyped));
      }
    } else if (field?.block && field.layers[0] === "map" && isLiteral(value)) {
      for (const [label, item] of Object.entries(value)) if (item) body[`${key} ${quote(label)}`] = [inner(item)];
    } else if (field ? field.block && isLiteral(value) : key === "_" || looksLikeBlock(key, value, untyped)) {
      body[key] = itemsOf(value).map(inner);
    } else {
      body[key] = hclValue(value);
    }
  }
  return body;
}

function blockBody(json: Data, name: string, outer: Shape, untyped?: UntypedPlace): HclBody {
  const field = outer.byWire.get(name);
  if (!field) return hclBody(json, shapeOf(), untyped && { field: untyped.field, path: `${untyped.path}.${name}` });
  return hclBody(json, shapeOf(field.describe), field.leaf === "untyped" ? { field, path: ".^" } : undefined);
}

function dynamicBlock(json: Data, name: string, outer: Shape, untyped?: UntypedPlace): HclBody {
  const body: HclBody = { for_each: hclValue(json.for_each) };
  if (json.iterator) body.iterator = bare(json.iterator);
  if (json.labels) body.labels = hclValue(json.labels);
  body.content = itemsOf(json.content).map((item) => blockBody(item, name, outer, untyped));
  return body;
}

export function itemsOf(value: Data): Data[] {
  return Array.isArray(value) ? value : [value];
}

function looksLikeBlock(key: string, value: unknown, untyped?: UntypedPlace): boolean {
  if (!untyped || !isLiteral(value)) return false;
  if (untyped.field.objectAttributes.some((end) => `${untyped.path}.${key}`.endsWith(`.${end}`))) return false;
  return itemsOf(value).every((item) => isLiteral(item) && !Array.isArray(item));
}

export function hclValue(value: unknown): cdktf.IResolvable {
  return lazy((context) => printValue(context.resolve(value)));
}

/** A keyword or an address, or a list of them, without quotes. */
export function bare(value: unknown): cdktf.IResolvable {
  return lazy((context) => {
    const resolved = context.resolve(value);
    const unwrap = (text: unknown): string => String(text).replace(/^\$\{(.*)\}$/, "$1");
    return Array.isArray(resolved) ? `[${resolved.map(unwrap).join(", ")}]` : unwrap(resolved);
  });
}

/** A body in the form that the runtime's own HCL writer takes. That writer gets many values wrong, so it is handed text. */
export function forRuntime(body: HclBody): Data {
  const described: Data = {};
  for (const [header, part] of Object.entries(body)) {
    // The writer would give these names a treatment of its own.
    const key = ["lifecycle", "provisioner", "connection", "dynamic"].includes(header) ? `${header} ` : header;
    if (Array.isArray(part)) described[key] = { isBlock: true, type: "list", value: part.map(forRuntime) };
    // It quotes a string that has an interpolation, but prints an array as it is.
    else described[key] = { type: "reference", value: [part] };
  }
  return described;
}

/** The text of a body whose tokens are resolved. */
export function printBody(body: Data, indent: string): string {
  const lines = Object.entries(body).map(([header, part]) => {
    if (!Array.isArray(part)) return `${indent}${header} = ${part}\n`;
    return part.map((item) => `${indent}${header} {\n${printBody(item, `${indent}  `)}${indent}}\n`).join("");
  });
  return lines.join("");
}

function printValue(value: unknown): string {
  if (typeof value === "string") return printTemplate(value);
  if (typeof value !== "object" || value === null) return String(value ?? null);
  if (Array.isArray(value)) return `[${value.map(printValue).join(", ")}]`;
  const printKey = (key: string): string => (isIdentifier(key) && key !== "for" ? key : printTemplate(key));
  const entries = Object.entries(value).map(([key, item]) => `${printKey(key)} = ${printValue(item)}`);
  return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
}

/** A JSON string is a template already. Only the text outside its interpolations needs escapes. */
function printTemplate(template: string): string {
  const open: string[] = [];
  let printed = "";
  for (const piece of template.match(/\$\$\{|%%\{|[$%]\{|[\s\S]/g) ?? []) {
    const inside = open[open.length - 1];
    printed += inside === undefined ? escapeQuoted(piece) : piece;
    if (inside === "\\") open.pop();
    else if (piece === "${" || piece === "%{" || (inside === "{" && piece === "{")) open.push("{");
    else if ((inside === "{" && piece === '"') || (inside === '"' && piece === "\\")) open.push(piece);
    else if (piece === (inside === "{" ? "}" : inside)) open.pop();
  }
  return `"${printed}"`;
}
