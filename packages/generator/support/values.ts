import * as cdktf from "cdktf";
import { type Field, isOneOf, type Shape, shapeOf } from "./fields";
import { type Data, isLiteral } from "./tokens";

/** Where an input is kept. An element holds all its inputs as one tree, and its references are views of parts of it. */
export interface Slot {
  read(): any;
  write(value: unknown): void;
}

/** Objects that were given with nothing set. They stay when a field is reset, while others go with their last field. */
const givenEmpty = new WeakSet<object>();

export function ownSlot(initial?: unknown): Slot {
  let held = initial;
  return {
    read: () => held,
    write: (value) => {
      held = value;
    },
  };
}

/** Writing copies the object, so that the user's own is never changed. */
export function fieldSlot(parent: Slot, field: Field, owner: () => string, keepsEmpty: boolean): Slot {
  return {
    read: () => (isLiteral(parent.read()) ? inputOf(parent.read(), field) : undefined),
    write: (value) => {
      const current = parent.read() ?? undefined;
      if (current === undefined && value === undefined) return;
      if (current !== undefined && !isLiteral(current)) throw cannotChange(field.name, owner(), "is a token");
      const next = current === undefined ? {} : copyOf(current, shapeOf());
      delete next[field.alias ?? field.name];
      next[field.name] = value;
      if (current !== undefined && givenEmpty.has(current)) givenEmpty.add(next);
      parent.write(hasValues(next) || keepsEmpty || givenEmpty.has(next) ? next : undefined);
    },
  };
}

export function elementSlot(parent: Slot, key: string | number, owner: () => string): Slot {
  const read = (): any => (isLiteral(parent.read()) ? parent.read()[key] : undefined);
  return {
    read,
    write: (value) => {
      const current = parent.read();
      if (read() === undefined) throw cannotChange(`element ${key}`, owner(), "is a token, or has no such element");
      parent.write(Object.assign(Array.isArray(current) ? [...current] : { ...current }, { [key]: value }));
    },
  };
}

function cannotChange(what: string, owner: string, reason: string): Error {
  return new Error(`Cannot change ${what} of ${owner}: its input ${reason}. Give the whole value to the put method.`);
}

export function inputOf(data: Data, field: Field): unknown {
  const value = data[field.name];
  return value === undefined && field.alias !== undefined ? data[field.alias] : value;
}

function hasValues(data: Data): boolean {
  return Object.keys(data).some((key) => data[key] !== undefined);
}

/** The keys that are set. Fields are read by name too, since an object from another language has them as getters. */
export function copyOf(data: Data, shape: Shape): Data {
  const copy: Data = {};
  for (const key of [...Object.keys(data), ...shape.byName.keys()]) if (data[key] !== undefined) copy[key] = data[key];
  return copy;
}

/** What is kept of a field's input: single objects are copied as they are now, while arrays stay the user's own. */
export function captureField(value: unknown, field: Field): unknown {
  if (!field.view || !field.describe || !field.layers.every(isOneOf)) return value;
  const shape = shapeOf(field.describe);
  const takesExpression = !field.block && field.layers.length === 0 && shape.fields.every((inner) => inner.settable);
  return value instanceof cdktf.ComplexObject && takesExpression ? value : captureObject(value, shape);
}

export function captureObject(value: unknown, shape: Shape): unknown {
  if (value instanceof cdktf.ComplexObject) return referencesOf(value, shape);
  if (!isLiteral(value) || Array.isArray(value)) return value;
  const copy = copyOf(value, shape);
  for (const field of shape.fields) if (field.name in copy) copy[field.name] = captureField(copy[field.name], field);
  if (!hasValues(copy)) givenEmpty.add(copy);
  return copy;
}

/** Another element's object as an input: each field that can be set refers to its counterpart. */
export function referencesOf(source: cdktf.ComplexObject, shape: Shape): Data {
  const copy: Data = {};
  for (const field of shape.fields) {
    if (!field.settable || field.writeOnly) continue;
    const reference = (source as Data)[field.name];
    // An inner object may be absent, so it is referred to as a whole.
    copy[field.name] = reference instanceof cdktf.ComplexObject ? cdktf.Token.asAny(reference.fqn) : reference;
  }
  return copy;
}
