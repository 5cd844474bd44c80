import { type Plan, printJavaScript } from "@gen-bindings/generator";
import { assemblyBytes, DEPENDENCIES } from "@gen-bindings/jsii";
import type { GeneratedFile } from "@gen-bindings/output";
import manifest from "../../../../templates/npm/package.json.hbs";
import readme from "../../../../templates/npm/README.md.hbs";
import { planProvider } from "../targets/cdk";
import { chooseExample, scriptArguments } from "./example";
import { checkNpmName } from "./names";
import { nativeTargets } from "./native-names";
import type { PackageRequest, PreparedPackage } from "./types";

export function npmPackager(request: PackageRequest): PreparedPackage {
  const { name } = request;
  checkNpmName(name);
  const plan = planProvider(request.provider, request);
  const { className, folder } = chooseExample(plan).provider;
  return {
    name,
    files: filesOf(plan, request),
    keystone: "package.json",
    import: `import { ${className} } from "${name}/${folder}";`,
  };
}

function* filesOf(plan: Plan, request: PackageRequest): Iterable<GeneratedFile> {
  const { name, version, description, license, repository } = request;
  yield { path: "package.json", content: manifestText(plan, request) };
  yield { path: "README.md", content: readmeText(plan, request) };
  yield* printJavaScript(plan, { prefix: "lib/", assembly: { name, version } });
  // With it, a jsii library can name these types in its own API.
  const facts = {
    description,
    ...(license && { license }),
    ...(repository && { repository: { type: "git", url: repository } }),
  };
  yield { path: ".jsii", content: assemblyBytes(plan, { name, version, facts, targets: nativeTargets(request) }) };
}

function manifestText({ provider, runtime }: Plan, request: PackageRequest): string {
  const json = (value: string | undefined): string => (value === undefined ? "" : JSON.stringify(value));
  return manifest({
    name: json(request.name),
    version: json(request.version),
    description: json(request.description),
    license: json(request.license),
    repository: json(request.repository),
    providerName: json(provider.name),
    address: json(provider.schema.address),
    providerVersion: json(provider.version),
    runtime,
    isCdktn: runtime === "cdktn",
    // pacmak refuses a dependency whose manifest has no `jsii`.
    targets: JSON.stringify(nativeTargets(request)),
    peers: Object.entries(DEPENDENCIES[runtime]).map(([name, range]) => ({ name, range })),
  });
}

function readmeText(plan: Plan, { name, description }: PackageRequest): string {
  const { provider, element } = chooseExample(plan);
  const uses = (element ? [provider, element] : [provider]).map(({ className, folder, kind, config }) => ({
    // An element may be called what the example imports from the runtime.
    imported: className === "App" ? "App as AppResource" : className,
    className: className === "App" ? "AppResource" : className,
    folder,
    id: kind === "provider" ? plan.provider.name : "example",
    arguments: scriptArguments(config),
  }));
  const peers = Object.entries(DEPENDENCIES[plan.runtime]).map(([peer, range]) => `"${peer}@${range}"`);
  return readme({ name, description, runtime: plan.runtime, peers: peers.join(" "), uses });
}
