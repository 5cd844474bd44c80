import type { ElementModule, StructPlan, TypeRef } from "../plan/types";

/** A value that a program passes, in no language's syntax. */
export type Sample =
  /** For a string, a number, a boolean, or `any`. */
  | { readonly kind: "json"; readonly value: unknown }
  | { readonly kind: "list"; readonly element: TypeRef; readonly items: readonly Sample[] }
  | { readonly kind: "map"; readonly element: TypeRef; readonly key: string; readonly value: Sample }
  | StructSample;

export interface StructSample {
  readonly kind: "struct";
  readonly name: string;
  /** By their names in the plan. */
  readonly fields: readonly (readonly [name: string, value: Sample])[];
}

/** One element that a program declares. */
export interface ElementSample {
  readonly module: ElementModule;
  readonly id: string;
  readonly config: StructSample;
}

/** The option of a union that is a value and not a token. */
export function plainType(type: TypeRef): TypeRef {
  return type.kind === "union" ? (type.options.find(({ kind }) => kind !== "runtime") ?? { kind: "any" }) : type;
}

/** A value for each required field. */
export function leastSample(struct: StructPlan, outer: readonly StructPlan[] = []): StructSample {
  const required = outer.includes(struct) ? [] : struct.fields.filter((field) => field.required);
  const fields = required.map(({ name, inputType, struct: inner }) => {
    return [name, sampleOf(inputType, inner && leastSample(inner, [...outer, struct]))] as const;
  });
  return { kind: "struct", name: struct.name, fields };
}

const PRIMITIVES: Partial<Record<TypeRef["kind"], unknown>> = { string: "example", number: 1, boolean: true };

function sampleOf(declared: TypeRef, struct: StructSample | undefined): Sample {
  const type = plainType(declared);
  if (type.kind === "list") return { kind: "list", element: type.element, items: [sampleOf(type.element, struct)] };
  if (type.kind === "map")
    return { kind: "map", element: type.element, key: "example", value: sampleOf(type.element, struct) };
  return type.kind === "local" && struct ? struct : { kind: "json", value: PRIMITIVES[type.kind] ?? {} };
}
