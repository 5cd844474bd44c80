import { resolve } from "node:path";
import type { GeneratedFile, OutputUnit } from "@gen-bindings/output";
import {
  DEFAULT_PLUGIN_VERSION,
  type PulumiPlan,
  planPulumi,
  type SdkLanguage,
  type SdkOptions,
  sdkFiles,
  sdkImport,
  sdkKeystone,
} from "@gen-bindings/pulumi";
import { exactVersion, GenBindingsError, type Provider, quoted } from "@gen-bindings/schema";
import type { Language, PreparedOutput, TargetOptions, TargetRequest } from "./types";
import { unitOf } from "./units";

/** TypeScript and JavaScript get the same SDK: JavaScript with declarations. */
export function sdkLanguage(language: Language): SdkLanguage {
  return language === "python" ? "python" : "node";
}

export function pulumiTarget(request: TargetRequest): PreparedOutput {
  const imports = new Map<string, string>();
  const language = sdkLanguage(request.language);
  const units = request.providers.map((provider): OutputUnit => {
    const options = sdkOptions(provider, request);
    const plan = planSdk(provider, request);
    imports.set(provider.name, sdkImport(plan, language, options));
    const files = inFolder(provider.name, sdkFiles(plan, language, options));
    return {
      ...unitOf(provider, request, files, { pulumiPluginVersion: options.pluginVersion }),
      keystone: `${provider.name}/${sdkKeystone(plan, language, options)}`,
    };
  });
  return { folder: resolve(request.cwd, request.out ?? "sdks"), output: { units }, imports };
}

export function planSdk(
  provider: Provider,
  request: Pick<TargetRequest, "only" | "overrides" | "onWarning">,
): PulumiPlan {
  refuseOverrides(request.overrides);
  const plan = planPulumi(provider, request.only);
  for (const warning of plan.warnings) request.onWarning(warning);
  return plan;
}

export function sdkOptions(provider: Provider, { pulumiPluginVersion }: TargetOptions): SdkOptions {
  const pluginVersion = exactVersion((pulumiPluginVersion ?? DEFAULT_PLUGIN_VERSION).replace(/^v/, ""));
  if (pluginVersion === undefined) {
    throw new GenBindingsError(
      "usage",
      `${quoted(String(pulumiPluginVersion))} is not a version of Pulumi's terraform-provider plugin.`,
      `Write it like ${DEFAULT_PLUGIN_VERSION}.`,
    );
  }
  const version = exactVersion(provider.version);
  if (version === undefined) {
    throw new GenBindingsError(
      "usage",
      `A Pulumi SDK names the release of ${provider.source} to run, and the schema does not say which it is from.`,
      `Add --provider ${provider.source}@VERSION. The version is in the .terraform.lock.hcl beside which the schema was made.`,
    );
  }
  return { version, pluginVersion };
}

function* inFolder(folder: string, files: Iterable<GeneratedFile>): Generator<GeneratedFile> {
  for (const { path, content } of files) yield { path: `${folder}/${path}`, content };
}

export function refuseOverrides(overrides: TargetOptions["overrides"]): void {
  if (overrides?.length) {
    throw new GenBindingsError(
      "usage",
      "Overrides do not apply to Pulumi: its plugin decides every name and shape on its own.",
      "Leave the overrides out.",
    );
  }
}
