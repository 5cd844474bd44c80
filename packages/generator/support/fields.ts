/**
 * Generated classes describe their fields in a table, by member name. An entry is a line of words, or
 * `[words, class, table]` for a field that has a reference class or fields of its own. The words are flags, then
 * the collections from the outside in, then what they hold, then `=name` unless Terraform's name is the member's in
 * snake case. For example `"out list string"`, or `"block set object =rule_2"`.
 */
export type Table = Record<string, unknown>;
export type Describe = () => Table;

/** `oneOf...` is one object here and a collection in Terraform; `listOfOne` is the reverse. */
export type Layer = "list" | "set" | "map" | "oneOfList" | "oneOfSet" | "listOfOne";
export type Leaf = "string" | "number" | "bool" | "dynamic" | "tuple" | "object" | "untyped";
export type ViewClass = new (...parameters: any[]) => object;

export interface Field {
  readonly name: string;
  /** Another key that sets this field. */
  readonly alias: string | undefined;
  readonly wire: string;
  readonly layers: readonly Layer[];
  readonly leaf: Leaf;
  readonly settable: boolean;
  readonly block: boolean;
  /** A member of an object type: Terraform wants it written even when it is not set. */
  readonly fillsNull: boolean;
  readonly writeOnly: boolean;
  /** Its name is a meta-argument's, so it goes into the `_` block. */
  readonly escaped: boolean;
  /** For a recursive block: how many levels of blocks the schema has from here down. */
  readonly depth: number | undefined;
  /** For an untyped block: how the paths end that hold an object or a list and are no block. `^` is the root. */
  readonly objectAttributes: readonly string[];
  readonly view: ViewClass | undefined;
  readonly describe: Describe | undefined;
}

export interface Shape {
  readonly fields: readonly Field[];
  readonly byName: ReadonlyMap<string, Field>;
  readonly byWire: ReadonlyMap<string, Field>;
}

const LAYERS: readonly string[] = ["list", "set", "map", "oneOfList", "oneOfSet", "listOfOne"];
const shapes = new WeakMap<Describe, Shape>();
const noFields: Describe = () => ({});

export function shapeOf(describe: Describe = noFields): Shape {
  let shape = shapes.get(describe);
  if (!shape) {
    const fields = Object.entries(describe()).map(([name, entry]) => readField(name, entry));
    const byName = new Map<string, Field>();
    for (const field of fields) byName.set(field.alias ?? field.name, field).set(field.name, field);
    shape = { fields, byName, byWire: new Map(fields.map((field) => [field.wire, field] as const)) };
    shapes.set(describe, shape);
  }
  return shape;
}

export function isOneOf(layer: Layer | undefined): boolean {
  return layer === "oneOfList" || layer === "oneOfSet";
}

function readField(name: string, entry: unknown): Field {
  const [line, view, describe] = (Array.isArray(entry) ? entry : [entry]) as [string, ViewClass?, Describe?];
  const [head = "", ...wire] = line.split(" =");
  const words = head.split(" ");
  const values = (key: string): string[] =>
    words.filter((word) => word.startsWith(`${key}:`)).map((word) => word.slice(key.length + 1));
  return {
    name,
    alias: values("alias")[0],
    wire: wire.length > 0 ? wire.join(" =") : name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
    layers: words.filter((word) => LAYERS.includes(word)) as Layer[],
    leaf: words[words.length - 1] as Leaf,
    settable: !words.includes("out"),
    block: words.includes("block"),
    fillsNull: words.includes("member"),
    writeOnly: words.includes("writeOnly"),
    escaped: words.includes("escaped"),
    depth: values("depth").map(Number)[0],
    objectAttributes: values("attribute"),
    view,
    describe,
  };
}
