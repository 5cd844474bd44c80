import type { Assembly, ClassType, Method, OptionalValue, Parameter, Property, Type, TypeReference } from "@jsii/spec";

/** Something in the peer's assembly that ours lacks or has in another form. */
export interface Difference {
  /** Such as `server.Server.putLogin`. */
  readonly place: string;
  readonly theirs: string;
  /** Undefined if we lack it. */
  readonly ours: string | undefined;
}

export interface Comparison {
  readonly types: number;
  readonly members: number;
  readonly differences: readonly Difference[];
}

/** @param dependencies The runtime's assembly and that of constructs, for members that one side inherits. */
export function compareAssemblies(theirs: Assembly, ours: Assembly, dependencies: readonly Assembly[]): Comparison {
  const known = new Map([ours, ...dependencies].flatMap((assembly) => Object.entries(assembly.types ?? {})));
  const differences: Difference[] = [];
  let members = 0;
  const types = Object.values(theirs.types ?? {});
  for (const type of types) {
    const place = type.fqn.slice(theirs.name.length + 1);
    const own = known.get(type.fqn);
    if (!own || heading(own) !== heading(type))
      differences.push({ place, theirs: heading(type), ours: own && heading(own) });
    if (!own) continue;
    const available = signatures(own);
    for (let base = known.get((own as ClassType).base ?? ""); base; base = known.get((base as ClassType).base ?? "")) {
      for (const [name, signature] of signatures(base)) if (!available.has(name)) available.set(name, signature);
    }
    const wanted = signatures(type);
    for (const [name, signature] of wanted) {
      members++;
      if (available.get(name) !== signature)
        differences.push({ place: `${place}.${name}`, theirs: signature, ours: available.get(name) });
    }
    // A new required property breaks a program as surely as a missing one.
    for (const added of own.kind === "interface" ? (own.properties ?? []) : []) {
      if (!added.optional && !wanted.has(added.name))
        differences.push({ place: `${place}.${added.name}`, theirs: "absent", ours: property(added) });
    }
  }
  return { types: types.length, members, differences };
}

function heading(type: Type): string {
  if (type.kind === "enum") return "enum";
  const bases = [(type as ClassType).base, ...(type.interfaces ?? [])].filter(Boolean);
  return `${type.kind === "interface" && type.datatype ? "struct" : type.kind} extends ${bases.join(", ") || "nothing"}`;
}

function signatures(type: Type): Map<string, string> {
  if (type.kind === "enum") return new Map();
  const { initializer } = type as ClassType;
  return new Map([
    ...(initializer ? [["constructor", parameters(initializer.parameters)] as const] : []),
    ...(type.properties ?? []).map((member) => [member.name, property(member)] as const),
    ...(type.methods ?? []).map((member) => [member.name, method(member)] as const),
  ]);
}

function modifiers(member: Property | Method): string {
  return `${member.static ? "static " : ""}${member.protected ? "protected " : ""}`;
}

function property(member: Property): string {
  return `${modifiers(member)}${member.immutable ? "readonly " : ""}${value(member)}`;
}

function method(member: Method): string {
  return `${modifiers(member)}${parameters(member.parameters)}: ${member.returns ? value(member.returns) : "void"}`;
}

function parameters(all: readonly Parameter[] = []): string {
  return `(${all.map((one) => `${one.variadic ? "..." : ""}${one.name}: ${value(one)}`).join(", ")})`;
}

function value({ type, optional }: OptionalValue): string {
  return reference(type) + (optional ? "?" : "");
}

/** The order in a union follows the compiler's inner numbering, and means nothing. */
function reference(type: TypeReference): string {
  if ("primitive" in type) return type.primitive;
  if ("fqn" in type) return type.fqn;
  if ("collection" in type) return `${type.collection.kind}<${reference(type.collection.elementtype)}>`;
  return `(${("union" in type ? type.union : type.intersection).types.map(reference).sort().join(" | ")})`;
}
