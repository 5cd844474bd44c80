import { type CdkRuntime, type Override, type Plan, planBindings, unmatchedOverrides } from "@gen-bindings/generator";
import { GenBindingsError, type Provider, quoted, typeFilter } from "@gen-bindings/schema";
import { type Change, comparePlans, type Finding, loadProjectTools } from "@gen-bindings/upgrade";
import type { CompareRequest, Version } from "./comparers";

export async function compareCdk(request: CompareRequest): Promise<Finding[]> {
  const { plans, changes } = compareVersions(request);
  if (request.project === undefined) return changes.map(({ finding }) => finding);
  const { markUses, openProject, surveyProgram, UserProgram } = await loadProjectTools();
  const program = new UserProgram(openProject(request.project, plans.was), plans.was);
  return markUses(surveyProgram(program, changes), changes);
}

/** The plans are whole, since a program needs all of its bindings. The changes are those that `only` takes. */
export function compareVersions(request: CompareRequest): { plans: { was: Plan; now: Plan }; changes: Change[] } {
  const [was, now] = planVersions(request);
  return { plans: { was, now }, changes: comparePlans(narrowed(was, request.only), narrowed(now, request.only)) };
}

function narrowed(plan: Plan, only: readonly string[]): Plan {
  const takes = typeFilter(only);
  const modules = plan.modules.filter(
    (module) => module.kind === "functions" || module.kind === "provider" || takes(module.type),
  );
  return { ...plan, modules };
}

/** An override may be for a part that only one version has. One that fits neither is left for the plan to refuse. */
function planVersions({ old, new: next, onWarning }: CompareRequest): [Plan, Plan] {
  const idleBefore = idleOverrides(old.provider, old.overrides);
  const outdated = unmatchedOverrides(next.provider, next.overrides).filter(
    (override) => idleOverrides(old.provider, [override]).length === 0,
  );
  for (const { path } of outdated)
    onWarning(`The override for ${quoted(path)} matches nothing in the new version. Remove it when you upgrade.`);
  return [plan(old, idleBefore), plan(next, outdated)];
}

function plan({ provider, runtime, only, overrides }: Version, idle: readonly Override[]): Plan {
  const used = overrides.filter((override) => !idle.includes(override));
  return planBindings(provider, { runtime: runtime as CdkRuntime, only, overrides: used });
}

/** Those that match nothing, or something that cannot have their shape. */
function idleOverrides(provider: Provider, overrides: readonly Override[]): Override[] {
  try {
    return unmatchedOverrides(provider, overrides);
  } catch (error) {
    if (!(error instanceof GenBindingsError)) throw error;
    return overrides.length === 1
      ? [...overrides]
      : overrides.flatMap((override) => idleOverrides(provider, [override]));
  }
}
