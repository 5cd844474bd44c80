import { type CdkRuntime, goTypeName, type TypeRef } from "@gen-bindings/generator";

const PRIMITIVES = { string: "*string", number: "*float64", boolean: "*bool", any: "interface{}" } as const;

/** Spells the types of one package, and notes what it has to import and declare for them. */
export class TypeNames {
  /** `runtime`, `constructs`, or the namespace of another module after `_`. */
  readonly qualifiers = new Set<string>();
  private readonly checkers = new Map<string, string>();
  private readonly runtime: CdkRuntime;
  private readonly isStruct: (type: TypeRef) => boolean;

  constructor(runtime: CdkRuntime, isStruct: (type: TypeRef) => boolean) {
    this.runtime = runtime;
    this.isStruct = isStruct;
  }

  spell(type: TypeRef): string {
    switch (type.kind) {
      case "list":
        return `*[]${this.spell(type.element)}`;
      case "map":
        return `*map[string]${this.spell(type.element)}`;
      case "union":
        return PRIMITIVES.any;
      case "local":
        return (this.isStruct(type) ? "*" : "") + goTypeName(type.name);
      case "runtime":
        return (this.isStruct(type) ? "*" : "") + this.qualified(this.runtime, type.name);
      case "constructs":
        return this.qualified("constructs", type.name);
      case "sibling":
        return this.qualified(`_${type.namespace}`, goTypeName(type.name));
      default:
        return PRIMITIVES[type.kind];
    }
  }

  /** The variable that checks a value of this type, unless Go's compiler does. */
  checker(type: TypeRef): string | undefined {
    if (!hasUnion(type)) return undefined;
    const description = this.describe(type);
    const name = this.checkers.get(description) ?? `_type${this.checkers.size + 1}`;
    this.checkers.set(description, name);
    return name;
  }

  declareCheckers(): string {
    return [...this.checkers].map(([description, name]) => `\nvar ${name} = ${description}\n`).join("");
  }

  private qualified(qualifier: string, name: string): string {
    this.qualifiers.add(qualifier);
    return `${qualifier}.${name}`;
  }

  /** An expression for a `Type` of support/checks.go. */
  private describe(type: TypeRef): string {
    switch (type.kind) {
      case "any":
        return "_rt.Any";
      case "number":
        return "_rt.Number";
      case "list":
        return `_rt.ListOf(${this.describe(type.element)})`;
      case "map":
        return `_rt.MapOf(${this.describe(type.element)})`;
      case "union":
        return `_rt.OneOf(${type.options.map((option) => this.describe(option)).join(", ")})`;
      default:
        return `_rt.Like((*${this.spell(type).replace("*", "")})(nil))`;
    }
  }
}

function hasUnion(type: TypeRef): boolean {
  return type.kind === "union" || ((type.kind === "list" || type.kind === "map") && hasUnion(type.element));
}
