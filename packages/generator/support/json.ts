import * as cdktf from "cdktf";
import type * as constructs from "constructs";
import { Address } from "./address";
import { type Field, isOneOf, type Layer, type Shape, shapeOf } from "./fields";
import {
  type Data,
  expression,
  forEachOf,
  isIdentifier,
  isLiteral,
  iterationOf,
  lookBehind,
  mapValues,
  tokenOf,
} from "./tokens";
import { inputOf, referencesOf } from "./values";
import { warnOfUnknownKey } from "./warnings";

/** Turns inputs into Terraform's JSON syntax. */
export class JsonEncoder {
  /** Set when there was no scope, and a token stood where its content decides what is written. */
  needsScope = false;
  private readonly scope: constructs.IConstruct | undefined;

  constructor(scope: constructs.IConstruct | undefined) {
    this.scope = scope;
  }

  /**
   * @param loose The compiler never saw this value, which came from a token or a cast. Terraform's own names count
   * in it too, and other keys pass as they are.
   */
  body(data: Data, shape: Shape, owner: string, loose: boolean): Data {
    const body: Data = {};
    for (const key of Object.keys(data)) {
      if (data[key] === undefined || shape.byName.get(key)?.settable) continue;
      if (!loose) warnOfUnknownKey(this.scope, owner, key, shape);
      else if (!shape.byWire.get(key)?.settable) body[key] = data[key];
    }
    for (const field of shape.fields) {
      if (!field.settable) continue;
      let value = inputOf(data, field);
      if (value === undefined && loose && !shape.byName.has(field.wire)) value = data[field.wire];
      if (value === undefined && !field.fillsNull) continue;
      if (field.escaped) body._ = body._ ?? {};
      const target: Data = field.escaped ? body._ : body;
      if (field.block) this.block(target, value, field, loose);
      else if (field.leaf === "object") target[field.wire] = this.objects(value ?? null, field, field.layers, loose);
      else target[field.wire] = value ?? null;
    }
    return body;
  }

  /** An attribute with objects in it. A token for an expression can stay as it is. */
  private objects(given: unknown, field: Field, layers: readonly Layer[], wasLoose: boolean): unknown {
    const value = this.reveal(given);
    const loose = wasLoose || value !== given;
    const [layer, ...inner] = layers;
    const encodeItem = (item: unknown): unknown => this.objects(item, field, inner, loose);
    if (value === null || value === undefined) return value;
    const iteration = iterationOf(value);
    if (iteration) return iteration.iterator.dynamic(this.objects(iteration.content, field, inner, true) as Data);
    if (isOneOf(layer) && !Array.isArray(value)) return [encodeItem(value)];
    if (!isLiteral(value)) return layer === "listOfOne" ? expression("one(", cdktf.Token.asAny(value), ")") : value;
    if (layer === undefined)
      return Array.isArray(value) ? value : this.body(value, shapeOf(field.describe), field.name, loose);
    if (!Array.isArray(value)) return layer === "map" ? mapValues(value, encodeItem) : value;
    if (layer !== "listOfOne") return value.map(encodeItem);
    if (value.length > 1) throw new Error(`${field.name} takes one item at most, but has ${value.length}.`);
    return encodeItem(value[0] ?? null);
  }

  /** Blocks cannot be expressions, so a token becomes a dynamic block. */
  private block(body: Data, given: unknown, field: Field, wasLoose: boolean): void {
    const [layer] = field.layers;
    const value = given instanceof cdktf.ComplexObject ? given : this.reveal(given);
    const loose = wasLoose || value !== given;
    if (value === null || value === undefined) return;
    const iteration = iterationOf(value);
    if (iteration) {
      addDynamic(body, field, forEachOf(iteration.iterator), "each", this.blockBody(iteration.content, field, true));
    } else if (field.leaf === "untyped") {
      body[field.wire] = value;
    } else if (!isLiteral(value) && !(value instanceof cdktf.ComplexObject)) {
      const address = Address.of(cdktf.Token.asAny(tokenOf(value) ?? value));
      const isSingle = layer === undefined || isOneOf(layer);
      addDynamicOver(body, field, (isSingle ? address.splat() : address).token(), Number.POSITIVE_INFINITY);
    } else if (Array.isArray(value)) {
      const items = value.map((item) => this.blockBody(item, field, loose)).filter((item) => item !== undefined);
      if (items.length > 0 || layer !== "map") body[field.wire] = items;
    } else if (layer === "map") {
      const items = mapValues(value, (item) => this.blockBody(item, field, loose));
      if (Object.values(items).some((item) => item !== undefined)) body[field.wire] = items;
    } else {
      body[field.wire] = this.blockBody(value, field, loose || layer === "list" || layer === "set");
    }
  }

  private blockBody(given: unknown, field: Field, loose: boolean): Data | undefined {
    const shape = shapeOf(field.describe);
    if (given instanceof cdktf.ComplexObject) return this.body(referencesOf(given, shape), shape, field.name, false);
    const value = this.reveal(given);
    // Terraform would read null as a block with nothing in it.
    if (value === null || value === undefined) return undefined;
    if (isLiteral(value)) return this.body(value, shape, field.name, loose || value !== given);
    return bodyFrom(Address.of(cdktf.Token.asAny(value)), shape, field.depth ?? Number.POSITIVE_INFINITY);
  }

  private reveal(value: unknown): unknown {
    if (tokenOf(value) === undefined || iterationOf(value)) return value;
    if (this.scope) return lookBehind(value, this.scope);
    this.needsScope = true;
    return value;
  }
}

function addDynamic(body: Data, field: Field, forEach: unknown, iterator: string, content: unknown): void {
  const labels = field.layers[0] === "map" ? [expression(`${iterator}.key`)] : undefined;
  body.dynamic = { ...body.dynamic, [field.wire]: { for_each: forEach, iterator, labels, content } };
}

function addDynamicOver(body: Data, field: Field, items: cdktf.IResolvable, depthLeft: number): void {
  const iterator = isIdentifier(field.wire) ? `${field.wire}_item` : "item";
  const item = Address.of(expression(`${iterator}.value`));
  addDynamic(
    body,
    field,
    items,
    iterator,
    bodyFrom(item, shapeOf(field.describe), Math.min(depthLeft, field.depth ?? depthLeft)),
  );
}

/** A block that takes each field from the object at `source`, which may lack some. */
function bodyFrom(source: Address, shape: Shape, depthLeft: number): Data {
  const body: Data = {};
  for (const field of shape.fields) {
    if (!field.settable) continue;
    const value = source.attribute(field.wire);
    if (!field.block) {
      body[field.wire] = expression("try(", value.token(), ", null)");
    } else if (field.leaf === "untyped") {
      throw new Error(`A block that holds the untyped ${field.name} cannot come from a token. Use iterator.dynamic.`);
    } else if (depthLeft > 1) {
      const isMap = field.layers[0] === "map";
      const items = isMap
        ? expression("merge(try(", value.token(), ", {}))")
        : expression("try(", value.splat().token(), ", [])");
      addDynamicOver(body, field, items, depthLeft - 1);
    }
  }
  return body;
}
