import type { GeneratedFile } from "@gen-bindings/output";
import { printPython, pythonProgram } from "@gen-bindings/python";
import manifest from "../../../../templates/python/pyproject.toml.hbs";
import readme from "../../../../templates/python/README.md.hbs";
import { planProvider } from "../targets/cdk";
import { pythonImportLine } from "../targets/python";
import { exampleElements, JSII_VERSION, packagingOf, versionRange } from "./native";
import { pythonNames, pythonVersion } from "./native-names";
import type { PackageRequest, PreparedPackage } from "./types";

export function pythonPackager(request: PackageRequest): PreparedPackage {
  const { description, license, repository } = request;
  const { distName: name, module } = pythonNames(request);
  const version = pythonVersion(request.version);
  const plan = planProvider(request.provider, request);
  const requirements = [plan.runtime, "constructs"].map((dependency) => {
    const { from, below } = versionRange(plan, dependency);
    return `${dependency}>=${from},<${below}`;
  });
  // A JSON string is a TOML string too.
  const toml = (text: string | undefined): string => (text === undefined ? "" : JSON.stringify(text));
  function* files(): Iterable<GeneratedFile> {
    const project = {
      description: toml(description),
      // That is npm's word for no license, and no SPDX expression.
      license: toml(license === "UNLICENSED" ? undefined : license),
      repository: toml(repository),
      dependencies: [...requirements, `jsii>=${JSII_VERSION},<2`],
    };
    const program = pythonProgram(plan, module, exampleElements(plan));
    yield { path: "pyproject.toml", content: manifest({ name, version, module, ...project }) };
    yield { path: "README.md", content: readme({ name, description, runtime: plan.runtime, program }) };
    yield* printPython(plan, module, packagingOf(plan, request, name));
  }
  return { name, files: files(), keystone: "pyproject.toml", import: pythonImportLine(plan, module) };
}
