import { resolve } from "node:path";
import { type Plan, printJavaScript, providerFolder } from "@gen-bindings/generator";
import type { GeneratedFile } from "@gen-bindings/output";
import { detectImportExtension } from "../project";
import { cdkUnit, planProvider, versionsFile } from "./cdk";
import type { PreparedOutput, TargetRequest } from "./types";
import { importLine } from "./typescript";

export function javaScriptTarget(request: TargetRequest): PreparedOutput {
  const folder = resolve(request.cwd, request.out ?? ".gen");
  const plans = request.providers.map((provider) => planProvider(provider, request));
  const units = plans.map((plan) => ({
    ...cdkUnit(plan, "javascript", filesOf(plan)),
    keystone: `${providerFolder(plan.provider.name)}/_support/index.js`,
  }));
  const isEsm = (request.importExtension ?? detectImportExtension(folder)) !== "none";
  const usage = (plan: Plan): string =>
    isEsm
      ? importLine(plan, request.cwd, folder, "js")
      : importLine(plan, request.cwd, folder, "none").replace(
          /^import (\{.*?\}) from (.*);$/,
          "const $1 = require($2);",
        );
  return {
    folder,
    output: { units, shared: [versionsFile(request.providers)] },
    imports: new Map(plans.map((plan) => [plan.provider.name, usage(plan)])),
  };
}

function* filesOf(plan: Plan): Iterable<GeneratedFile> {
  const prefix = `${providerFolder(plan.provider.name)}/`;
  yield* printJavaScript(plan, { prefix });
  // The files stay CommonJS inside a project of ES modules.
  yield { path: `${prefix}package.json`, content: '{ "type": "commonjs" }\n' };
}
