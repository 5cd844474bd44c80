import { splitSource } from "@gen-bindings/schema";
import type { PulumiPlan } from "./plan/model";

export const PLUGIN_NAME = "terraform-provider";
export const DEFAULT_PLUGIN_VERSION = "1.1.3";

/** What ties an SDK to one provider release, run by one release of the plugin. */
export interface Release {
  /** The Terraform provider's version, which is the Pulumi package's too. */
  readonly version: string;
  readonly pluginVersion: string;
}

/** What the plugin is told, so that it starts the provider that the SDK describes. In base64. */
export function parameterOf(plan: PulumiPlan, { version }: Release): string {
  const parameter = {
    remote: { url: plan.address, version },
    includes: plan.includes?.length ? plan.includes : undefined,
    providerName: plan.name === splitSource(plan.address).type ? undefined : plan.name,
  };
  return Buffer.from(JSON.stringify(parameter)).toString("base64");
}

/** The engine reads this from a program's dependencies to know which plugin to install. */
export function pluginManifest(plan: PulumiPlan, release: Release): object {
  return {
    resource: true,
    name: PLUGIN_NAME,
    version: release.pluginVersion,
    parameterization: { name: plan.name, version: release.version, value: parameterOf(plan, release) },
  };
}
