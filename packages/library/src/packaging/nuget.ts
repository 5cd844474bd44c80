import { camel, upperFirst } from "@gen-bindings/generator";
import { CSHARP, isCSharpNamespace, type PrintedFile } from "@gen-bindings/jsii";
import { GenBindingsError, quoted } from "@gen-bindings/schema";
import readme from "../../../../templates/jsii/README.md.hbs";
import { planProvider } from "../targets/cdk";
import { cSharpImport } from "../targets/csharp";
import { providerClass } from "../targets/pacmak";
import { hasRequiredConfig, nameParts, printPackage, warnOfMissingTool } from "./pacmak";
import type { PackageRequest, PreparedPackage } from "./types";

const ID_LIMIT = 100;

export async function nuGetPackager(request: PackageRequest): Promise<PreparedPackage> {
  const root = packageId(request);
  const [publisher = root] = root.split(".");
  const project = await printPackage(request, CSHARP, { root, publisher, readme: readmeText(request, root) });
  warnOfMissingTool(request, "the .NET SDK", "dotnet");
  const files = outOfFolder(project.files, root);
  return { name: root, files, keystone: `${root}.csproj`, import: cSharpImport(root), dispose: project.dispose };
}

function* outOfFolder(files: Iterable<PrintedFile>, folder: string): Iterable<PrintedFile> {
  for (const { path, content } of files) {
    yield { path: path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : path, content };
  }
}

function readmeText(request: PackageRequest, name: string): string {
  const { description, runtime, provider } = request;
  // No type has an empty name, so this plans the provider's class alone.
  const plan = planProvider(provider, { ...request, only: [""] });
  const className = providerClass(plan);
  const config = hasRequiredConfig(plan) ? `, new ${className}Config { /* its required arguments */ }` : "";
  const example = `new ${className}(stack, "${provider.name}"${config});`;
  return readme({ name, description, runtime, language: "csharp", import: cSharpImport(name), example });
}

/** It is the namespace too. An npm name such as `@example/provider-acme` becomes `Example.ProviderAcme`. */
function packageId({ name, isOwnName }: PackageRequest): string {
  const pascalCase = (part: string): string => part.split(".").map(camel).map(upperFirst).join(".");
  const id = isOwnName || /^[A-Z]/.test(name) ? name : nameParts(name).map(pascalCase).join(".");
  if (isCSharpNamespace(id) && id.length <= ID_LIMIT) return id;
  throw new GenBindingsError(
    "usage",
    `${quoted(name)} is no name for a NuGet package and its namespace.`,
    "Write it like csharp=Example.Providers.Acme.",
  );
}
