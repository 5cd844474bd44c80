import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Plan } from "@gen-bindings/generator";
import { findGeneratedGo, goKeystone, printGo } from "@gen-bindings/go";
import {
  assemblyBytes,
  isCSharpNamespace,
  isJavaPackage,
  loadableName,
  splitPackaging,
  wholePackaging,
} from "@gen-bindings/jsii";
import { explainDiskError, type OutputUnit, writeOutput } from "@gen-bindings/output";
import { findGeneratedPython, printPython, pythonKeystone } from "@gen-bindings/python";
import { GenBindingsError, type Provider, quoted } from "@gen-bindings/schema";
import type { JsiiLanguageOptions } from "./compatibility";
import { loadProviders } from "./providers";
import { cdkUnit, planProvider } from "./targets/cdk";
import { cSharpOutput } from "./targets/csharp";
import { javaOutput } from "./targets/java";
import type { Language, PreparedOutput, Runtime, TargetRequest } from "./targets/types";

// The languages that the third argument of `generateProviderBindingsFromSchema` asks for, under the names that it gives.

const ASSEMBLY_NAME = /^(?:@\w[\w-]*\/)?\w[\w-]*$/;
const DOTTED_NAME = /^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*$/;

export async function writeJsiiLanguages(
  schema: object,
  runtime: Runtime,
  options: JsiiLanguageOptions,
  onWarning: (warning: string) => void,
): Promise<void> {
  checkNames(options);
  const { moduleKey: name, jsii, python, golang, java, csharp } = options;
  // The run for TypeScript has given the warnings about the schema.
  const provider = chooseProvider(await loadProviders({ schema }), options.entrypoint);
  const requestFor = (language: Language, out?: string): TargetRequest => ({
    ...{ providers: [provider], language, runtime, out, cwd: process.cwd() },
    ...{ onWarning, onProgress: () => {} },
  });
  const write = async ({ folder, output, dispose }: Omit<PreparedOutput, "imports">): Promise<void> => {
    (await writeOutput(folder, output).finally(dispose)).warnings.forEach(onWarning);
  };
  if (jsii || python || golang) {
    const plan = planProvider(provider, { ...requestFor("python"), onWarning: () => {} });
    if (jsii) writeAssembly(resolve(jsii.path), plan, options);
    for (const [folder, unit] of nativeUnits(plan, options)) await write({ folder, output: { units: [unit] } });
  }
  if (java) {
    const prepared = await javaOutput(requestFor("java"), () => ({ name, root: java.package }));
    await write({ ...prepared, folder: resolve(java.outdir) });
  }
  if (csharp)
    await write(await cSharpOutput(requestFor("csharp", csharp.outdir), () => ({ name, root: csharp.namespace })));
}

function* nativeUnits(plan: Plan, options: JsiiLanguageOptions): Iterable<[folder: string, unit: OutputUnit]> {
  const { moduleKey, jsii, python, golang } = options;
  // Who asks for the assembly will name types by it.
  const packaging = jsii ? wholePackaging(plan, { name: loadableName(moduleKey) }) : splitPackaging(plan);
  if (python) {
    const parents = python.moduleName.split(".");
    const name = parents.pop() as string;
    const unit = cdkUnit(plan, "python", printPython(plan, name, packaging));
    const findInherited = (out: string): Iterable<string> => findGeneratedPython(out, name);
    yield [resolve(python.outdir, ...parents), { ...unit, keystone: pythonKeystone(name), findInherited }];
  }
  if (golang) {
    const { outdir, moduleName, packageName: name } = golang;
    const place = { name, prefix: `${name}/`, importPath: `${moduleName}/${name}` };
    const unit = cdkUnit(plan, "go", printGo(plan, place, packaging));
    yield [
      resolve(outdir),
      { ...unit, keystone: goKeystone(place), findInherited: (out) => findGeneratedGo(out, name) },
    ];
  }
}

function writeAssembly(
  file: string,
  plan: Plan,
  { moduleKey, python, golang, java, csharp }: JsiiLanguageOptions,
): void {
  const targets = {
    python: python && { distName: "generated", module: python.moduleName },
    go: golang && { moduleName: golang.moduleName, packageName: golang.packageName },
    java: java && { package: java.package, maven: { groupId: "generated", artifactId: "generated" } },
    dotnet: csharp && { namespace: csharp.namespace, packageId: csharp.namespace },
  };
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, assemblyBytes(plan, { name: loadableName(moduleKey), targets }));
  } catch (error) {
    throw explainDiskError(error, file);
  }
}

function chooseProvider(providers: readonly Provider[], entrypoint: string): Provider {
  const [, name] = /^(?:\.\/)?providers\/([^/]+)\/index(?:\.ts)?$/.exec(String(entrypoint).replaceAll("\\", "/")) ?? [];
  const provider = providers.find((candidate) => candidate.name === name);
  if (provider) return provider;
  throw new GenBindingsError(
    "usage",
    `The entrypoint ${quoted(String(entrypoint))} is no provider's index.`,
    `Choose among: ${providers.map((candidate) => `providers/${candidate.name}/index.ts`).join(", ")}.`,
  );
}

function checkNames({ moduleKey, python, golang, java, csharp }: JsiiLanguageOptions): void {
  const check = (key: string, value: unknown, isValid: (text: string) => boolean, example: string): void => {
    if (typeof value === "string" && isValid(value)) return;
    throw new GenBindingsError("usage", `${key} cannot be ${quoted(String(value))}.`, `Write it like ${example}.`);
  };
  check("moduleKey", moduleKey, (text) => ASSEMBLY_NAME.test(text), "acme");
  if (python) check("python.moduleName", python.moduleName, (text) => DOTTED_NAME.test(text), "imports.acme");
  if (java) check("java.package", java.package, isJavaPackage, "imports.acme");
  if (csharp) check("csharp.namespace", csharp.namespace, isCSharpNamespace, "Providers.Acme");
  if (golang) {
    check("golang.moduleName", golang.moduleName, (text) => /^\w[\w.~/-]*$/.test(text), "example.com/app/generated");
    check("golang.packageName", golang.packageName, (text) => /^[A-Za-z_]\w*$/.test(text), "acme");
  }
}
