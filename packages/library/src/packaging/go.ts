import { goRootPackageName } from "@gen-bindings/generator";
import { CONSTRUCTS_PATH, goProgram, JSII_RUNTIME_PATH, printGo, runtimePath } from "@gen-bindings/go";
import type { GeneratedFile } from "@gen-bindings/output";
import manifest from "../../../../templates/go/go.mod.hbs";
import readme from "../../../../templates/go/README.md.hbs";
import { planProvider } from "../targets/cdk";
import { exampleElements, JSII_VERSION, packagingOf, versionRange } from "./native";
import { goModulePath, goModuleStem } from "./native-names";
import type { PackageRequest, PreparedPackage } from "./types";

export function goPackager(request: PackageRequest): PreparedPackage {
  const { description, version } = request;
  const name = goModulePath(request);
  const plan = planProvider(request.provider, request);
  const { runtime } = plan;
  const root = goRootPackageName(goModuleStem(name).packageName.replace(/\W/g, "_"));
  function* files(): Iterable<GeneratedFile> {
    const dependencies = [
      { path: CONSTRUCTS_PATH, version: versionRange(plan, "constructs").from },
      { path: JSII_RUNTIME_PATH, version: JSII_VERSION },
      { path: runtimePath(runtime), version: versionRange(plan, runtime).from },
    ];
    const program = goProgram(plan, name, exampleElements(plan));
    yield { path: "go.mod", content: manifest({ name, dependencies }) };
    yield { path: "README.md", content: readme({ name, version, description, runtime, program }) };
    yield* printGo(plan, { name: root, prefix: "", importPath: name }, packagingOf(plan, request, name));
  }
  return { name, files: files(), keystone: "go.mod", import: `import "${name}/provider"` };
}
