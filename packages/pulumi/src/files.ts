import type { GeneratedFile } from "@gen-bindings/output";
import readme from "../../../templates/pulumi/README.md.hbs";
import { nodePackageName, nodeSdk } from "./node/sdk";
import { packageSchema } from "./package-schema";
import type { PulumiPlan } from "./plan/model";
import { pythonPackageName } from "./python/names";
import { pythonSdk } from "./python/sdk";
import type { SdkOptions } from "./sdk";

export type SdkLanguage = "node" | "python";

/** An SDK and its package schema, relative to the SDK's folder. The two languages can share one. */
export function* sdkFiles(plan: PulumiPlan, language: SdkLanguage, options: SdkOptions): Generator<GeneratedFile> {
  const usage = options.published && {
    language: language === "node" ? "ts" : language,
    line: sdkImport(plan, language, options),
  };
  yield { path: "README.md", content: readme({ ...options, name: plan.name, address: plan.address, usage }) };
  yield { path: "schema.json", content: packageSchema(plan, options) };
  yield* (language === "python" ? pythonSdk : nodeSdk)(plan, options);
}

/** A line of code that imports the SDK once it is installed. */
export function sdkImport(plan: PulumiPlan, language: SdkLanguage, options: SdkOptions): string {
  if (language === "python") return `import ${pythonPackageName(plan, options)}`;
  return `import { Provider } from "${nodePackageName(plan, options)}";`;
}

/** The file without which nothing else in the SDK loads. */
export function sdkKeystone(plan: PulumiPlan, language: SdkLanguage, options: SdkOptions): string {
  return language === "python" ? `${pythonPackageName(plan, options)}/_utilities.py` : "utilities.js";
}
