import { isAbsolute, relative, resolve } from "node:path";
import {
  findGeneratedTypeScript,
  type ImportExtension,
  type Plan,
  printTypeScript,
  providerFolder,
  supportIndexPath,
  type TypeScriptOptions,
} from "@gen-bindings/generator";
import type { Output } from "@gen-bindings/output";
import { detectImportExtension } from "../project";
import { cdkUnit, planProvider, versionsFile } from "./cdk";
import type { PreparedOutput, TargetRequest } from "./types";

export function typeScriptTarget(request: TargetRequest): PreparedOutput {
  const folder = resolve(request.cwd, request.out ?? ".gen");
  const importExtension = request.importExtension ?? detectImportExtension(folder);
  const plans = request.providers.map((provider) => planProvider(provider, request));
  return {
    folder,
    output: typeScriptOutput(plans, { importExtension }),
    imports: new Map(plans.map((plan) => [plan.provider.name, importLine(plan, request.cwd, folder, importExtension)])),
  };
}

export function typeScriptOutput(plans: readonly Plan[], options: TypeScriptOptions): Output {
  const units = plans.map((plan) => ({
    ...cdkUnit(plan, "typescript", printTypeScript(plan, options)),
    keystone: supportIndexPath(plan.provider.name),
    findInherited: (out: string) => findGeneratedTypeScript(out, plan.provider.name),
  }));
  return { units, shared: [versionsFile(plans.map((plan) => plan.provider))] };
}

export function importLine(plan: Plan, cwd: string, folder: string, extension: ImportExtension): string {
  const { className } = plan.modules.find((module) => module.kind === "provider") ?? {};
  const way = relative(cwd, resolve(folder, providerFolder(plan.provider.name), "provider"));
  const path = (isAbsolute(way) || way.startsWith("..") ? way : `./${way}`).replaceAll("\\", "/");
  return `import { ${className} } from "${extension === "none" ? path : `${path}/index.${extension}`}";`;
}
