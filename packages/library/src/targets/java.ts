import { findPacmakOutput, isJavaPackage, JAVA, javaProviderPackage } from "@gen-bindings/jsii";
import type { OutputUnit } from "@gen-bindings/output";
import { GenBindingsError, type Provider, quoted } from "@gen-bindings/schema";
import { cdkUnit, versionsFile } from "./cdk";
import { filesBelow, type PrintedProject, type ProjectRequest, printProjects, providerClass } from "./pacmak";
import type { PreparedOutput, TargetRequest } from "./types";

/** Writes into the project's `src/main`. `out` is the start of each package's name, and the folder of `versions.json`. */
export async function javaTarget(request: TargetRequest): Promise<PreparedOutput> {
  const prefix = request.out ?? "imports";
  if (!isJavaPackage(prefix)) {
    throw new GenBindingsError(
      "usage",
      `For Java, --out and codeMakerOutput are the start of a package name, which ${quoted(prefix)} is not.`,
      "Give one such as imports or com.example.providers. The sources go below src/main/java.",
    );
  }
  const prepared = await javaOutput(request, ({ name }) => ({ root: `${prefix}.${javaProviderPackage(name)}` }));
  const shared = [versionsFile(request.providers, `${prefix}/versions.json`)];
  return { ...prepared, output: { ...prepared.output, shared } };
}

export async function javaOutput(
  request: TargetRequest,
  optionsFor: (provider: Provider) => ProjectRequest,
): Promise<PreparedOutput> {
  const { projects, dispose } = await printProjects(request, JAVA, optionsFor);
  return {
    folder: request.cwd,
    output: { units: projects.map(javaUnit) },
    imports: new Map(projects.map((project) => [project.plan.provider.name, javaImport(project)])),
    dispose,
  };
}

export function javaImport({ plan, root }: PrintedProject): string {
  return `import ${root}.provider.${providerClass(plan)};`;
}

function javaUnit({ plan, root, files }: PrintedProject): OutputUnit {
  const [sources = "", resources = ""] = ["java", "resources"].map(
    (kind) => `src/main/${kind}/${root.replaceAll(".", "/")}`,
  );
  return {
    ...cdkUnit(plan, "java", filesBelow(files, "src")),
    keystone: `${sources}/$Module.java`,
    findInherited: (out) => findPacmakOutput(out, [sources, resources]),
  };
}
