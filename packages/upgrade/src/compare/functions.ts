import type { FunctionPlan, FunctionsModule, Plan } from "@gen-bindings/generator";
import { code } from "../text";
import type { Changes } from "./changes";
import type { Pair } from "./fields";
import { compareOwnMember } from "./renames";
import { accepts, sameType, terraformType, typeText } from "./shapes";

function functionsOf(plan: Plan): FunctionsModule | undefined {
  return plan.modules.find((module) => module.kind === "functions");
}

export function compareFunctions(plans: Pair<Plan>, changes: Changes): void {
  const [before, after] = [functionsOf(plans.was), functionsOf(plans.now)];
  const rest = new Map(after?.functions.map((planned) => [planned.source.name, planned]));
  const owner = `${before?.namespace}.${before?.className}`;
  for (const was of before?.functions ?? []) {
    const path = `function.${was.source.name}`;
    const symbols = [was.name, ...(was.alias ? [was.alias] : [])].map((name) => `${owner}.${name}`);
    const now = rest.get(was.source.name);
    rest.delete(was.source.name);
    if (now) {
      compareOwnMember(owner, path, was.name, now.name, changes);
      compareSignatures({ was, now }, path, symbols, changes);
      changes.addDeprecation(path, was.source, now.source, () => symbols);
    } else {
      const change = changes.add("function-removed", path, "The function is gone.", symbols);
      if (!after && before) change.effects.push(before.namespace, ...accessorsOf(plans.was));
    }
  }
  for (const name of rest.keys()) changes.add("function-added", `function.${name}`, "New function.");
  if (before && after && before.folder !== after.folder) {
    const message = `The functions' module ${code(before.folder)} is now ${code(after.folder)}.`;
    const change = changes.add("module-renamed", "function", message, [before.namespace], { migratable: true });
    change.effects.push(...accessorsOf(plans.was));
    change.mends.push(
      { kind: "rename", symbol: before.namespace, to: after.namespace },
      { kind: "move", symbol: before.namespace, from: before.folder, to: after.folder },
    );
  }
}

function accessorsOf({ modules }: Plan): string[] {
  return modules.flatMap((module) =>
    module.kind === "provider" ? [`${module.namespace}.${module.className}.${module.functions?.name}`] : [],
  );
}

function signature({ name, parameters, returns }: FunctionPlan): string {
  const list = parameters.map(
    (parameter) => `${parameter.name}${parameter.optional ? "?" : ""}: ${typeText(parameter.type)}`,
  );
  return `${name}(${list.join(", ")}): ${typeText(returns)}`;
}

function terraformSignature({ source }: FunctionPlan): string {
  const list = source.parameters.map(({ type }) => terraformType(type));
  if (source.variadic) list.push(`...${terraformType(source.variadic.type)}`);
  return `(${list.join(", ")}) ${terraformType(source.returns)}`;
}

function compareSignatures({ was, now }: Pair<FunctionPlan>, path: string, symbols: string[], changes: Changes): void {
  const example = { before: signature(was), after: signature(now) };
  const takesOldCalls =
    was.parameters.every(({ type, optional }, index) => {
      const other = now.parameters[index];
      return other !== undefined && accepts(other.type, type) && (other.optional || !optional);
    }) && now.parameters.slice(was.parameters.length).every(({ optional }) => optional);
  const [from, to] = [terraformSignature(was), terraformSignature(now)];
  const message =
    from === to ? "Its parameters differ in whether they take null." : `Was ${code(from)} and is now ${code(to)}.`;
  if (!takesOldCalls || !sameType(was.returns, now.returns)) {
    changes.add("function-changed", path, message, symbols, { example });
    return;
  }
  const widens = now.parameters.some(({ type, optional }, index) => {
    const other = was.parameters[index];
    return !other || other.optional !== optional || !sameType(other.type, type);
  });
  if (widens) changes.add("function-widened", path, message, [], { example });
  else if (from !== to) changes.add("value-changed", path, message, symbols);
  const renamed = was.parameters.flatMap(({ name }, index) => {
    const next = now.parameters[index]?.name ?? name;
    return next === name ? [] : [`${code(name)} is now ${code(next)}`];
  });
  if (renamed.length > 0)
    changes.add("parameter-renamed", path, `The parameter ${renamed.join(", and ")}.`, [], {
      languages: ["python", "csharp"],
    });
}
