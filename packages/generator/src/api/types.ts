import type { CollectionPlan, FieldPlan, FunctionPlan, StructPlan, TypeRef } from "../plan/types";

/** A module's types and members, spelt out from its plan as jsii sees them. Every language prints from this. */

export interface Docs {
  /** Paragraphs of plain text. It comes from the schema, so a printer must escape it. */
  readonly text: string;
  /** Undefined unless deprecated. */
  readonly deprecated: string | undefined;
  readonly link: string | undefined;
}

export interface ApiParameter {
  readonly name: string;
  readonly type: TypeRef;
  readonly optional: boolean;
  readonly description?: string;
}

/** What a member does, for the printers that write its body. */
export type Behaviour =
  /** `reference` reads Terraform's value and `input` what was set. With a setter or as `put`, both set the input. */
  | { readonly kind: "reference" | "input" | "put" | "reset"; readonly field: FieldPlan }
  | { readonly kind: "item"; readonly collection: CollectionPlan }
  | { readonly kind: "invoke"; readonly function: FunctionPlan }
  | { readonly kind: "constant"; readonly value: string }
  | { readonly kind: "data" | "internalValue" | "functions" | "synthesize" | "synthesizeHcl" }
  | { readonly kind: "generateConfigForImport" | "importFromIdentity" | "triggerOn" | "toQuery" };

export interface ApiProperty {
  readonly kind: "property";
  readonly name: string;
  readonly type: TypeRef;
  readonly optional: boolean;
  /** What the setter takes, if there is one. It is `type`, but for a dynamic value; jsii knows only `type`. */
  readonly writeType: TypeRef | undefined;
  readonly modifier: Modifier;
  readonly docs: Docs | undefined;
  readonly behaviour: Behaviour;
}

export interface ApiMethod {
  readonly kind: "method";
  readonly name: string;
  readonly parameters: readonly ApiParameter[];
  readonly returns: TypeRef | undefined;
  readonly modifier: Modifier;
  readonly docs: Docs | undefined;
  readonly behaviour: Behaviour;
}

/** `scriptOnly` is for TypeScript and JavaScript, and hidden from jsii. A static property is a constant. */
export type Modifier = "none" | "static" | "override" | "protectedOverride" | "scriptOnly";

export type ApiMember = ApiProperty | ApiMethod;

export interface ApiStruct {
  readonly kind: "struct";
  readonly name: string;
  /** A second name, for TypeScript alone. */
  readonly alias: string | undefined;
  readonly base: TypeRef | undefined;
  readonly properties: readonly ApiProperty[];
  readonly docs: Docs | undefined;
  readonly plan: StructPlan;
}

export interface ApiClass {
  readonly kind: "class";
  readonly name: string;
  /** A second name, for TypeScript and JavaScript alone. */
  readonly alias: string | undefined;
  readonly base: TypeRef | undefined;
  /** The constructor's. */
  readonly parameters: readonly ApiParameter[];
  readonly members: readonly ApiMember[];
  readonly docs: Docs | undefined;
  readonly role:
    | { readonly kind: "element" | "functions" }
    | { readonly kind: "reference"; readonly struct: StructPlan }
    | { readonly kind: "collection"; readonly collection: CollectionPlan };
}

export type ApiType = ApiStruct | ApiClass;
