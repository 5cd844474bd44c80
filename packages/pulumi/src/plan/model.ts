/** The Pulumi plan: the tokens, names and shapes that the `terraform-provider` plugin derives from a schema. */
import type { Documented } from "@gen-bindings/schema";

export type Primitive = "string" | "number" | "boolean" | "any";
export type Wrapper = "array" | "map";

export interface Property extends Documented {
  /** The name on the wire. */
  readonly name: string;
  readonly terraformName: string;
  /** The collections around the leaf, outermost first. */
  readonly wrappers: readonly Wrapper[];
  readonly leaf: Primitive | Layout;
  readonly input: "required" | "optional" | "none";
  /** Whether outputs always hold it. */
  readonly present: boolean;
  readonly secret: boolean;
  readonly writeOnly: boolean;
}

/** The properties of an object, sorted by wire name. Equal shapes have one layout, so printers can cache by it. */
export interface Layout extends Documented {
  readonly properties: readonly Property[];
  /** Fields of this object that Pulumi gets wrong or refuses, each as `field: what happens`. */
  readonly problems: readonly string[];
  /** The path to a field that Pulumi has no type for, at any depth. */
  readonly tuple: string | undefined;
}

/** A layout in one place. `children[i]` is the type of `layout.properties[i]`, if that holds objects. */
export interface Body {
  readonly layout: Layout;
  readonly children: readonly (NestedType | undefined)[];
}

export interface NestedType extends Body {
  /** The last part of its token. */
  readonly name: string;
  /** What SDKs call it, before they add `Args` or `Result`. */
  readonly className: string;
  readonly under: OwnerKind;
  readonly isInput: boolean;
  readonly isOutput: boolean;
}

/** A data source is a `function`. The provider's fields come twice: as its inputs, and as stack `config`. */
export type OwnerKind = "resource" | "function" | "provider" | "config";

export interface Owner extends Body {
  readonly kind: OwnerKind;
  readonly terraformName: string;
  /** Such as `DnsZone`, `getDnsZone` or `Provider`. */
  readonly name: string;
  readonly token: string;
  /** The types below it, parents first, apart from those that an earlier owner has too. */
  readonly types: readonly NestedType[];
}

export interface PulumiPlan {
  readonly name: string;
  readonly address: string;
  readonly config: Owner;
  readonly provider: Owner;
  readonly resources: readonly Owner[];
  readonly functions: readonly Owner[];
  /** The Terraform types that the plugin must be held to, when others would keep it from starting. */
  readonly includes: readonly string[] | undefined;
  /** With what `--only` left out. SDKs choose their names among all of these, so a filter renames nothing. */
  readonly everyName: { readonly resources: readonly string[]; readonly functions: readonly string[] };
  /** Whether a nested input type has this class name, in the whole provider. */
  readonly hasInputType: (className: string) => boolean;
  readonly warnings: readonly string[];
}
