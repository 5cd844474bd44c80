import { documentationOf, type Field, type Presence, type Shape, type ValueType } from "@gen-bindings/schema";
import { byCodeUnit, cached, camelCase } from "../names";
import { pluralize } from "./inflection";
import type { Layout, Primitive, Property, Wrapper } from "./model";

/** Changes a property at the top of a resource, or gives undefined to leave it out. */
export type Adjustment = (property: Property, field: Field) => Property | undefined;

interface PropertyType {
  readonly wrappers: readonly Wrapper[];
  readonly leaf: Primitive | Layout | "tuple";
}

const PRIMITIVES = { string: "string", number: "number", bool: "boolean", dynamic: "any" } as const;

/** Turns shapes into layouts, each once. */
export class Layouts {
  readonly of: (shape: Shape) => Layout = cached((shape) => this.build(shape));
  private readonly plural = cached(pluralize);
  private readonly camel = cached(camelCase);

  // The plugin reads a plain object that lists no optional members as having only optional ones.
  private readonly ofPlainObject: (shape: Shape) => Layout = cached((shape) =>
    shape.fields.some((field) => presenceOf(field) === "optional")
      ? this.of(shape)
      : this.build(shape, (property) => ({ ...property, input: "optional", present: false })),
  );

  build(shape: Shape, adjust?: Adjustment): Layout {
    const byName = new Map<string, Property>();
    const problems: string[] = [];
    let tuple: string | undefined;
    for (const field of shape.fields.toSorted((a, b) => byCodeUnit(a.name, b.name))) {
      const { wrappers, leaf } = this.typeOf(field);
      if (leaf === "tuple") {
        tuple ??= field.name;
        continue;
      }
      if (typeof leaf === "object" && leaf.tuple) tuple ??= `${field.name}.${leaf.tuple}`;
      const plain = this.property(field, shape, wrappers, leaf);
      const property = adjust ? adjust(plain, field) : plain;
      if (!property) continue;
      const problem = problemWith(property, byName.get(property.name));
      if (problem) problems.push(problem);
      if (property.name !== "") byName.set(property.name, property);
    }
    const properties = [...byName.values()].sort((a, b) => byCodeUnit(a.name, b.name));
    return { properties, problems, tuple, description: shape.description, deprecation: shape.deprecation };
  }

  private property(field: Field, siblings: Shape, wrappers: readonly Wrapper[], leaf: Primitive | Layout): Property {
    const plural = wrappers[0] === "array" ? this.plural(field.name) : field.name;
    const isFree = plural === field.name || !siblings.fields.some((sibling) => sibling.name === plural);
    const presence = presenceOf(field);
    const writeOnly = field.kind === "attribute" && field.writeOnly;
    const { description, deprecation } = documentationOf(field);
    return {
      name: this.camel(isFree ? plural : field.name),
      terraformName: field.name,
      wrappers,
      leaf,
      input: presence === "required" ? "required" : presence === "computed" ? "none" : "optional",
      present: presence !== "optional",
      secret: writeOnly || (field.kind === "attribute" && field.sensitive),
      writeOnly,
      description,
      deprecation,
    };
  }

  private typeOf(field: Field): PropertyType {
    if (field.kind === "attribute") return this.valueType(field.type, []);
    const isMany = (field.nesting === "list" || field.nesting === "set") && field.maxItems !== 1;
    return { wrappers: isMany ? ["array"] : field.nesting === "map" ? ["map"] : [], leaf: this.of(field.shape) };
  }

  private valueType(type: ValueType, wrappers: readonly Wrapper[]): PropertyType {
    switch (type.kind) {
      case "list":
      case "set":
        return this.valueType(type.element, [...wrappers, "array"]);
      case "map":
        return this.valueType(type.element.kind === "dynamic" ? { kind: "string" } : type.element, [
          ...wrappers,
          "map",
        ]);
      case "object":
        return { wrappers, leaf: this.ofPlainObject(type.shape) };
      case "nested":
        return { wrappers, leaf: this.of(type.shape) };
      case "tuple":
        return { wrappers, leaf: "tuple" };
      default:
        return { wrappers, leaf: PRIMITIVES[type.kind] };
    }
  }
}

function presenceOf(field: Field): Presence {
  if (field.kind === "attribute") return field.presence;
  return field.minItems > 0 ? "required" : "optional";
}

function problemWith({ name, terraformName }: Property, twin: Property | undefined): string | undefined {
  if (name === "") return `${terraformName}: Pulumi's plugin gives this list an empty name, so it is left out`;
  if (twin) {
    return `${twin.terraformName}: Pulumi's plugin gives ${terraformName} the same name, ${name}, so only that one is typed`;
  }
  if (name === "pulumi")
    return `${terraformName}: Pulumi's own tools refuse a schema.json with a property of this name`;
  return undefined;
}

/** Whether two layouts give the same types and flags. Descriptions may differ. */
export function isSameLayout(a: Primitive | Layout, b: Primitive | Layout): boolean {
  if (a === b) return true;
  if (typeof a === "string" || typeof b === "string" || a.properties.length !== b.properties.length) return false;
  const signature = (p: Property): string =>
    [p.name, p.wrappers, p.input, p.present, p.secret, p.deprecation === undefined].join();
  return a.properties.every((property, index) => {
    const other = b.properties[index] as Property;
    return signature(property) === signature(other) && isSameLayout(property.leaf, other.leaf);
  });
}
