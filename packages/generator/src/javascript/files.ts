import type { GeneratedFile } from "@gen-bindings/output";
import { declarationsOf } from "../api/declarations";
import type { ModulePlan, Plan } from "../plan/types";
import { metadataLiteral } from "../typescript/bodies";
import { HEADER } from "../typescript/module";
import { compiledSupport } from "../typescript/support";
import { printDeclarations } from "./declarations";
import { type AssemblyIdentity, printScript, SCRIPT_START } from "./script";

export interface JavaScriptOptions {
  /** What every path starts with, such as `lib/`. */
  readonly prefix?: string | undefined;
  /** The default is all of the plan's. */
  readonly modules?: readonly ModulePlan[] | undefined;
  /** False leaves out the `.d.ts` files. */
  readonly declarations?: boolean | undefined;
  /** Tags each class with its name in this jsii assembly. */
  readonly assembly?: AssemblyIdentity | undefined;
}

/** One provider's CommonJS and declarations. The entry point is `index.js`. */
export function* printJavaScript(plan: Plan, options: JavaScriptOptions = {}): Iterable<GeneratedFile> {
  const { prefix = "", modules = plan.modules, declarations = true, assembly } = options;
  for (const module of modules) {
    const types = declarationsOf(module, plan.runtime);
    const stem = `${prefix}${module.folder}/index`;
    yield { path: `${stem}.js`, content: printScript(module, types, plan, assembly) };
    if (declarations) yield { path: `${stem}.d.ts`, content: printDeclarations(module, types, plan.runtime) };
  }
  yield { path: `${prefix}index.js`, content: printLazyIndex(modules) };
  if (declarations) {
    const lines = modules.map(({ namespace, folder }) => `export * as ${namespace} from './${folder}';\n`);
    yield { path: `${prefix}index.d.ts`, content: HEADER + lines.join("") };
  }
  const support = `${compiledSupport(plan.runtime)}module.exports.metadata = ${metadataLiteral(plan)};\n`;
  yield { path: `${prefix}_support/index.js`, content: `${HEADER}'use strict';\n${support}` };
}

function printLazyIndex(modules: readonly ModulePlan[]): string {
  return `${SCRIPT_START}// Each module is loaded when it is first used.
const lazy = (name, get) => Object.defineProperty(exports, name, { enumerable: true, get });
${modules.map(({ namespace, folder }) => `lazy('${namespace}', () => require('./${folder}'));\n`).join("")}
// Never runs. Node.js reads from it which names an ES module can import.
0 && (module.exports = { ${modules.map(({ namespace }) => `${namespace}: _`).join(", ")} });
`;
}
