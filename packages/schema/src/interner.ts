import type { Attribute, Block, CollectionKind, Field, Nesting, Presence, Shape, ValueType } from "./model";

/** A path through a trie, one step for each part of a value. It ends at the one object that has those parts. */
class Trie<Value> {
  value: Value | undefined = undefined;
  // Most nodes have one child, which needs no Map.
  private firstKey: unknown = undefined;
  private first: Trie<Value> | undefined = undefined;
  private others: Map<unknown, Trie<Value>> | undefined = undefined;

  step(key: unknown): Trie<Value> {
    if (this.first === undefined) {
      this.firstKey = key;
      this.first = new Trie();
      return this.first;
    }
    if (this.firstKey === key) return this.first;
    this.others ??= new Map();
    let next = this.others.get(key);
    if (next === undefined) {
      next = new Trie();
      this.others.set(key, next);
    }
    return next;
  }
}

/** Makes the Model's objects, each only once, so that later steps can compare and cache by identity. */
export class Interner {
  private readonly types = new Trie<ValueType>();
  private readonly attributes = new Trie<Attribute>();
  private readonly blocks = new Trie<Block>();
  private readonly shapes = new Trie<Shape>();

  collection(kind: CollectionKind, element: ValueType): ValueType {
    const node = this.types.step(kind).step(element);
    node.value ??= { kind, element };
    return node.value;
  }

  tuple(elements: readonly ValueType[]): ValueType {
    const node = elements.reduce((at, element) => at.step(element), this.types.step("tuple"));
    node.value ??= { kind: "tuple", elements };
    return node.value;
  }

  object(kind: "object" | "nested", shape: Shape): ValueType {
    const node = this.types.step(kind).step(shape);
    const type: ValueType = node.value ?? { kind, shape };
    node.value = type;
    return type;
  }

  attribute(
    name: string,
    type: ValueType,
    presence: Presence,
    description = "",
    deprecation: string | undefined = undefined,
    sensitive = false,
    writeOnly = false,
  ): Attribute {
    let node = this.attributes.step(presence).step(type).step(name).step(description);
    if (deprecation !== undefined || sensitive || writeOnly)
      node = node.step(deprecation).step(sensitive).step(writeOnly);
    node.value ??= { kind: "attribute", name, type, presence, description, deprecation, sensitive, writeOnly };
    return node.value;
  }

  block(name: string, nesting: Nesting, minItems: number, maxItems: number, shape: Shape): Block {
    const node = this.blocks.step(nesting).step(minItems).step(maxItems).step(shape).step(name);
    node.value ??= { kind: "block", name, nesting, minItems, maxItems, shape };
    return node.value;
  }

  shape(fields: readonly Field[], description = "", deprecation: string | undefined = undefined): Shape {
    let node = this.shapes.step(deprecation).step(description);
    for (const field of fields) node = node.step(field);
    node.value ??= { fields, description, deprecation };
    return node.value;
  }
}
