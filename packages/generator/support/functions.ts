import * as cdktf from "cdktf";
import { Address } from "./address";
import type { Layer, Leaf } from "./fields";
import { asText, type Data, expression, isLiteral, tokenOf } from "./tokens";
import { encodeToken } from "./views";

const providerNames = new WeakMap<object, string>();
const instances = new WeakMap<object, object>();

export function bindFunctions(self: object, providerLocalName: string): void {
  providerNames.set(self, providerLocalName);
}

export function functionsOf(provider: cdktf.TerraformProvider, functions: new (name: string) => object): any {
  if (!instances.has(provider)) instances.set(provider, new functions(provider.terraformResourceType));
  return instances.get(provider);
}

/** @param returns The result's type, in the words of a field table. */
export function invoke(self: object, name: string, returns: string, parameters: readonly unknown[]): any {
  const provider = providerNames.get(self);
  const values = parameters.map(asArgument);
  // cdktn's own call also checks that the project's Terraform is new enough.
  const native = (cdktf as Data).TerraformProviderFunction;
  const call = native?.invoke(provider, name, values) ?? cdktf.call(`provider::${provider}::${name}`, values);
  if (returns === "map dynamic") return cdktf.Token.asAnyMap(call);
  const words = returns.split(" ");
  return encodeToken(Address.of(call), words.slice(0, -1) as Layer[], words[words.length - 1] as Leaf);
}

/** The runtime drops null arguments and leaves quotes and backslashes in text unescaped. */
function asExpression(value: unknown): cdktf.IResolvable {
  if (value === null || value === undefined) return expression("null");
  if (typeof value === "string") return asText(value);
  if (!isLiteral(value)) return expression(cdktf.Token.asAny(value));
  const isList = Array.isArray(value);
  const parts: (string | cdktf.IResolvable)[] = [];
  for (const [key, item] of Object.entries(value)) {
    if (item === undefined && !isList) continue;
    if (parts.length > 0) parts.push(", ");
    parts.push(...(isList ? [] : ["(", asText(key), ") = "]), asExpression(item));
  }
  return expression(isList ? "[" : "{", ...parts, isList ? "]" : "}");
}

/** Spreading a list token over variadic parameters leaves its one marker item. Terraform can spread the list itself. */
function asArgument(value: unknown): cdktf.IResolvable {
  const list = tokenOf([value]);
  return list ? expression(list, "...") : asExpression(value);
}
