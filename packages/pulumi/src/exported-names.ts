import { PackageNames as NodeNames } from "./node/names";
import type { Owner, PulumiPlan } from "./plan/model";
import { PackageNames as PythonNames } from "./python/names";

/** By language: an owner's module and the names in it, always in the same order. A new neighbour can move them. */
export function exportedNames(plan: PulumiPlan): Record<"typescript" | "python", (owner: Owner) => string[]> {
  const listing = (names: NodeNames | PythonNames) => (owner: Owner) =>
    Object.values(owner.kind === "function" ? names.function(owner) : names.resource(owner));
  return { typescript: listing(new NodeNames(plan)), python: listing(new PythonNames(plan)) };
}
