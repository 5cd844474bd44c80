import { isDeepStrictEqual } from "node:util";
import { type Input, MAP_KEY, type StructInput } from "./configurations";
import type { Difference } from "./differences";
import { type Step, stepsOf } from "./expression";
import { type Form, innerStruct, type Slot, type Struct } from "./subjects";

// biome-ignore lint/suspicious/noExplicitAny: generated classes are only known at run time
export type Generated = any;

export interface Reference {
  readonly path: string;
  readonly expression: string;
}

/** What a struct's fields are called in the bindings, by Terraform's name. */
export type Members = Map<string, { readonly name: string; readonly untyped?: boolean; readonly inner?: Members }>;

const fold = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");

/** What a member's name must contain. jsii forbids `get...` and `equals`, which become `fetch...` and `equalTo`. */
const stemOf = (slot: Slot): string =>
  fold(slot.name)
    .replace(/^get/, "")
    .replace(/^equals$/, "equal");

/** The usual member name, for structs that have no class to ask. */
function camelCase(name: string): string {
  const usual = name
    .replace(/[_-]+(.)|(?<=\d)([a-z])/g, (_, first, afterDigit) => (first ?? afterDigit).toUpperCase())
    .replace(/^get(?=[A-Za-z])/, "fetch")
    .replace(/^equals$/, "equalTo")
    .replace(/^(self|build|node|system|software|importFrom|moveTo|tfResourceType)$/, "$1Attribute");
  return usual in Object.prototype ? `${usual}Attribute` : usual;
}

function gettersOf(holder: Generated): string[] {
  const descriptors = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(holder));
  return Object.keys(descriptors).filter((name) => descriptors[name]?.get && name !== "internalValue");
}

/** Reads every getter below one instance, as a program would, and notes where each one points. */
export class Explorer {
  readonly references: Reference[] = [];
  readonly faults: Difference[] = [];
  readonly untyped: string[] = [];

  /** `resolve` turns a getter's value into what a stack would hold for it. */
  constructor(private readonly resolve: (value: unknown) => unknown) {}

  exploreStruct(struct: Struct, holder: Generated, steps: readonly Step[], path = ""): Members {
    const members: Members = new Map();
    const getters = gettersOf(holder);
    for (const slot of struct.fields) {
      const place = path ? `${path}.${slot.name}` : slot.name;
      const target = [...steps, slot.name];
      const name = this.findGetter(slot, getters, holder, target);
      if (name === undefined) {
        this.faults.push({ path: place, problem: "has no getter" });
        continue;
      }
      members.set(slot.name, { name });
      try {
        const value = holder[name];
        const untyped = innerStruct(slot.form) !== undefined && !("computeFqn" in Object(value));
        if (untyped) {
          this.untyped.push(place);
          this.check(value, target, place);
        }
        const inner = untyped ? undefined : this.explore(slot.form, value, target, place);
        members.set(slot.name, { name, untyped, inner });
      } catch (error) {
        this.faults.push({ path: place, problem: `throws when read: ${String(error).split("\n")[0]}` });
      }
    }
    return members;
  }

  /** A getter's name must spell the field's. Among several that do, as after a clash, the reference decides. */
  private findGetter(slot: Slot, getters: readonly string[], holder: Generated, target: Step[]): string | undefined {
    const pointsThere = (name: string): boolean => {
      const value = holder[name];
      return value !== undefined && isDeepStrictEqual(stepsOf(this.resolve(value))?.slice(0, target.length), target);
    };
    const exact = getters.filter((name) => fold(name) === fold(slot.name));
    const renamed = getters.filter((name) => fold(name).includes(stemOf(slot)));
    if (renamed.length <= 1) return renamed[0];
    return [...exact, ...renamed].find(pointsThere) ?? exact[0];
  }

  private explore(form: Form, value: Generated, steps: readonly Step[], path: string): Members | undefined {
    if ("element" in form && form.atMostOne) return this.explore(form.element, value, [...steps, 0], path);
    this.check(value, steps, path);
    if ((form.kind === "string" || form.kind === "number") && typeof value !== form.kind) {
      this.faults.push({ path, problem: `does not read as a ${form.kind}` });
    }
    if (form.kind === "struct") return this.exploreStruct(form, value, steps, path);
    if (!("element" in form)) return undefined;
    // Settable collections of plain values come as one token, which has no items to read.
    const read = "computeFqn" in Object(value) ? (value.get ?? value.lookup) : undefined;
    const step = form.kind === "map" ? MAP_KEY : 2;
    return read && this.explore(form.element, read.call(value, step), [...steps, step], path);
  }

  private check(value: unknown, steps: readonly Step[], path: string): void {
    const expression = this.resolve(value);
    if (isDeepStrictEqual(stepsOf(expression), steps)) this.references.push({ path, expression: String(expression) });
    else this.faults.push({ path, problem: `points elsewhere: ${JSON.stringify(expression)}` });
  }
}

/** Member names of a class that gives no references: a provider, an action or a list resource. */
export function membersByName(struct: Struct, holder: Generated): Members {
  const getters = gettersOf(holder);
  const members: Members = new Map();
  for (const slot of struct.fields) {
    const usual = camelCase(slot.name);
    const name = [usual, `${usual}Attribute`].find((candidate) => getters.includes(candidate));
    if (name) members.set(slot.name, { name });
  }
  return members;
}

/** The object that a TypeScript program would write. */
export function toArguments(input: StructInput, members: Members | undefined): Record<string, unknown> {
  return Object.fromEntries(
    input.fields.map(({ name, value, json }) => {
      const member = members?.get(name);
      return [member?.name ?? camelCase(name), member?.untyped ? json : toValue(value, member?.inner)];
    }),
  );
}

function toValue(input: Input, members: Members | undefined): unknown {
  if (input.kind === "literal") return input.value;
  if (input.kind === "list") return input.items.map((item) => toValue(item, members));
  return input.kind === "map" ? { [input.key]: toValue(input.value, members) } : toArguments(input, members);
}
