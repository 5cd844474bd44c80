import * as cdktf from "cdktf";
import { Address } from "./address";
import { amend } from "./amend";
import {
  type Describe,
  type Field,
  isOneOf,
  type Layer,
  type Leaf,
  type Shape,
  shapeOf,
  type ViewClass,
} from "./fields";
import { mendMetaArguments } from "./meta";
import { type Data, isIdentifier, isLiteral } from "./tokens";
import { captureField, captureObject, copyOf, elementSlot, fieldSlot, ownSlot, type Slot } from "./values";
import { warnOfMisspeltKeys } from "./warnings";

/** What an element or reference object stands for: a place in Terraform, and the input for that place. */
interface View {
  readonly address: Address;
  readonly slot: Slot;
  readonly layers: readonly Layer[];
  readonly leaf: Leaf;
  /** Elements and the items of a collection stay when their last field is reset. */
  readonly keepsEmpty: boolean;
  readonly label: () => string;
}

const views = new WeakMap<object, View>();
const tables = new WeakMap<object, Describe>();
const children = new WeakMap<object, Map<Field, object>>();

/** The runtime's collections of maps, each with the class of its items. */
const ITEM_CLASSES = new Map<unknown, ViewClass>();
for (const name of ["StringMap", "NumberMap", "BooleanMap", "AnyMap"]) {
  for (const suffix of ["List", "Map"]) ITEM_CLASSES.set((cdktf as Data)[name + suffix], (cdktf as Data)[name]);
}

export function bindObject(self: cdktf.ComplexObject, describe: Describe): void {
  tables.set(self, describe);
}

export function bindElement(self: cdktf.TerraformElement, describe: Describe, config: object): void {
  const shape = shapeOf(describe);
  const inputs: Data = {};
  for (const [key, field] of shape.byName) {
    const value = (config as Data)[key];
    if (field.settable && value !== undefined) inputs[key] = captureField(value, field);
  }
  warnOfMisspeltKeys(self, config, shape);
  mendMetaArguments(self, shape);
  tables.set(self, describe);
  views.set(self, {
    address: Address.ofElement(self as cdktf.TerraformResource),
    slot: ownSlot(inputs),
    layers: [],
    leaf: "object",
    keepsEmpty: true,
    label: () => self.node.path,
  });
}

export function shapeOfOwner(self: object): Shape {
  return shapeOf(tables.get(self));
}

/** A field's reference: a token, or an object that leads further. */
export function get(self: object, name: string): any {
  const field = fieldOf(self, name);
  const owner = viewOf(self);
  const address = owner.address.attribute(field.wire);
  if (!field.view) {
    const isDynamic = field.leaf === "dynamic" && field.layers.length === 0;
    return isDynamic ? cdktf.Token.asAnyMap(address.token()) : encodeToken(address, field.layers, field.leaf);
  }
  const known = children.get(self) ?? new Map<Field, object>();
  children.set(self, known);
  if (!known.has(field)) {
    const { layers, leaf } = field;
    const label = (): string => `${owner.label()}.${field.name}`;
    const view = { address, slot: slotOf(self, field), layers, leaf, keepsEmpty: false, label };
    known.set(field, attach(new field.view(self, field.wire, layers[0] === "set"), view));
  }
  return known.get(field);
}

export function set(self: object, name: string, value: unknown): void {
  const field = fieldOf(self, name);
  slotOf(self, field).write(captureField(value, field));
}

export function input(self: object, name: string): any {
  const field = fieldOf(self, name);
  const value = slotOf(self, field).read();
  return field.view && field.layers.every(isOneOf) ? detached(value, shapeOf(field.describe)) : value;
}

/** The whole input of an element or reference object. */
export function read(self: object): any {
  const value = viewOf(self).slot.read();
  return tables.has(self) ? detached(value, shapeOfOwner(self)) : value;
}

export function write(self: object, value: unknown): void {
  viewOf(self).slot.write(tables.has(self) ? captureObject(value, shapeOfOwner(self)) : value);
}

/** An item of a list or map. */
export function item(self: object, key: string | number, itemClass?: ViewClass): any {
  const { address, slot, layers, leaf, label } = viewOf(self);
  const itemAddress = listed(address, layers[0]).element(key);
  const inner = layers.slice(1);
  if (!itemClass) return encodeToken(itemAddress, inner, leaf);
  const { terraformResource, terraformAttribute } = self as Data;
  const isObject = itemClass.prototype instanceof cdktf.ComplexObject;
  const rest = isObject ? [key, layers[0] === "set"] : [inner[0] === "set"];
  return attach(new itemClass(terraformResource, terraformAttribute, ...rest), {
    address: itemAddress,
    slot: elementSlot(slot, key, label),
    layers: inner,
    leaf,
    keepsEmpty: true,
    label: () => `${label()}[${key}]`,
  });
}

/** Like `item`. Bindings that left keys unquoted taught programs to quote them, so such a key means what it quotes. */
export function entry(self: object, key: string, itemClass?: ViewClass): any {
  return item(self, /^"([^"\\]*)"$/.exec(key)?.[1] ?? key, itemClass);
}

/** A token in the form that has the value's declared type. */
export function encodeToken(address: Address, layers: readonly Layer[], leaf: Leaf): any {
  const token = listed(address, layers[0]).token();
  const type = [...layers, leaf].join(" ").replace(/^set/, "list");
  if (type === "string") return cdktf.Token.asString(token);
  if (type === "number") return cdktf.Token.asNumber(token);
  if (type === "list string") return cdktf.Token.asList(token);
  if (type === "list number") return cdktf.Token.asNumberList(token);
  if (type === "map string") return cdktf.Token.asStringMap(token);
  if (type === "map number") return cdktf.Token.asNumberMap(token);
  if (type === "map bool") return cdktf.Token.asBooleanMap(token);
  return token;
}

function listed(address: Address, layer: Layer | undefined): Address {
  if (layer === "set" || layer === "oneOfSet") return address.asList();
  return layer === "listOfOne" ? address.splat() : address;
}

/** Points a new reference object at its place, in every method that the runtime's class has for that. */
function attach(object: object, given: View): object {
  const [layer] = given.layers;
  const view = isOneOf(layer) ? { ...given, address: listed(given.address, layer).element(0), layers: [] } : given;
  const whole = listed(view.address, view.layers[0]);
  views.set(object, view);
  amend(object, "computeFqn", () => cdktf.Token.asString(whole.token()));
  if (object instanceof cdktf.ComplexObject) {
    amend(object, "interpolationForAttribute", (_original, path: string) => follow(view.address, path).token());
  } else if (
    !(object instanceof cdktf.BooleanList) &&
    (cdktf as Data)[object.constructor.name] === object.constructor
  ) {
    const itemClass = ITEM_CLASSES.get(object.constructor);
    if ("lookup" in object) amend(object, "lookup", (_original, key: string) => item(object, key, itemClass));
    else amend(object, "get", (_original, key: string) => (layer === "map" ? entry : item)(object, key, itemClass));
  }
  return object;
}

/** Users give `getStringAttribute` whole paths too, such as `rule[0].port`. */
function follow(address: Address, path: string): Address {
  const [name = "", rest = ""] = path.split(/([.[].*)/);
  return isIdentifier(name) ? address.attribute(name).followedBy(rest) : address.attribute(path);
}

function viewOf(self: object): View {
  let view = views.get(self);
  if (!view) {
    // The user called the constructor, so the runtime's class knows the place.
    const reference = self as cdktf.ComplexObject;
    const layers: Layer[] =
      self instanceof cdktf.ComplexObject ? [] : [self instanceof cdktf.ComplexMap ? "map" : "list"];
    const label = (): string => (self as Data).terraformAttribute;
    view = { address: Address.of(reference), slot: ownSlot(), layers, leaf: "object", keepsEmpty: false, label };
    views.set(self, view);
  }
  return view;
}

function fieldOf(self: object, name: string): Field {
  return shapeOfOwner(self).byName.get(name) as Field;
}

function slotOf(self: object, field: Field): Slot {
  const { slot, label, keepsEmpty } = viewOf(self);
  return fieldSlot(slot, field, label, keepsEmpty);
}

function detached(value: unknown, shape: Shape): unknown {
  return isLiteral(value) && !Array.isArray(value) ? copyOf(value, shape) : value;
}
