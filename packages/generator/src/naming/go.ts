import { isDeviceName, shortenName } from "@gen-bindings/output";
import { baseNameOf, RUNTIME_APIS } from "../api/runtimes";
import type { ApiClass, ApiMember } from "../api/types";
import type { CdkRuntime, ModulePlan } from "../plan/types";
import { upperFirst } from "./casing";

// Go names are those that jsii-pacmak gives, except where its names would clash or not compile.

const KEYWORDS: ReadonlySet<string> = new Set(
  `break case chan const continue default defer else fallthrough for func go goto if import interface map package range
  return select struct switch type var`.split(/\s+/),
);
/** Go cannot import a package of such a name, or from a folder of such a name. */
const SPECIAL_PACKAGES: ReadonlySet<string> = new Set(["main", "init", "internal", "vendor", "jsii"]);
const FOLDER_NAME_LIMIT = 255;

function usablePackageName(name: string): string {
  return KEYWORDS.has(name) || SPECIAL_PACKAGES.has(name) || isDeviceName(name) ? `${name}_` : name;
}

/** The root package of a provider, by its local name. */
export function goRootPackageName(providerName: string): string {
  return usablePackageName(providerName.replaceAll("-", "_").replace(/^\d/, "tf$&"));
}

/** The package of each module, by its `namespace`. Of `aB` and `ab`, the one that sorts last stays and the other gains `_`. */
export function goPackageNames(modules: readonly ModulePlan[]): Map<string, string> {
  const result = new Map<string, string>();
  const taken = new Set<string>();
  for (const namespace of modules
    .map((module) => module.namespace)
    .sort()
    .reverse()) {
    let name = usablePackageName(shortenName(namespace.toLowerCase(), FOLDER_NAME_LIMIT));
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
 * The Go name of each member of a class, by its name in the plan. Members for scripts alone have none.
 * One that would be named like an inherited setter, as a field `set_count` would, gains `_`.
 */
export function goClassMemberNames(type: ApiClass, runtime: CdkRuntime): Map<string, string> {
  const settable = RUNTIME_APIS[runtime].classes[baseNameOf(type) ?? ""]?.settable ?? "";
  const result = new Map<string, string>();
  for (const member of type.members) {
    if (member.modifier === "scriptOnly") continue;
    const name = goMemberName(type.name, member);
    const clashes = name.startsWith("Set") && settable.split(" ").some((other) => name === `Set${upperFirst(other)}`);
    result.set(member.name, clashes ? `${name}_` : name);
  }
  return result;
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
