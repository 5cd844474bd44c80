import { DUMP_REMEDY } from "./decode";
import { GenBindingsError, quoted } from "./errors";
import { Interner } from "./interner";
import { LIMITS } from "./limits";
import type { Attribute, Block, Field, Presence, Shape, ValueType } from "./model";
import { ATTRIBUTE_PIECES, BLOCK_PIECE } from "./repeats";

export type JsonObject = Readonly<Record<string, unknown>>;

const NONE: JsonObject = {};
const NEWER_REMEDY = "If Terraform printed this, update gen-bindings. Otherwise correct the file.";
const PRIMITIVES = new Map<unknown, ValueType>(
  (["string", "number", "bool", "dynamic"] as const).map((kind) => [kind, { kind }]),
);

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** Validates blocks, attributes and types, and knows where in the schema it is, for messages. */
export class ShapeReader {
  readonly warnings: string[] = [];
  readonly interner = new Interner();
  private readonly label: string;
  private readonly path: string[] = [];
  private depth = 0;

  private readonly pieces: readonly unknown[];
  private readonly readPieces: (Shape | Attribute | undefined)[];

  /** @param pieces What was cut out of the document. */
  constructor(label: string, pieces: readonly unknown[]) {
    this.label = label;
    this.pieces = pieces;
    this.readPieces = new Array(pieces.length).fill(undefined);
  }

  fail(problem: string, remedy: string = DUMP_REMEDY): never {
    throw new GenBindingsError("invalid-schema", `${this.place()}: ${problem}.`, remedy);
  }

  within<Result>(name: string, read: () => Result): Result {
    this.path.push(name);
    const result = read();
    this.path.pop();
    return result;
  }

  object(value: unknown, what: string): JsonObject {
    return isJsonObject(value) ? value : this.fail(`${what} must be a JSON object`);
  }

  optionalObject(value: unknown, what: string): JsonObject {
    return value === undefined || value === null ? NONE : this.object(value, what);
  }

  body(value: unknown): Shape {
    const raw = this.optionalObject(value, "block");
    const piece = raw[BLOCK_PIECE];
    if (typeof piece === "number") return this.blockPiece(piece);
    const blocks = this.optionalObject(raw.block_types, "block_types");
    this.descend();
    const indexes = raw[ATTRIBUTE_PIECES] as number[] | undefined;
    const fields: Field[] =
      indexes?.map((index) => this.attributePiece(index)) ??
      this.attributes(this.optionalObject(raw.attributes, "attributes"));
    const attributeNames = blocks === NONE ? undefined : new Set(fields.map((field) => field.name));
    for (const name in blocks) {
      this.enter(name);
      if (attributeNames?.has(name)) this.fail("this name is both an attribute and a block");
      fields.push(this.block(name, this.object(blocks[name], "a block")));
      this.path.pop();
    }
    this.depth--;
    return this.interner.shape(fields, textOf(raw.description), deprecationOf(raw));
  }

  private blockPiece(index: number): Shape {
    this.readPieces[index] ??= this.body(this.pieces[index]);
    return this.readPieces[index] as Shape;
  }

  private attributePiece(index: number): Attribute {
    const piece = this.pieces[index] as [name: string, attribute: unknown];
    this.readPieces[index] ??= this.attribute(piece[0], piece[1]);
    return this.readPieces[index] as Attribute;
  }

  type(raw: unknown): ValueType {
    const primitive = PRIMITIVES.get(raw);
    if (primitive) return primitive;
    if (!Array.isArray(raw)) return this.unknownType(raw);
    this.descend();
    const type = this.compoundType(raw);
    this.depth--;
    return type;
  }

  private compoundType(raw: readonly unknown[]): ValueType {
    const kind = raw[0];
    const argument = raw[1];
    if (kind === "list" || kind === "set" || kind === "map") {
      const type = this.interner.collection(kind, this.type(argument));
      if (raw.length === 2) return type;
      if (raw.length !== 4 || raw[2] !== kind || this.type(raw[3]) !== this.type(argument)) this.unknownType(raw);
      this.warnings.push(`${this.place()}: the type is written twice in one array. It is read once, as a ${kind}.`);
      return type;
    }
    if (kind === "tuple" && Array.isArray(argument))
      return this.interner.tuple(argument.map((item) => this.type(item)));
    if (kind !== "object" || !isJsonObject(argument)) return this.unknownType(raw);
    const optional: unknown[] = Array.isArray(raw[2]) ? raw[2] : [];
    const members: Attribute[] = [];
    for (const name in argument) {
      this.enter(name);
      const presence = optional.includes(name) ? "optional" : "required";
      members.push(this.interner.attribute(name, this.type(argument[name]), presence));
      this.path.pop();
    }
    return this.interner.object("object", this.interner.shape(members));
  }

  private unknownType(raw: unknown): never {
    const kind = Array.isArray(raw) ? raw[0] : raw;
    if (kind === undefined) this.fail("the type is missing");
    const isKnownKind = ["list", "set", "map", "object", "tuple"].includes(kind);
    if (isKnownKind) this.fail(`the ${kind} type is malformed`);
    this.fail(typeof kind === "string" ? `unknown type ${quoted(kind)}` : "unknown type", NEWER_REMEDY);
  }

  private attributes(all: JsonObject): Attribute[] {
    return Object.keys(all).map((name) => this.attribute(name, all[name]));
  }

  private attribute(name: string, value: unknown): Attribute {
    this.enter(name);
    const raw = this.object(value, "an attribute");
    const attribute = this.interner.attribute(
      name,
      raw.nested_type ? this.nestedType(this.object(raw.nested_type, "nested_type")) : this.type(raw.type),
      this.presence(raw),
      textOf(raw.description),
      deprecationOf(raw),
      raw.sensitive === true,
      raw.write_only === true,
    );
    this.path.pop();
    return attribute;
  }

  private presence(raw: JsonObject): Presence {
    if (raw.required === true) return "required";
    if (raw.optional === true) return raw.computed === true ? "optional-computed" : "optional";
    return raw.computed === true ? "computed" : this.fail("the attribute is not required, optional or computed");
  }

  private nestedType(raw: JsonObject): ValueType {
    this.descend();
    const shape = this.interner.shape(this.attributes(this.optionalObject(raw.attributes, "attributes")));
    this.depth--;
    const object = this.interner.object("nested", shape);
    const mode = raw.nesting_mode;
    if (mode === "single") return object;
    if (mode === "list" || mode === "set" || mode === "map") return this.interner.collection(mode, object);
    return this.unknownNesting(mode);
  }

  private block(name: string, raw: JsonObject): Block {
    const mode = raw.nesting_mode;
    if (mode !== "list" && mode !== "set" && mode !== "single" && mode !== "group" && mode !== "map") {
      this.unknownNesting(mode);
    }
    return this.interner.block(name, mode, this.count(raw.min_items), this.count(raw.max_items), this.body(raw.block));
  }

  private unknownNesting(mode: unknown): never {
    if (typeof mode !== "string") this.fail("nesting_mode is missing");
    this.fail(`unknown nesting_mode ${quoted(mode)}`, NEWER_REMEDY);
  }

  private count(raw: unknown): number {
    if (raw === undefined || raw === null) return 0;
    if (typeof raw === "number" && Number.isInteger(raw) && raw >= 0) return raw;
    return this.fail("min_items and max_items must be whole numbers");
  }

  private enter(name: string): void {
    this.path.push(name);
    if (name === "" || name.length > LIMITS.nameLength) {
      this.fail(`a name must have 1 to ${LIMITS.nameLength} characters`, "Rename it in the provider.");
    }
  }

  private descend(): void {
    if (++this.depth <= LIMITS.depth) return;
    this.fail(
      `nested deeper than the limit of ${LIMITS.depth} levels`,
      "Check that the file is a real provider's schema.",
    );
  }

  private place(): string {
    const steps = this.path.map((step) => (/^[\w./:-]{1,80}$/.test(step) ? step : quoted(step)));
    if (steps.length > 12) steps.splice(6, steps.length - 9, "...");
    return steps.length === 0 ? this.label : `${this.label}, at ${steps.join(" > ")}`;
  }
}

function deprecationOf(raw: JsonObject): string | undefined {
  return raw.deprecated === true ? textOf(raw.deprecation_message) : undefined;
}
