import { camel, type ElementModule, type Override, type Plan, type StructPlan } from "@gen-bindings/generator";
import { isDeviceName, shortenName } from "@gen-bindings/output";
import { elementsOf, freeName, renameField, structsOf } from "../dialect";

// Java names are those that jsii-pacmak gives, except where its names would clash or not compile.

const KEYWORDS: ReadonlySet<string> = new Set(
  `_ abstract assert boolean break byte case catch char class const continue default do double else enum extends false
  final finally float for goto if implements import instanceof int interface long native new null package private protected
  public return short static strictfp super switch synchronized this throw throws transient true try void volatile
  while`.split(/\s+/),
);
const FOLDER_NAME_LIMIT = 255;

export function isJavaPackage(name: string): boolean {
  return name.split(".").every((part) => /^[A-Za-z_]\w*$/.test(part) && !KEYWORDS.has(part));
}

/** The last part of a provider's package. `cdktf get` calls that of `null` `nullprovider`. */
export function javaProviderPackage(providerName: string): string {
  const name = providerName.replaceAll("-", "_").replace(/^\d/, "tf$&");
  return KEYWORDS.has(name) || isDeviceName(name) ? `${name}provider` : name;
}

export function pacmakPackage(namespace: string): string {
  return namespace
    .replace(/(^|[^A-Z])([KMG])iB($|[^a-z])/g, "$1$2ib$3")
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/([A-Z])([A-Z][a-z]+)/g, "$1_$2")
    .toLowerCase();
}

/** The last part of each module's package, by its `namespace`. A keyword, and the later of two alike, gain `_`. */
export function javaModulePackages({ modules }: Plan): Map<string, string> {
  const packages = new Map<string, string>();
  const taken = new Set<string>();
  for (const { namespace } of modules) {
    let name = pacmakPackage(namespace);
    while (KEYWORDS.has(name) || isDeviceName(name) || taken.has(name)) name += "_";
    taken.add(name);
    packages.set(namespace, shortenName(name, FOLDER_NAME_LIMIT));
  }
  return packages;
}

export function javaRenames(plan: Plan): Override[] {
  return elementsOf(plan).flatMap((module) => [...typeRenames(module), ...structsOf(module).flatMap(fieldRenames)]);
}

/** pacmak calls `default` `defaultValue`, and a builder's method for `aBC` `aBc`. Another field may have that name. */
function fieldRenames(struct: StructPlan): Override[] {
  const renames: Override[] = [];
  for (const field of struct.fields) {
    const { name } = field;
    const inJava = KEYWORDS.has(name) ? `${name}Value` : field.settable ? camel(name) : name;
    if (inJava === name) continue;
    const isRival = (other: typeof field): boolean =>
      other.name === inJava || (other.name < name && other.settable && camel(other.name) === inJava);
    if (struct.fields.some((other) => isRival(other) && (other.settable || KEYWORDS.has(name)))) {
      renames.push(renameField(struct, field));
    }
  }
  return renames;
}

/** A class cannot hold a `Builder` and be one, and each type's file must differ from the others in more than case. */
function typeRenames(module: ElementModule): Override[] {
  const { className, config, structs, collections } = module;
  const renames: Override[] = [];
  if (className === "Builder") renames.push({ path: config.path, name: "BuilderResource", typeName: config.name });
  const namesOf = ({ name, reference }: StructPlan): string[] => (reference ? [name, reference.name] : [name]);
  const all = [className, config.name, ...structs.flatMap(namesOf), ...collections.map(({ name }) => name)];
  const counts = new Map<string, number>();
  for (const name of all) counts.set(name.toLowerCase(), (counts.get(name.toLowerCase()) ?? 0) + 1);
  if (counts.size === all.length) return renames;
  for (const struct of structs.toReversed()) {
    const keys = namesOf(struct).map((name) => name.toLowerCase());
    if (keys.every((key) => counts.get(key) === 1)) continue;
    for (const key of keys) counts.set(key, (counts.get(key) ?? 1) - 1);
    const typeName = freeName(struct.name, all);
    all.push(typeName);
    renames.push({ path: struct.path, typeName });
  }
  return renames;
}
