import { compareVersions } from "@gen-bindings/schema";

/** The program that printed a schema. */
export interface Tool {
  readonly name: "Terraform" | "OpenTofu";
  readonly version: string;
}

/** The bytes of `providers schema -json` for one provider, and what they do not say. */
export interface Dump {
  readonly bytes: Uint8Array;
  /** Undefined for a local build. */
  readonly version: string | undefined;
  /** Undefined for a bundled snapshot. */
  readonly tool: Tool | undefined;
}

/** The first version of each tool that reports a feature. OpenTofu has no actions or list resources. */
const FEATURES: readonly (readonly [feature: string, terraform: string, openTofu?: string])[] = [
  ["provider functions", "1.8.0", "1.8.0"],
  ["ephemeral resources", "1.10.0", "1.11.0"],
  ["write-only attributes", "1.11.0", "1.11.0"],
  ["resource identities", "1.12.0", "1.12.0"],
  ["actions", "1.14.0"],
  ["list resources", "1.14.0"],
];

export function unreportedFeaturesWarning({ name, version }: Tool): string | undefined {
  const missing = FEATURES.filter(([, terraform, openTofu]) => {
    const since = name === "Terraform" ? terraform : openTofu;
    return since === undefined || compareVersions(version.replace(/-.*/, ""), since) < 0;
  });
  if (missing.length === 0) return undefined;
  const features = missing.map(([feature]) => feature).join(", ");
  return `${name} ${version} does not report ${features}. If the provider has any, use Terraform 1.14 or newer to get their bindings.`;
}
