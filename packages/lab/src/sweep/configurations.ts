import { type Form, innerStruct, type Slot, type Struct } from "./subjects";

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/**
 * `all` sets every field and `fewest` only the required ones.
 * `hollow` has every block and object, each with as little in it as it allows.
 */
export const VARIANTS = ["all", "fewest", "hollow"] as const;
export type Variant = (typeof VARIANTS)[number];

export interface StructInput {
  readonly kind: "struct";
  /** `name` is Terraform's. Where bindings leave a field untyped, a program passes `json` in place of `value`. */
  readonly fields: readonly { readonly name: string; readonly value: Input; readonly json: Json }[];
}

/** What a program passes, in no language's syntax. A block of at most one item is a struct with no list around it. */
export type Input =
  | { readonly kind: "literal"; readonly value: Json }
  | { readonly kind: "list"; readonly items: readonly Input[] }
  | { readonly kind: "map"; readonly key: string; readonly value: Input }
  | StructInput;

export interface Configuration<Given extends Input = StructInput> {
  readonly input: Given;
  /** What Terraform must get. Compare with `differences`, which knows the other spellings that mean the same. */
  readonly expected: Json;
}

/** Any change of case or punctuation shows in it, and it cannot stand unquoted in a reference or in HCL. */
export const MAP_KEY = "Some-key.with/mixedCase";

/** The same body with each optional block only where it first stands. */
export function withoutRepeats(body: Struct): Struct {
  const seen = new Set<string>();
  function isRepeat(slot: Slot): boolean {
    const signature = JSON.stringify(slot);
    return seen.has(signature) || !seen.add(signature);
  }
  function thin(struct: Struct): Struct {
    const fields = struct.fields.flatMap((slot): Slot[] => {
      const { form, isBlock, presence } = slot;
      if (!isBlock) return [slot];
      if (presence === "optional" && isRepeat(slot)) return [];
      const inner = thin(innerStruct(form) as Struct);
      return [{ ...slot, form: "element" in form ? { ...form, element: inner } : inner }];
    });
    return { ...struct, fields };
  }
  return thin(body);
}

/** Values for a subject's body. No two strings or numbers are equal, so one in the wrong place shows. */
export function configure(body: Struct, variant: Variant): Configuration {
  let serial = 0;
  const literal = (value: Json): Configuration<Input> => ({ input: { kind: "literal", value }, expected: value });

  function isWanted(slot: Slot): boolean {
    if (slot.presence !== "optional") return slot.presence === "required";
    return variant === "all" || (variant === "hollow" && innerStruct(slot.form) !== undefined);
  }

  function fillStruct(struct: Struct): Configuration {
    const fields = struct.fields.filter(isWanted).map(({ name, form }) => {
      const { input, expected } = fill(form);
      return { name, value: input, json: expected };
    });
    const nulls = struct.fields.filter((slot) => slot.needsNull && !isWanted(slot)).map(({ name }) => [name, null]);
    const expected = Object.fromEntries([...fields.map(({ name, json }) => [name, json]), ...nulls]);
    return { input: { kind: "struct", fields }, expected };
  }

  function fill(form: Form): Configuration<Input> {
    switch (form.kind) {
      case "string":
        return literal(`v${++serial}`);
      case "number":
        return literal(++serial);
      case "bool":
        return literal(++serial % 2 === 0);
      case "dynamic":
        return literal({ keepCase: `v${++serial}` });
      case "tuple":
        return literal(form.elements.map((element) => fill(element).expected));
      case "struct":
        return fillStruct(form);
      case "map": {
        const { input, expected } = fill(form.element);
        return { input: { kind: "map", key: MAP_KEY, value: input }, expected: { [MAP_KEY]: expected } };
      }
      default: {
        // Two of every block would double the size at each level.
        const length = innerStruct(form) ? form.minItems || 1 : 2;
        const items = Array.from({ length }, () => fill(form.element));
        const only = form.atMostOne ? items[0]?.input : undefined;
        return {
          input: only ?? { kind: "list", items: items.map(({ input }) => input) },
          expected: items.map(({ expected }) => expected),
        };
      }
    }
  }

  return fillStruct(body);
}
