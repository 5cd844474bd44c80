import { camelCase, upperFirst, versioned } from "../names";

const DIGITS = ["Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];

/** What the plugin takes off the front of each Terraform type name. */
export function resourcePrefix(packageName: string, resources: Iterable<string>): string {
  const firstWords = new Set([...resources].filter((name) => name.includes("_")).map((name) => name.split("_")[0]));
  return (firstWords.size === 1 && [...firstWords][0]) || packageName;
}

function stem(type: string, prefix: string): string {
  const pascalCase = (text: string): string => text.split(/[_-]/).map(upperFirst).join("");
  return pascalCase(type.slice(prefix.length)) || pascalCase(type);
}

/** Names in byte order. One that equals an earlier one, ignoring case, gets a version. */
function nameAll(types: readonly string[], wanted: (type: string) => string): Map<string, string> {
  const taken = new Set<string>();
  const names = new Map<string, string>();
  for (const type of types.toSorted()) {
    const name = versioned(wanted(type), (candidate) => taken.has(candidate.toLowerCase()));
    taken.add(name.toLowerCase());
    names.set(type, name);
  }
  return names;
}

export function resourceNames(types: readonly string[], prefix: string, packageName: string): Map<string, string> {
  const qualified = `${upperFirst(camelCase(packageName.replaceAll("-", "_")))}Provider`;
  const stems = new Set(types.map((type) => stem(type, prefix)));
  const forProvider = [qualified, "ProviderResource"].find((name) => !stems.has(name)) ?? `${qualified}Resource`;
  return nameAll(types, (type) => {
    const own = stem(type, prefix);
    const name = own === "Provider" ? forProvider : own;
    return /^\d/.test(name) ? DIGITS[Number(name[0])] + upperFirst(name.slice(1)) : name;
  });
}

export function functionNames(types: readonly string[], prefix: string): Map<string, string> {
  return nameAll(types, (type) => `get${stem(type, prefix)}`);
}
