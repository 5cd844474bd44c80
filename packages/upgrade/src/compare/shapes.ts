import type { FieldPlan, Layer, TypeRef } from "@gen-bindings/generator";
import { type Field, type Shape, shapeOf, type ValueType } from "@gen-bindings/schema";

const SEEN_AS: Readonly<Record<Layer, string>> = {
  list: "list ",
  set: "list ",
  listOfOne: "list ",
  map: "map ",
  oneOfList: "",
  oneOfSet: "",
};

/** The collections that the API shows around a value, as one comparable word. */
export function visibleLayers({ layers }: FieldPlan): string {
  return layers
    .map((layer) => SEEN_AS[layer])
    .join("")
    .trim();
}

/** @param named Whether generated types count by name. Otherwise they are all alike, as renames are found apart. */
export function typeText(type: TypeRef, named: boolean = true): string {
  switch (type.kind) {
    case "list":
      return type.element.kind === "union"
        ? `(${typeText(type.element, named)})[]`
        : `${typeText(type.element, named)}[]`;
    case "map":
      return `{ [key: string]: ${typeText(type.element, named)} }`;
    case "union":
      return type.options.map((option) => typeText(option, named)).join(" | ");
    case "local":
      return named ? type.name : "local";
    default:
      return "name" in type ? type.name : type.kind;
  }
}

export function sameType(a: TypeRef, b: TypeRef): boolean {
  return a === b || typeText(a, false) === typeText(b, false);
}

/** Whether every value of `given` is one of `wanted`. */
export function accepts(wanted: TypeRef, given: TypeRef): boolean {
  if (wanted.kind === "any") return true;
  if (given.kind === "union") return given.options.every((option) => accepts(wanted, option));
  if (wanted.kind === "union") return wanted.options.some((option) => accepts(option, given));
  if ("element" in wanted && "element" in given)
    return wanted.kind === given.kind && accepts(wanted.element, given.element);
  return sameType(wanted, given);
}

/** As Terraform writes a type, but without an object's members. */
export function terraformType(type: ValueType): string {
  if ("element" in type) return `${type.kind}(${terraformType(type.element)})`;
  if (type.kind === "tuple") return `tuple(${type.elements.map(terraformType).join(", ")})`;
  return type.kind === "nested" ? "object" : type.kind;
}

export function schemaType(field: Field): string {
  if (field.kind === "attribute") return terraformType(field.type);
  return field.nesting === "single" || field.nesting === "group" ? "object" : `${field.nesting}(object)`;
}

/** The type as the API has it, which an override or a limit of one item may set apart from the schema's. */
export function plannedType({ layers, leaf }: FieldPlan): string {
  return layers.reduceRight<string>(
    (inner, layer) => (SEEN_AS[layer] ? `${layer === "listOfOne" ? "list" : layer}(${inner})` : inner),
    leaf === "untyped" ? "untyped object" : leaf,
  );
}

/** The path of the first field inside `was` that `now` lacks or has with another type. */
export function firstLoss(was: Field, now: Field, seen: Map<Shape, Set<Shape>> = new Map()): string | undefined {
  const [before, after] = [shapeOf(was), shapeOf(now)];
  if (!before || !after || seen.get(before)?.has(after)) return undefined;
  seen.set(before, (seen.get(before) ?? new Set<Shape>()).add(after));
  for (const field of before.fields) {
    const other = after.fields.find(({ name }) => name === field.name);
    if (!other || schemaType(other) !== schemaType(field)) return field.name;
    const inner = firstLoss(field, other, seen);
    if (inner !== undefined) return `${field.name}.${inner}`;
  }
  return undefined;
}
