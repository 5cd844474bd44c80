import {
  type ApiMember,
  type ApiMethod,
  type ApiParameter,
  type ApiProperty,
  type ApiType,
  type CdkRuntime,
  type Docs,
  declarationsOf,
  type ModulePlan,
  type TypeRef,
} from "@gen-bindings/generator";
import type * as spec from "@jsii/spec";
import { assemblyDocs, splitText } from "./docs";

// jsii leaves out what is false or empty. Here that is undefined, which JSON leaves out.

const ALPHABET = new Intl.Collator("en");
const UNION_RANKS: Partial<Record<TypeRef["kind"], number>> = {
  string: 0,
  number: 1,
  boolean: 2,
  runtime: 3,
  local: 4,
};

const rankInUnion = (type: TypeRef): number => UNION_RANKS[type.kind] ?? 5;
const orNone = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);

/** jsii's order: static before others, read-only before writable, required before optional, and then by name. */
function inOrder<T extends ApiMember>(members: T[]): T[] {
  const rank = (member: ApiMember): number =>
    (member.modifier === "static" ? 0 : 4) +
    (member.kind === "property" ? (member.writeType ? 2 : 0) + (isOptional(member) ? 1 : 0) : 0);
  return members.sort((left, right) => rank(left) - rank(right) || ALPHABET.compare(left.name, right.name));
}

/** `any` includes undefined, so only a struct's `?` makes it optional. */
function isOptional({ optional, type, behaviour }: ApiProperty): boolean {
  return optional && (type.kind !== "any" || behaviour.kind === "data");
}

/** Describes the types of one module as an assembly holds them. */
export class TypeDescriber {
  private readonly assembly: string;
  private readonly module: ModulePlan;
  private readonly runtime: CdkRuntime;
  private readonly withDocs: boolean;
  /** The members of a deprecated type are deprecated too. */
  private inherited: spec.Docs | undefined;

  constructor(assembly: string, module: ModulePlan, runtime: CdkRuntime, withDocs: boolean) {
    this.assembly = assembly;
    this.module = module;
    this.runtime = runtime;
    this.withDocs = withDocs;
  }

  describeAll(): spec.Type[] {
    const types = declarationsOf(this.module, this.runtime).sort((a, b) => (a.name < b.name ? -1 : 1));
    return types.map((type) => this.describe(type));
  }

  private describe(type: ApiType): spec.Type {
    const { assembly } = this;
    const { namespace } = this.module;
    const { name } = type;
    const fqn = `${assembly}.${namespace}.${name}`;
    const base = type.base && (this.reference(type.base) as spec.NamedTypeReference).fqn;
    // By this jsii finds a type that a library imports from its module in the npm package. The kernel has no use for it.
    const symbolId = this.withDocs ? `lib/${this.module.folder}/index:${name}` : undefined;
    const docs = this.withDocs && type.docs ? assemblyDocs(type.docs) : undefined;
    this.inherited = docs?.stability && { stability: docs.stability };
    const members = (type.kind === "struct" ? type.properties : type.members).filter(
      (member) => member.modifier !== "scriptOnly",
    );
    const properties = orNone(
      inOrder(members.filter((member) => member.kind === "property")).map((member) => this.property(member, base)),
    );
    if (type.kind === "struct") {
      const kind = "interface" as spec.TypeKind.Interface;
      return {
        assembly,
        datatype: true,
        docs,
        fqn,
        interfaces: base ? [base] : undefined,
        kind,
        name,
        namespace,
        properties,
        symbolId,
      };
    }
    const methods = orNone(
      inOrder(members.filter((member) => member.kind === "method")).map((member) => this.method(member, base)),
    );
    const initializer = { docs: this.inherited, parameters: this.parameters(type.parameters) };
    const kind = "class" as spec.TypeKind.Class;
    return { assembly, base, docs, fqn, initializer, kind, methods, name, namespace, properties, symbolId };
  }

  private property(member: ApiProperty, base: string | undefined): spec.Property {
    const isStatic = member.modifier === "static" || undefined;
    return {
      abstract: member.behaviour.kind === "data" || undefined,
      const: isStatic,
      docs: this.docs(member.docs),
      immutable: member.writeType === undefined || undefined,
      name: member.name,
      optional: isOptional(member) || undefined,
      overrides: member.modifier === "override" ? base : undefined,
      static: isStatic,
      type: this.reference(member.type),
    };
  }

  private method({ name, modifier, docs, parameters, returns }: ApiMethod, base: string | undefined): spec.Method {
    return {
      docs: this.docs(docs),
      name,
      overrides: modifier === "override" || modifier === "protectedOverride" ? base : undefined,
      parameters: this.parameters(parameters),
      protected: modifier === "protectedOverride" || undefined,
      returns: returns && { type: this.reference(returns) },
      static: modifier === "static" || undefined,
    };
  }

  private parameters(parameters: readonly ApiParameter[]): spec.Parameter[] | undefined {
    if (parameters.length === 0) return undefined;
    return parameters.map(({ name, type, optional, description }) => ({
      docs: this.withDocs && description ? splitText(description) : undefined,
      name,
      optional: optional || undefined,
      type: this.reference(type),
    }));
  }

  private docs(docs: Docs | undefined): spec.Docs | undefined {
    if (!this.withDocs || !docs) return this.inherited;
    return this.inherited ? { ...assemblyDocs(docs), ...this.inherited } : assemblyDocs(docs);
  }

  private reference(type: TypeRef): spec.TypeReference {
    switch (type.kind) {
      case "local":
        return { fqn: `${this.assembly}.${this.module.namespace}.${type.name}` };
      case "sibling":
        return { fqn: `${this.assembly}.${type.namespace}.${type.name}` };
      case "runtime":
        return { fqn: `${this.runtime}.${type.name}` };
      case "constructs":
        return { fqn: `constructs.${type.name}` };
      case "list":
      case "map": {
        const kind = (type.kind === "list" ? "array" : "map") as spec.CollectionKind;
        return { collection: { elementtype: this.reference(type.element), kind } };
      }
      case "union": {
        const options = type.options.toSorted((left, right) => rankInUnion(left) - rankInUnion(right));
        return { union: { types: options.map((option) => this.reference(option)) } };
      }
      default:
        return { primitive: type.kind as spec.PrimitiveType };
    }
  }
}
