import type { Field, Parameter, Provider, ProviderFunction, Shape } from "@gen-bindings/schema";

/** The Plan: every name and type of the bindings, in no language's syntax. */

export type CdkRuntime = "cdktf" | "cdktn";

export type TypeRef =
  | { readonly kind: "string" | "number" | "boolean" | "any" }
  | { readonly kind: "list" | "map"; readonly element: TypeRef }
  | { readonly kind: "union"; readonly options: readonly TypeRef[] }
  /** A type of the same module, of `cdktf` or `cdktn`, or of `constructs`. */
  | { readonly kind: "local" | "runtime" | "constructs"; readonly name: string }
  /** A type of another module of this provider. */
  | { readonly kind: "sibling"; readonly name: string; readonly folder: string; readonly namespace: string };

export type ElementKind = "resource" | "data" | "ephemeral" | "provider" | "action" | "list";

/** What holds a field: an element, a struct with a reference class, or a struct without one. */
export type Owner = ElementKind | "reference" | "struct";

/** A collection around a value. `oneOf...` is one object in the API and a collection in Terraform; `listOfOne` is the reverse. */
export type Layer = "list" | "set" | "map" | "oneOfList" | "oneOfSet" | "listOfOne";
export type Leaf = "string" | "number" | "bool" | "dynamic" | "tuple" | "object" | "untyped";

export interface Helpers {
  readonly put: string | undefined;
  readonly reset: string | undefined;
  readonly input: string | undefined;
}

/** A name from `cdktf get` that jsii refuses or that hides a base member. TypeScript and JavaScript keep it beside ours. */
export interface Alias {
  readonly name: string;
  /** Undefined where only the struct can have the name, and not the class. */
  readonly helpers: Helpers | undefined;
}

export interface FieldPlan extends Helpers {
  readonly source: Field;
  readonly name: string;
  readonly alias: Alias | undefined;
  /** From the outside in. */
  readonly layers: readonly Layer[];
  readonly leaf: Leaf;
  readonly settable: boolean;
  readonly required: boolean;
  /** A member of an object type: written as null when it is not set. */
  readonly fillsNull: boolean;
  /** Named like a meta-argument, so written into the `_` block. */
  readonly escaped: boolean;
  /** What the struct, the setter and `put` take. */
  readonly inputType: TypeRef;
  /** What the getter gives. */
  readonly outputType: TypeRef;
  /** Whether `outputType` is a class to make an object of, and not the type of a token. */
  readonly hasView: boolean;
  /** It can be an ancestor, or be shared with other fields: see `StructPlan.path`. */
  readonly struct: StructPlan | undefined;
}

/** How a reference class finds its object: `only` is the one element of a list or set. */
export type ReferenceForm = "single" | "only" | "indexed" | "keyed";

export interface StructPlan {
  readonly name: string;
  /** The name from `cdktf get`, where jsii refuses that. TypeScript and JavaScript export both. */
  readonly alias: string | undefined;
  /** A short name that is unique in the module and no part of the API. */
  readonly key: string;
  /** Where it first occurs, such as `data.aws_ami.filter`. A field with another path reuses it. */
  readonly path: string;
  readonly shape: Shape;
  readonly fields: readonly FieldPlan[];
  /** Whether a field inside it has this struct again. */
  readonly recursive: boolean;
  /** What its mappers and `internalValue` take. */
  readonly valueType: TypeRef;
  /** `thingRule` for `thingRuleToTerraform`. Undefined for a config and an identity. */
  readonly mapperPrefix: string | undefined;
  readonly reference: { readonly name: string; readonly form: ReferenceForm } | undefined;
}

/** A generated `...List` or `...Map` class. */
export interface CollectionPlan {
  readonly name: string;
  readonly base: "ComplexList" | "MapList" | "ComplexMap";
  readonly accessor: "get" | "lookup";
  readonly itemType: TypeRef;
  readonly itemIsView: boolean;
  /** The type of `internalValue`, if it has one. */
  readonly valueType: TypeRef | undefined;
}

interface ModuleBase {
  readonly folder: string;
  /** Its name in the provider's index. */
  readonly namespace: string;
  readonly className: string;
  readonly link: string | undefined;
}

export interface ElementModule extends ModuleBase {
  readonly kind: ElementKind;
  /** The Terraform type, or the provider's local name. */
  readonly type: string;
  readonly classAlias: string | undefined;
  /** Holds all the element's fields. The interface has those that can be set. */
  readonly config: StructPlan;
  /** Inner structs before outer ones. */
  readonly structs: readonly StructPlan[];
  readonly collections: readonly CollectionPlan[];
  readonly identity: { readonly struct: StructPlan; readonly method: string } | undefined;
  /** On the provider: the property that leads to its functions. */
  readonly functions: { readonly name: string; readonly type: TypeRef } | undefined;
}

export interface ParameterPlan {
  readonly source: Parameter;
  readonly name: string;
  readonly type: TypeRef;
  readonly optional: boolean;
  /** An array, whose items are the remaining arguments. */
  readonly variadic: boolean;
}

export interface FunctionPlan {
  readonly source: ProviderFunction;
  readonly name: string;
  /** The name from cdktn, where jsii refuses that. */
  readonly alias: string | undefined;
  readonly parameters: readonly ParameterPlan[];
  readonly returns: TypeRef;
  readonly result: { readonly layers: readonly Layer[]; readonly leaf: Leaf };
}

export interface FunctionsModule extends ModuleBase {
  readonly kind: "functions";
  readonly functions: readonly FunctionPlan[];
}

export type ModulePlan = ElementModule | FunctionsModule;

export interface Plan {
  readonly provider: Provider;
  readonly runtime: CdkRuntime;
  readonly only: readonly string[];
  readonly overrides: readonly Override[];
  readonly modules: readonly ModulePlan[];
  readonly warnings: readonly string[];
}

/** Pins one part of the API. */
export interface Override {
  /** `TYPE.field.field`. Other kinds start with `data.`, `ephemeral.`, `action.` or `list.`; the provider's is `provider.field`. */
  readonly path: string;
  readonly shape?: "single" | "list" | "typed" | "untyped" | undefined;
  /** A field's member name, or an element's class name. */
  readonly name?: string | undefined;
  /** The name of a field's struct, or of an element's config. */
  readonly typeName?: string | undefined;
  /** Keeps the setter of an attribute that has become computed. Terraform refuses a value that is given to it. */
  readonly settable?: true | undefined;
}

export interface PlanOptions {
  readonly runtime?: CdkRuntime | undefined;
  /** Patterns for Terraform type names. Names do not depend on what is left out. */
  readonly only?: readonly string[] | undefined;
  readonly overrides?: readonly Override[] | undefined;
  /** Longer type names are shortened, for languages that name files after types. */
  readonly typeNameLimit?: number | undefined;
}
