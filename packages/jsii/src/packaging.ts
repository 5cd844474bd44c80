import type { ModulePlan, Plan } from "@gen-bindings/generator";
import { type GeneratedFile, shortenName } from "@gen-bindings/output";
import { type AssemblyOptions, UNVERSIONED } from "./assembly";
import { packTarball, portableTarball, runtimeFiles, runtimeTarball } from "./tarball";

/** How Python and Go bindings hand their JavaScript to the jsii kernel. */
export interface Packaging {
  /** The assembly that is loaded before any module is used. */
  readonly shared: { readonly name: string; readonly version: string; readonly pack: () => Buffer };
  /** The name of the assembly that has a module's types. */
  readonly assemblyOf: (module: ModulePlan) => string;
  /** The tarball of that assembly, unless it is the shared one. It has the same version. */
  readonly packModule: (module: ModulePlan) => Buffer | undefined;
}

/** One assembly with every type. Other jsii libraries name the types by it, so a published package needs this. */
export function wholePackaging(plan: Plan, options: AssemblyOptions): Packaging {
  const { name, version = UNVERSIONED } = options;
  return {
    shared: { name, version, pack: () => portableTarball(plan, options) },
    assemblyOf: () => name,
    packModule: () => undefined,
  };
}

const SUPPORT_FOLDER = "_support/";
const NAME_LIMIT = 100;

/** An assembly for each module and one for the support code, so that a program loads only what it uses. */
export function splitPackaging(plan: Plan): Packaging {
  const scope = `terraform-${plan.provider.name}`;
  // The provider's class gives an object of the functions' class. No other module names another's types.
  const providerModules = plan.modules.filter(({ kind }) => kind === "provider" || kind === "functions");
  const groupOf = (module: ModulePlan): ModulePlan[] => (providerModules.includes(module) ? providerModules : [module]);
  const assemblyOf = (module: ModulePlan): string => {
    const [first = module] = groupOf(module);
    return `@${scope}/${shortenName(first.namespace, NAME_LIMIT).replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  };
  function* moduleFiles(module: ModulePlan): Iterable<GeneratedFile> {
    for (const file of runtimeFiles(plan, { name: assemblyOf(module), modules: groupOf(module) })) {
      if (!file.path.startsWith(SUPPORT_FOLDER)) yield file;
    }
    yield { path: "_support.js", content: `module.exports = require('${scope}/_support');\n` };
  }
  return {
    shared: { name: scope, version: UNVERSIONED, pack: () => runtimeTarball(plan, { name: scope, modules: [] }) },
    assemblyOf,
    packModule: (module) => packTarball(moduleFiles(module)),
  };
}
