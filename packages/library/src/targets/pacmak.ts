import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type CdkRuntime, type Override, type Plan, planBindings } from "@gen-bindings/generator";
import {
  type AssemblyOptions,
  type Dialect,
  findPeers,
  loadableName,
  type PrintedFile,
  type ProjectOptions,
  SharedAssembly,
  TYPE_NAME_LIMIT,
} from "@gen-bindings/jsii";
import { explainDiskError } from "@gen-bindings/output";
import type { Provider } from "@gen-bindings/schema";
import { planProvider } from "./cdk";
import type { TargetRequest } from "./types";

// What Java and C# share: both are printed by jsii-pacmak, from our assembly.

export interface ProjectRequest extends ProjectOptions, Partial<Pick<AssemblyOptions, "name" | "version">> {}

export interface PrintedProject {
  /** With the user's overrides alone, and not those of the language. */
  readonly plan: Plan;
  readonly root: string;
  readonly files: Iterable<PrintedFile>;
}

export interface PrintedProjects {
  readonly projects: readonly PrintedProject[];
  /** Removes the files. */
  readonly dispose: () => void;
}

/** The languages of one run are given the same providers. */
const assemblies = new WeakMap<Provider, Map<string, SharedAssembly>>();

export async function printProjects(
  request: TargetRequest,
  dialect: Dialect,
  optionsFor: (provider: Provider) => ProjectRequest,
): Promise<PrintedProjects> {
  const peers = findPeers(request.runtime as CdkRuntime, request.cwd);
  let scratch: string | undefined;
  const dispose = (): void => {
    if (scratch) rmSync(scratch, { recursive: true, force: true });
  };
  try {
    scratch = mkdtempSync(join(tmpdir(), "gen-bindings-"));
    const projects: PrintedProject[] = [];
    for (const provider of request.providers) {
      const options = optionsFor(provider);
      const plan = planProvider(provider, request, { typeNameLimit: TYPE_NAME_LIMIT });
      const assembly = assemblyFor(renamed(plan, dialect, request), options);
      const files = await assembly.printProject(dialect, options, peers, join(scratch, provider.name), request.signal);
      projects.push({ plan, root: options.root, files });
    }
    return { projects, dispose };
  } catch (error) {
    dispose();
    throw explainDiskError(error, tmpdir());
  }
}

/** Plans again with other names where the language cannot have the usual ones. */
function renamed(plan: Plan, dialect: Dialect, request: TargetRequest): Plan {
  const renames = dialect.renames(plan);
  if (renames.length === 0) return plan;
  for (const { path, name, typeName } of renames) {
    request.onWarning(
      `${path} is called ${name ?? typeName} in ${request.language}, where its usual name would clash.`,
    );
  }
  const { provider, runtime, only } = plan;
  const overrides: Override[] = [...plan.overrides, ...renames];
  return planBindings(provider, { runtime, only, overrides, typeNameLimit: TYPE_NAME_LIMIT });
}

function assemblyFor(plan: Plan, options: ProjectRequest): SharedAssembly {
  const { provider, runtime, only, overrides } = plan;
  const name = loadableName(options.name ?? provider.name);
  const { version } = options;
  const key = JSON.stringify([name, version, runtime, only, overrides]);
  const known = assemblies.get(provider) ?? new Map<string, SharedAssembly>();
  const assembly = known.get(key) ?? new SharedAssembly(plan, { name, version });
  assemblies.set(provider, known.set(key, assembly));
  return assembly;
}

export function* filesBelow(files: Iterable<PrintedFile>, folder: string): Iterable<PrintedFile> {
  for (const file of files) if (file.path.startsWith(`${folder}/`)) yield file;
}

export function providerClass({ modules }: Plan): string {
  return modules.find((module) => module.kind === "provider")?.className ?? "";
}
