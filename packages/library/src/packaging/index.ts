import type { PackageOptions, PackageResult } from "./package";

export type { GeneratedPackage, PackageOptions, PackageResult } from "./package";

/** Writes a project that is ready to publish, for one provider and each language. */
export async function generatePackage(options: PackageOptions): Promise<PackageResult> {
  return (await import("./package")).writePackages(options);
}
