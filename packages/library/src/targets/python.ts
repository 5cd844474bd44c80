import { relative, resolve, sep } from "node:path";
import { type Plan, pythonModuleNames, pythonPackageName, pythonTypeName } from "@gen-bindings/generator";
import { splitPackaging } from "@gen-bindings/jsii";
import { findGeneratedPython, printPython, pythonKeystone } from "@gen-bindings/python";
import { cdkUnit, planProvider, versionsFile } from "./cdk";
import type { PreparedOutput, TargetRequest } from "./types";

export function pythonTarget(request: TargetRequest): PreparedOutput {
  const folder = resolve(request.cwd, request.out ?? "imports");
  const plans = request.providers.map((provider) => planProvider(provider, request));
  const units = plans.map((plan) => {
    const name = pythonPackageName(plan.provider.name);
    return {
      ...cdkUnit(plan, "python", printPython(plan, name, splitPackaging(plan))),
      keystone: pythonKeystone(name),
      findInherited: (out: string) => findGeneratedPython(out, name),
    };
  });
  const parents = relative(request.cwd, folder).split(sep);
  // A folder that is no package name, such as `.gen`, has to be on the program's path.
  const prefix = parents.every((name) => /^[A-Za-z_]\w*$/.test(name)) ? parents : [];
  return {
    folder,
    output: { units, shared: [versionsFile(request.providers)] },
    imports: new Map(
      plans.map((plan) => [
        plan.provider.name,
        pythonImportLine(plan, [...prefix, pythonPackageName(plan.provider.name)].join(".")),
      ]),
    ),
  };
}

export function pythonImportLine({ modules }: Plan, packageName: string): string {
  const { namespace = "", className = "" } = modules.find(({ kind }) => kind === "provider") ?? {};
  return `from ${packageName}.${pythonModuleNames(modules).get(namespace)} import ${pythonTypeName(className)}`;
}
