import { isDeviceName, shortenName } from "@gen-bindings/output";
import type { ApiMember, ApiType } from "../api/types";
import type { ModulePlan } from "../plan/types";

// Python names are those that jsii-pacmak gives, except where its names would clash or not parse.

const KEYWORDS: ReadonlySet<string> = new Set(
  `False None True and as assert async await break class continue def del elif else except finally for from global if
  import in is lambda nonlocal not or pass raise return try while with yield`.split(/\s+/),
);

/** Leaves room in a file name for an ending such as `.cpython-313.opt-1.pyc`. */
const MODULE_NAME_LIMIT = 225;

const names = new Map<string, string>();

/** The name of a parameter, or of a member that has no twin. */
export function pythonName(camel: string): string {
  let name = names.get(camel);
  if (name === undefined) {
    name = unreserved(
      camel
        .replace(/(^|[^A-Z])([KMG])iB($|[^a-z])/g, "$1$2ib$3")
        .replace(/([a-z\d])([A-Z])/g, "$1_$2")
        .replace(/([A-Z])([A-Z][a-z]+)/g, "$1_$2")
        .toLowerCase(),
    );
    names.set(camel, name);
  }
  return name;
}

function unreserved(name: string): string {
  return KEYWORDS.has(name) ? `${name}_` : name;
}

export function pythonTypeName(name: string): string {
  return unreserved(name);
}

/** The package of a provider, by its local name. */
export function pythonPackageName(providerName: string): string {
  return unreserved(providerName.replaceAll("-", "_").replace(/^\d/, "tf$&"));
}

/** Of names that are alike in snake case, such as `aBc` and `aBC`, the one that sorts last stays and others gain `_`. */
export function distinctPythonNames(camelNames: readonly string[]): Map<string, string> {
  const result = new Map<string, string>();
  const taken = new Set<string>();
  for (const camel of camelNames) {
    const name = pythonName(camel);
    result.set(camel, name);
    taken.add(name);
  }
  if (taken.size === result.size) return result;
  taken.clear();
  for (const camel of [...result.keys()].sort().reverse()) {
    let name = pythonName(camel);
    while (taken.has(name)) name += "_";
    taken.add(name);
    result.set(camel, name);
  }
  return result;
}

/** The name of each module inside the provider's package, by its `namespace`. */
export function pythonModuleNames(modules: readonly ModulePlan[]): Map<string, string> {
  const result = distinctPythonNames(modules.map((module) => module.namespace));
  for (const [namespace, name] of result)
    result.set(namespace, isDeviceName(name) ? `${name}_` : shortenName(name, MODULE_NAME_LIMIT));
  return result;
}

/** The Python name of each member of a type, by its name in the plan. Members for scripts alone have none. */
export function pythonMemberNames(type: ApiType): Map<string, string> {
  const all: readonly ApiMember[] = type.kind === "struct" ? type.properties : type.members;
  const members = all.filter((member) => member.modifier !== "scriptOnly");
  const result = distinctPythonNames(members.map((member) => member.name));
  for (const { name, kind, modifier } of members) {
    if (modifier === "protectedOverride") result.set(name, `_${pythonName(name)}`);
    else if (modifier === "static" && kind === "property") result.set(name, pythonName(name).toUpperCase());
  }
  return result;
}
