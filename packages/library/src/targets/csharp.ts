import { resolve } from "node:path";
import { CSHARP, cSharpProviderNamespace, findPacmakOutput } from "@gen-bindings/jsii";
import type { Provider } from "@gen-bindings/schema";
import { cdkUnit, versionsFile } from "./cdk";
import { filesBelow, type ProjectRequest, printProjects } from "./pacmak";
import type { PreparedOutput, TargetRequest } from "./types";

/** Writes a project for each provider, `OUT/NAMESPACE/NAMESPACE.csproj`. */
export async function cSharpTarget(request: TargetRequest): Promise<PreparedOutput> {
  const prepared = await cSharpOutput(request, ({ name }) => ({ root: cSharpProviderNamespace(name) }));
  return { ...prepared, output: { ...prepared.output, shared: [versionsFile(request.providers)] } };
}

export async function cSharpOutput(
  request: TargetRequest,
  optionsFor: (provider: Provider) => ProjectRequest,
): Promise<PreparedOutput> {
  const { projects, dispose } = await printProjects(request, CSHARP, optionsFor);
  const units = projects.map(({ plan, root, files }) => ({
    ...cdkUnit(plan, "csharp", filesBelow(files, root)),
    keystone: `${root}/${root}.csproj`,
    findInherited: (out: string) => findPacmakOutput(out, [root]),
  }));
  return {
    folder: resolve(request.cwd, request.out ?? ".gen"),
    output: { units },
    imports: new Map(projects.map(({ plan, root }) => [plan.provider.name, cSharpImport(root)])),
    dispose,
  };
}

export function cSharpImport(root: string): string {
  return `using ${root}.Provider;`;
}
