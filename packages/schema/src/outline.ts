import { GenBindingsError } from "./errors";
import { Interner } from "./interner";
import type {
  CollectionKind,
  Field,
  Nesting,
  Parameter,
  Presence,
  PrimitiveKind,
  ProviderSchema,
  Shape,
  ValueType,
} from "./model";

/**
 * An outline is a Model as JSON, without descriptions and with each shared part written once. It is a tenth of the
 * size of a large schema, so it can lie beside the bindings and tell a later run what they were made from.
 */
const OUTLINE_FORMAT = 1;

/** Numbers that stand for a type, field or shape are indexes of earlier rows. */
type Row =
  | readonly [PrimitiveKind]
  | readonly [CollectionKind | "object" | "nested", part: number]
  | readonly ["tuple", elements: number[]]
  | readonly ["attribute", name: string, type: number, Presence, flags: number]
  | readonly ["block", name: string, shape: number, Nesting, minItems: number, maxItems: number]
  | readonly ["shape", fields: number[], flags: number];
type ParameterRow = readonly [name: string, type: number, nullable: boolean];
type FunctionRow = readonly [
  name: string,
  returns: number,
  ParameterRow[],
  variadic: ParameterRow | null,
  flags: number,
];

const SECTIONS = ["resources", "dataSources", "ephemeralResources", "actions", "listResources", "identities"] as const;
type Section = (typeof SECTIONS)[number];

interface Outline extends Record<Section, (readonly [string, number])[]> {
  formatVersion: number;
  address: string;
  config: number;
  functions: FunctionRow[];
  rows: Row[];
}

const DEPRECATED = 1;
const SENSITIVE = 2;
const WRITE_ONLY = 4;

export function writeOutline(schema: ProviderSchema): string {
  const rows: Row[] = [];
  const indexes = new Map<object, number>();
  const once =
    <Part extends object>(toRow: (part: Part) => Row) =>
    (part: Part): number => {
      let index = indexes.get(part);
      if (index === undefined) {
        index = rows.push(toRow(part)) - 1;
        indexes.set(part, index);
      }
      return index;
    };
  const deprecated = (part: { deprecation: string | undefined }): number =>
    part.deprecation === undefined ? 0 : DEPRECATED;
  const type = once((part: ValueType): Row => {
    if ("element" in part) return [part.kind, type(part.element)];
    if ("shape" in part) return [part.kind, shape(part.shape)];
    return part.kind === "tuple" ? [part.kind, part.elements.map(type)] : [part.kind];
  });
  const field = once((part: Field): Row => {
    if (part.kind === "block")
      return ["block", part.name, shape(part.shape), part.nesting, part.minItems, part.maxItems];
    const flags = deprecated(part) | (part.sensitive ? SENSITIVE : 0) | (part.writeOnly ? WRITE_ONLY : 0);
    return ["attribute", part.name, type(part.type), part.presence, flags];
  });
  const shape = once((part: Shape): Row => ["shape", part.fields.map(field), deprecated(part)]);
  const parameter = (part: Parameter): ParameterRow => [part.name, type(part.type), part.nullable];
  const outline: Outline = {
    formatVersion: OUTLINE_FORMAT,
    address: schema.address,
    config: shape(schema.config),
    ...bySection((section) => [...schema[section]].map(([name, body]) => [name, shape(body)] as const)),
    functions: schema.functions.map((part) => [
      part.name,
      type(part.returns),
      part.parameters.map(parameter),
      part.variadic ? parameter(part.variadic) : null,
      deprecated(part),
    ]),
    rows,
  };
  return `${JSON.stringify(outline)}\n`;
}

export function readOutline(text: string, label: string): ProviderSchema {
  let format: unknown;
  try {
    const outline = JSON.parse(text) as Outline;
    format = outline.formatVersion;
    if (format === OUTLINE_FORMAT) return toModel(outline);
  } catch {
    format = undefined;
  }
  throw typeof format === "number"
    ? new GenBindingsError(
        "invalid-schema",
        `${label} has format ${format}, from a newer release.`,
        "Update gen-bindings.",
      )
    : new GenBindingsError("invalid-schema", `${label} is damaged.`, "Generate the bindings again.");
}

function toModel(outline: Outline): ProviderSchema {
  const interner = new Interner();
  const parts: unknown[] = [];
  const at = <Part>(index: number): Part => {
    if (parts[index] === undefined) throw new RangeError(`No row ${index}`);
    return parts[index] as Part;
  };
  const deprecation = (flags: number): string | undefined => (flags & DEPRECATED ? "" : undefined);
  const fromRow = (row: Row): ValueType | Field | Shape => {
    switch (row[0]) {
      case "list":
      case "set":
      case "map":
        return interner.collection(row[0], at(row[1]));
      case "object":
      case "nested":
        return interner.object(row[0], at(row[1]));
      case "tuple":
        return interner.tuple(row[1].map(at<ValueType>));
      case "attribute": {
        const [, name, type, presence, flags] = row;
        const [sensitive, writeOnly] = [SENSITIVE, WRITE_ONLY].map((flag) => (flags & flag) !== 0);
        return interner.attribute(name, at(type), presence, "", deprecation(flags), sensitive, writeOnly);
      }
      case "block":
        return interner.block(row[1], row[3], row[4], row[5], at(row[2]));
      case "shape":
        return interner.shape(row[1].map(at<Field>), "", deprecation(row[2]));
      default:
        return { kind: row[0] };
    }
  };
  for (const row of outline.rows) parts.push(fromRow(row));
  const parameter = ([name, type, nullable]: ParameterRow): Parameter => ({
    name,
    type: at(type),
    nullable,
    description: "",
  });
  return {
    address: outline.address,
    version: undefined,
    config: at(outline.config),
    ...bySection((section) => new Map(outline[section].map(([name, shape]) => [name, at<Shape>(shape)]))),
    functions: outline.functions.map(([name, returns, parameters, variadic, flags]) => ({
      name,
      returns: at(returns),
      parameters: parameters.map(parameter),
      variadic: variadic ? parameter(variadic) : undefined,
      description: "",
      deprecation: deprecation(flags),
    })),
  };
}

function bySection<Value>(make: (section: Section) => Value): Record<Section, Value> {
  return Object.fromEntries(SECTIONS.map((section) => [section, make(section)])) as Record<Section, Value>;
}
