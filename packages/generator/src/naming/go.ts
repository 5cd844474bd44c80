import { isDeviceName } from "@gen-bindings/output";
import type { ApiMember } from "../api/types";
import type { ModulePlan } from "../plan/types";
import { upperFirst } from "./casing";

// Go names are those that jsii-pacmak gives, except where its names would clash or not compile.

const KEYWORDS: ReadonlySet<string> = new Set(
  `break case chan const continue default defer else fallthrough for func go goto if import interface map package range
  return select struct switch type var`.split(/\s+/),
);
/** Go cannot import a package of such a name, or from a folder of such a name. */
const SPECIAL_PACKAGES: ReadonlySet<string> = new Set(["main", "init", "internal", "vendor", "jsii"]);

function usablePackageName(name: string): string {
  return KEYWORDS.has(name) || SPECIAL_PACKAGES.has(name) || isDeviceName(name) ? `${name}_` : name;
}

/** The root package of a provider, by its local name. */
export function goRootPackageName(providerName: string): string {
  return usablePackageName(providerName.replaceAll("-", "_").replace(/^\d/, "tf$&"));
}

/** The package of each module, by its `namespace`. Of two that differ only in case, the later gains `_`. */
export function goPackageNames(modules: readonly ModulePlan[]): Map<string, string> {
  const result = new Map<string, string>();
  const taken = new Set<string>();
  for (const { namespace } of modules) {
    let name = usablePackageName(namespace.toLowerCase());
    while (taken.has(name)) name += "_";
    taken.add(name);
    result.set(namespace, name);
  }
  return result;
}

export function goTypeName(name: string): string {
  return name;
}

export function goConstructorName(className: string): string {
  return `New${className}`;
}

/** A struct's field, a getter, a method, or the function that stands for a static member. */
export function goMemberName(typeName: string, member: Pick<ApiMember, "name" | "modifier">): string {
  return member.modifier === "static" ? `${typeName}_${upperFirst(member.name)}` : upperFirst(member.name);
}

/**
 * The setter of a property.
 * @param taken The class's getters and methods. A field `set_name` keeps `SetName`, and the setter of `name` gains `_`.
 */
export function goSetterName(propertyName: string, taken: { has(name: string): boolean }): string {
  const name = `Set${upperFirst(propertyName)}`;
  return taken.has(name) ? `${name}_` : name;
}

export function goParameterName(name: string): string {
  return KEYWORDS.has(name) ? `${name}_` : name;
}
