import { type ElementSample, leastSample, type Plan } from "@gen-bindings/generator";
import { DEPENDENCIES, type Packaging, wholePackaging } from "@gen-bindings/jsii";
import { chooseExample } from "./example";
import type { PackageRequest } from "./types";

// What the Python and Go packages share.

/** The first version that the runtimes allow. */
export const JSII_VERSION = "1.112.0";

/** The assembly has the npm package's name, by which other jsii libraries know its types. */
export function packagingOf(plan: Plan, { npmName, version }: PackageRequest, ownName: string): Packaging {
  return wholePackaging(plan, { name: npmName ?? ownName.toLowerCase().replace(/[^a-z0-9]+/g, "-"), version });
}

export function exampleElements(plan: Plan): ElementSample[] {
  const { provider, element } = chooseExample(plan);
  return (element ? [provider, element] : [provider]).map((module) => ({
    module,
    id: module === provider ? plan.provider.name : "example",
    config: leastSample(module.config),
  }));
}

/** The first version of a dependency that the bindings take, and the first that they do not. */
export function versionRange({ runtime }: Plan, dependency: string): { from: string; below: string } {
  const [from = "", below] = DEPENDENCIES[runtime][dependency]?.match(/[\d.]+/g) ?? [];
  const [major = 0, minor = 0] = from.split(".").map(Number);
  return { from, below: below ?? (major > 0 ? `${major + 1}` : `0.${minor + 1}`) };
}
