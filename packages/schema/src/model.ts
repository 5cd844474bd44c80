/** The Model: a provider's schema in Terraform's own concepts. Equal types, fields and shapes are one object. */

export type Presence = "required" | "optional" | "computed" | "optional-computed";

export type PrimitiveKind = "string" | "number" | "bool" | "dynamic";
export type CollectionKind = "list" | "set" | "map";

export type ValueType =
  | { readonly kind: PrimitiveKind }
  | { readonly kind: CollectionKind; readonly element: ValueType }
  | { readonly kind: "tuple"; readonly elements: readonly ValueType[] }
  /** A plain object type. Terraform wants every required member written, if only as null. */
  | { readonly kind: "object"; readonly shape: Shape }
  /** The object of a `nested_type`, whose attributes have flags of their own. */
  | { readonly kind: "nested"; readonly shape: Shape };

export interface Documented {
  /** Empty when the provider gives none. */
  readonly description: string;
  /** Undefined unless deprecated; empty when the provider gives no reason. */
  readonly deprecation: string | undefined;
}

export interface Attribute extends Documented {
  readonly kind: "attribute";
  readonly name: string;
  readonly type: ValueType;
  readonly presence: Presence;
  readonly sensitive: boolean;
  readonly writeOnly: boolean;
}

export type Nesting = "single" | "group" | CollectionKind;

/** A nested block. Its description and deprecation are those of its shape. */
export interface Block {
  readonly kind: "block";
  readonly name: string;
  readonly nesting: Nesting;
  readonly minItems: number;
  /** 0 means no limit. */
  readonly maxItems: number;
  readonly shape: Shape;
}

export type Field = Attribute | Block;

/** The body of a resource, block or object: attributes, then blocks, each in the schema's order. */
export interface Shape extends Documented {
  readonly fields: readonly Field[];
}

export interface Parameter {
  readonly name: string;
  readonly type: ValueType;
  readonly nullable: boolean;
  readonly description: string;
}

export interface ProviderFunction extends Documented {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly variadic: Parameter | undefined;
  readonly returns: ValueType;
}

export interface ProviderSchema {
  /** `host/namespace/type`, in lower case. */
  readonly address: string;
  /** Only files that `gen-bindings schema` or `@cdktf/provider-schema` wrote record it. */
  readonly version: string | undefined;
  readonly config: Shape;
  readonly resources: ReadonlyMap<string, Shape>;
  readonly dataSources: ReadonlyMap<string, Shape>;
  readonly ephemeralResources: ReadonlyMap<string, Shape>;
  readonly actions: ReadonlyMap<string, Shape>;
  readonly listResources: ReadonlyMap<string, Shape>;
  /** By resource type. An attribute is required when an import needs it. */
  readonly identities: ReadonlyMap<string, Shape>;
  readonly functions: readonly ProviderFunction[];
}

export interface ParsedSchema {
  readonly providers: readonly ProviderSchema[];
  readonly warnings: readonly string[];
}

/** Where a schema came from. A `snapshot` is bundled with gen-bindings and has no descriptions. */
export type SchemaOrigin = "fetched" | "snapshot" | "file";

/** A schema with all else that bindings say about their provider. */
export interface Provider {
  /** The local name: the key in `required_providers`, and the name of the bindings' folder. */
  readonly name: string;
  /** As the user wrote it, so that a short source keeps meaning the default registry of the tool that runs the stack. */
  readonly source: string;
  readonly version: string | undefined;
  readonly constraint: string | undefined;
  readonly origin: SchemaOrigin;
  readonly schema: ProviderSchema;
}

/** The object at the bottom of any lists, sets and maps, if there is one. */
export function shapeOf(field: Field): Shape | undefined {
  if (field.kind === "block") return field.shape;
  let type = field.type;
  while ("element" in type) type = type.element;
  return "shape" in type ? type.shape : undefined;
}

export function documentationOf(field: Field): Documented {
  return field.kind === "block" ? field.shape : field;
}
