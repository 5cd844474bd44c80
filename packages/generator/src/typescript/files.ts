import type { GeneratedFile } from "@gen-bindings/output";
import type { Plan } from "../plan/types";
import { metadataLiteral } from "./bodies";
import { FieldTexts } from "./field-texts";
import { HEADER, printModule } from "./module";
import { supportSource } from "./support";

export type ImportExtension = "none" | "js" | "ts";

export interface TypeScriptOptions {
  /** What relative imports end with. ts-node needs `none`, ESM `js`, and Node's type stripping `ts`. */
  readonly importExtension?: ImportExtension | undefined;
}

export function providerFolder(name: string): string {
  return `providers/${name}`;
}

/** Every module imports this file. */
export function supportIndexPath(name: string): string {
  return `${providerFolder(name)}/_support/index.ts`;
}

/** The files of one provider's TypeScript bindings, each printed when it is asked for. */
export function* printTypeScript(
  plan: Plan,
  { importExtension = "none" }: TypeScriptOptions = {},
): Iterable<GeneratedFile> {
  const folder = providerFolder(plan.provider.name);
  const extension = importExtension === "none" ? "" : `.${importExtension}`;
  const fieldTexts = new FieldTexts(plan.runtime);
  let index = HEADER;
  let lazyIndex = `${HEADER}// For CommonJS: the same as the index, but each module is loaded when it is first used.\n`;
  for (const module of plan.modules) {
    yield { path: `${folder}/${module.folder}/index.ts`, content: printModule(module, plan, extension, fieldTexts) };
    index += `export * as ${module.namespace} from './${module.folder}/index${extension}';\n`;
    lazyIndex += `Object.defineProperty(exports, '${module.namespace}', { get: () => require('./${module.folder}') });\n`;
  }
  yield { path: `${folder}/index.ts`, content: index };
  yield { path: `${folder}/lazy-index.ts`, content: lazyIndex };
  const metadata = `\nexport const metadata = ${metadataLiteral(plan)};\n`;
  yield { path: supportIndexPath(plan.provider.name), content: HEADER + supportSource(plan.runtime) + metadata };
}
