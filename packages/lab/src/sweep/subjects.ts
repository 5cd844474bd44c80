// The sweep's own reading of schema JSON. It shares nothing with the product, so the two cannot be wrong together.

export type RawType =
  | "string"
  | "number"
  | "bool"
  | "dynamic"
  | readonly ["list" | "set" | "map", RawType]
  | readonly ["tuple", readonly RawType[]]
  | readonly ["object", Readonly<Record<string, RawType>>, (readonly string[])?];

type Nesting = "single" | "group" | "list" | "set" | "map";

export interface RawAttribute {
  readonly type?: RawType;
  readonly nested_type?: RawBlock & { readonly nesting_mode: Nesting };
  readonly required?: boolean;
  readonly optional?: boolean;
  readonly computed?: boolean;
}

export interface RawBlockType {
  readonly nesting_mode: Nesting;
  readonly block: RawBlock;
  readonly min_items?: number;
  readonly max_items?: number;
}

export interface RawBlock {
  readonly attributes?: Readonly<Record<string, RawAttribute>>;
  readonly block_types?: Readonly<Record<string, RawBlockType>>;
}

const SECTIONS = {
  resource: "resource_schemas",
  data: "data_source_schemas",
  ephemeral: "ephemeral_resource_schemas",
  action: "action_schemas",
  list: "list_resource_schemas",
} as const;

type RawSection = Readonly<Record<string, { readonly block?: RawBlock }>>;
type RawProvider = { readonly provider?: { readonly block?: RawBlock } } & {
  readonly [Section in (typeof SECTIONS)[keyof typeof SECTIONS]]?: RawSection;
};

export interface RawSchema {
  readonly provider_schemas: Readonly<Record<string, RawProvider>>;
}

export interface Struct {
  readonly kind: "struct";
  /** A value of an `object` type must spell out every key. The other two may leave keys out. */
  readonly syntax: "block" | "nested" | "object";
  readonly fields: readonly Slot[];
}

export interface Collection {
  readonly kind: "list" | "set" | "map";
  readonly element: Form;
  readonly minItems?: number;
  /** A block of at most one item, which bindings take and give without a list around it. */
  readonly atMostOne?: boolean;
}

/** The form of a value. */
export type Form =
  | { readonly kind: "string" | "number" | "bool" | "dynamic" }
  | { readonly kind: "tuple"; readonly elements: readonly Form[] }
  | Collection
  | Struct;

export interface Slot {
  readonly name: string;
  readonly form: Form;
  readonly presence: "required" | "optional" | "computed";
  readonly isBlock?: boolean;
  /** Terraform wants null here when there is no value. */
  readonly needsNull?: boolean;
}

/** One thing that a stack can declare. `kind` is its keyword in Terraform. */
export interface Subject {
  readonly kind: keyof typeof SECTIONS | "provider";
  readonly type: string;
  readonly body: Struct;
}

function formOfType(type: RawType, presence: Slot["presence"]): Form {
  if (typeof type === "string") return { kind: type };
  if (type[0] === "tuple") return { kind: "tuple", elements: type[1].map((item) => formOfType(item, "required")) };
  if (type[0] !== "object") return { kind: type[0], element: formOfType(type[1], presence) };
  const fields = Object.entries(type[1]).map(([name, field]): Slot => {
    const mayBeOmitted = type[2]?.includes(name) ?? false;
    // The fields of an object have no flags. Bindings give them those of the attribute.
    const own = mayBeOmitted && presence === "required" ? "optional" : presence;
    return { name, form: formOfType(field, own), presence: own, needsNull: !mayBeOmitted };
  });
  return { kind: "struct", syntax: "object", fields };
}

function nest(mode: Nesting, element: Struct, limits: Partial<RawBlockType> = {}): Form {
  if (mode === "single" || mode === "group") return element;
  return { kind: mode, element, minItems: limits.min_items, atMostOne: mode !== "map" && limits.max_items === 1 };
}

function structOf(block: RawBlock, syntax: "block" | "nested"): Struct {
  const attributes = Object.entries(block.attributes ?? {}).map(([name, attribute]): Slot => {
    const presence = attribute.required ? "required" : attribute.optional ? "optional" : "computed";
    const { nested_type: nested, type = "dynamic" } = attribute;
    const form = nested ? nest(nested.nesting_mode, structOf(nested, "nested")) : formOfType(type, presence);
    return { name, presence, form };
  });
  const blocks = Object.entries(block.block_types ?? {}).map(([name, type]): Slot => {
    const form = nest(type.nesting_mode, structOf(type.block, "block"), type);
    return { name, form, presence: type.min_items ? "required" : "optional", isBlock: true };
  });
  return { kind: "struct", syntax, fields: [...attributes, ...blocks] };
}

/** The address of the schema's one provider, and everything that it lets a stack declare. */
export function readSubjects(schema: RawSchema): { source: string; subjects: Subject[] } {
  const [first, ...others] = Object.entries(schema.provider_schemas);
  if (!first || others.length > 0) throw new Error("The sweep takes a schema of exactly one provider");
  const [source, provider] = first;
  const subjects: Subject[] = [
    { kind: "provider", type: source.replace(/.*\//, ""), body: structOf(provider.provider?.block ?? {}, "block") },
  ];
  for (const kind of Object.keys(SECTIONS) as (keyof typeof SECTIONS)[]) {
    for (const [type, { block }] of Object.entries(provider[SECTIONS[kind]] ?? {})) {
      subjects.push({ kind, type, body: structOf(block ?? {}, "block") });
    }
  }
  return { source, subjects };
}

/** The struct at the bottom of any lists, sets and maps. */
export function innerStruct(form: Form): Struct | undefined {
  if (form.kind === "struct") return form;
  return "element" in form ? innerStruct(form.element) : undefined;
}

export function labelOf(subject: Pick<Subject, "kind" | "type">): string {
  return `${subject.kind}.${subject.type}`;
}
