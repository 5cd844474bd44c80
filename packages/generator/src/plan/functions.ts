import type { Parameter, ProviderFunction, ValueType } from "@gen-bindings/schema";
import { claim, identifier } from "../naming/casing";
import { reservedMembers, SCRIPT_KEYWORDS } from "../naming/reserved";
import { type Layout, layoutOfType } from "./layout";
import { ANY, BOOLEAN, inputTypeOf, leafType, listOf, mapOf, orToken, RESOLVABLE } from "./type-refs";
import type { FunctionPlan, ParameterPlan, TypeRef } from "./types";

// Names and types follow cdktn's, on both runtimes.

export function planFunctions(functions: readonly ProviderFunction[], warnings: string[]): FunctionPlan[] {
  const taken = new Set<string>();
  return functions.map((source) => {
    const parameters = planParameters(source);
    const natural = identifier(source.name);
    const wanted = portableName(natural, parameters.length);
    const name = claim(taken, wanted);
    if (name !== wanted)
      warnings.push(`Another function is called ${wanted} too, so ${source.name} is called ${name}.`);
    const keepsNatural = wanted !== natural && !reservedMembers("struct").has(natural) && !taken.has(natural);
    return {
      source,
      name,
      alias: keepsNatural ? claim(taken, natural) : undefined,
      parameters,
      ...planResult(source.returns),
    };
  });
}

/** jsii refuses some names, and methods that look like Java's getters and setters. */
function portableName(name: string, parameterCount: number): string {
  if (parameterCount === 0 && /^get[A-Z]/.test(name)) return `fetch${name.slice(3)}`;
  if (parameterCount === 1 && /^set[A-Z]/.test(name)) return `assign${name.slice(3)}`;
  return /^(?:build|equals|hashcode)$/i.test(name) || reservedMembers("struct").has(name) ? `${name}Function` : name;
}

function planParameters({ parameters, variadic }: ProviderFunction): ParameterPlan[] {
  const taken = new Set<string>();
  const nameOf = (parameter: Parameter, index: number): string => {
    const name = parameter.name === "" ? `arg${index + 1}` : identifier(parameter.name);
    if (name === "string") return claim(taken, "str");
    return claim(taken, SCRIPT_KEYWORDS.has(name) || name === "self" ? `${name}Value` : name);
  };
  const typeOf = ({ type, nullable }: Parameter): TypeRef =>
    nullable ? orToken(argumentType(type)) : argumentType(type);
  const planned = parameters.map((source, index) => ({
    source,
    name: nameOf(source, index),
    type: typeOf(source),
    optional: !variadic && parameters.slice(index).every((later) => later.nullable),
    variadic: false,
  }));
  if (!variadic) return planned;
  const name = nameOf(variadic, parameters.length);
  return [...planned, { source: variadic, name, type: listOf(typeOf(variadic)), optional: false, variadic: true }];
}

/** Objects are untyped here, and keep Terraform's own keys. */
function argumentType(type: ValueType): TypeRef {
  if (type.kind === "list" || type.kind === "set") return inputTypeOf(["list"], argumentType(type.element));
  const { layers, leaf } = layoutOfType(type);
  const isPrimitive = leaf === "string" || leaf === "number" || leaf === "bool";
  return isPrimitive && layers.length <= 1 ? inputTypeOf(layers, leafType(leaf)) : ANY;
}

function planResult(type: ValueType): Pick<FunctionPlan, "returns" | "result"> {
  const { layers, leaf } = layoutOfType(type);
  const result: Layout = { layers: layers.map((layer) => (layer === "set" ? "list" : layer)), leaf };
  if ((leaf === "string" || leaf === "number") && layers.length <= 1)
    return { returns: inputTypeOf(layers, leafType(leaf)), result };
  if (type.kind !== "map") return { returns: RESOLVABLE, result: { layers: [], leaf: "dynamic" } };
  if (type.element.kind === "bool") return { returns: mapOf(BOOLEAN), result };
  return { returns: mapOf(ANY), result: { layers: ["map"], leaf: "dynamic" } };
}
