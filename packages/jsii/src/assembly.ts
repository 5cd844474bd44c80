import { isBuiltin } from "node:module";
import type { ModulePlan, Plan } from "@gen-bindings/generator";
import type * as spec from "@jsii/spec";
import { DEPENDENCIES, dependencyClosure, PACKAGE_TARGETS } from "./runtimes";
import { TypeDescriber } from "./types";

/** The compiler whose assemblies ours equal. The kernel loads every class at start if this is below 1.19. */
const JSII_VERSION = "5.9.0 (gen-bindings)";
export const UNVERSIONED = "0.0.0";

/** What a published package says about itself. */
export type PackageFacts = Partial<
  Pick<spec.Assembly, "author" | "description" | "homepage" | "license" | "readme" | "repository">
>;

export interface AssemblyOptions {
  /** An npm package name. A type's full name is `NAME.NAMESPACE.TYPE`. */
  readonly name: string;
  readonly version?: string | undefined;
  /** The default is all of the plan's. The provider's module needs that of its functions beside it. */
  readonly modules?: readonly ModulePlan[] | undefined;
  /** The package's names in other languages, as under `jsii.targets` in a package.json. */
  readonly targets?: spec.AssemblyTargets | undefined;
  /** The same for single modules, by their `namespace`. */
  readonly moduleTargets?: ReadonlyMap<string, spec.AssemblyTargets> | undefined;
  readonly facts?: PackageFacts | undefined;
}

/** The kernel requires an assembly by its name, which for `tls` or `http` would give Node's own module. */
export function loadableName(name: string): string {
  return isBuiltin(name) || Object.hasOwn(PACKAGE_TARGETS, name) ? `${name}-provider` : name;
}

/** All of an assembly but its types. */
export function assemblyHead(plan: Plan, options: AssemblyOptions): spec.Assembly {
  const { name, version = UNVERSIONED, modules = plan.modules, targets, moduleTargets, facts } = options;
  const home = `https://${plan.provider.schema.address}`;
  return {
    schema: "jsii/0.10.0" as spec.SchemaVersion,
    name,
    version,
    description: facts?.description ?? name,
    author: facts?.author ?? { name: "gen-bindings", roles: ["author"] },
    homepage: facts?.homepage ?? home,
    repository: facts?.repository ?? { type: "git", url: home },
    license: facts?.license ?? "UNLICENSED",
    readme: facts?.readme,
    jsiiVersion: JSII_VERSION,
    // Only pacmak's test for "up to date" reads it, which we never use.
    fingerprint: "unused",
    metadata: { jsii: { pacmak: { hasDefaultInterfaces: true } } },
    dependencies: DEPENDENCIES[plan.runtime],
    dependencyClosure: dependencyClosure(plan.runtime),
    targets: { ...targets, js: { npm: name } },
    submodules: Object.fromEntries(
      modules.map(({ namespace }) => [`${name}.${namespace}`, { targets: moduleTargets?.get(namespace) }]),
    ),
  };
}

/**
 * The text of `.jsii`, a module at a time: as one object, a large provider's would fill a gigabyte.
 * @param withDocs The kernel needs none.
 */
export function* printAssembly(plan: Plan, options: AssemblyOptions, withDocs: boolean = true): Iterable<string> {
  yield assemblyStart(plan, options);
  yield* printTypes(plan, options, withDocs);
}

/** The text up to the first type. */
export function assemblyStart(plan: Plan, options: AssemblyOptions): string {
  return `${JSON.stringify(assemblyHead(plan, options)).slice(0, -1)},"types":{`;
}

/** The rest of the text, which is the same in every language. */
export function* printTypes(plan: Plan, options: AssemblyOptions, withDocs: boolean = true): Iterable<string> {
  let separator = "";
  // In jsii's order, which pacmak's lists of types follow.
  const modules = (options.modules ?? plan.modules).toSorted((a, b) => (a.namespace < b.namespace ? -1 : 1));
  for (const module of modules) {
    let text = "";
    for (const type of new TypeDescriber(options.name, module, plan.runtime, withDocs).describeAll()) {
      text += `${separator}"${type.fqn}":${JSON.stringify(type)}`;
      separator = ",\n";
    }
    yield text;
  }
  yield "}}\n";
}

export function assemblyBytes(plan: Plan, options: AssemblyOptions, withDocs: boolean = true): Buffer {
  return Buffer.concat(Array.from(printAssembly(plan, options, withDocs), (text) => Buffer.from(text)));
}
