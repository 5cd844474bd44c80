import {
  declarationsOf,
  goPackageNames,
  type ModulePlan,
  type Plan,
  RUNTIME_APIS,
  structTest,
} from "@gen-bindings/generator";
import type { Packaging } from "@gen-bindings/jsii";
import type { GeneratedFile } from "@gen-bindings/output";
import binding from "../support/binding.go?raw";
import checkingOff from "../support/checking_off.go?raw";
import checkingOn from "../support/checking_on.go?raw";
import checks from "../support/checks.go?raw";
import { CONSTRUCTS_PATH, JSII_RUNTIME_PATH, runtimePath } from "./places";
import { HEADER, importBlock, stringLiteral } from "./syntax";
import { TypeNames } from "./type-names";
import { TypePrinter } from "./types";

/** Where a provider's root package is. */
export interface GoPlace {
  readonly name: string;
  /** What its files' paths start with. It is empty, or ends with `/`. */
  readonly prefix: string;
  readonly importPath: string;
}

export const TARBALL = "assembly.tgz";
const SUPPORT_FOLDER = "internal/binding";
const SUPPORT = { binding, checks, checking_on: checkingOn, checking_off: checkingOff };
const EMBEDDED_TARBALL = `\n//go:embed ${TARBALL}\nvar _tarball []byte\n`;

/** Every package imports this file's. */
export function goKeystone({ prefix }: GoPlace): string {
  return `${prefix}jsii/jsii.go`;
}

/** One provider's Go packages, each file printed when it is asked for. */
export function* printGo(plan: Plan, place: GoPlace, packaging: Packaging): Iterable<GeneratedFile> {
  const { prefix } = place;
  const packages = goPackageNames(plan.modules);
  for (const module of plan.modules) {
    const folder = prefix + packages.get(module.namespace);
    const tarball = packaging.packModule(module);
    yield { path: `${folder}/bindings.go`, content: printPackage(module, plan, place, packages, packaging) };
    if (tarball) yield { path: `${folder}/${TARBALL}`, content: tarball };
  }
  const summary = `// Package ${place.name} has ${plan.runtime} bindings for ${plan.provider.schema.address} in the packages below it.\n`;
  yield { path: `${prefix}doc.go`, content: `${HEADER}${summary}package ${place.name}\n` };
  for (const [name, source] of Object.entries(SUPPORT))
    yield { path: `${prefix}${SUPPORT_FOLDER}/${name}.go`, content: HEADER + source };
  yield { path: `${prefix}${SUPPORT_FOLDER}/bases.go`, content: printBases(plan) };
  yield { path: `${prefix}jsii/${TARBALL}`, content: packaging.shared.pack() };
  yield { path: goKeystone(place), content: printLoader(plan, packaging) };
}

function printPackage(
  module: ModulePlan,
  { runtime }: Plan,
  { importPath }: GoPlace,
  packages: ReadonlyMap<string, string>,
  { shared, assemblyOf }: Packaging,
): string {
  const types = declarationsOf(module, runtime);
  const names = new TypeNames(runtime, structTest(types, runtime));
  const printer = new TypePrinter(runtime, names);
  let body = "";
  for (const type of types) body += printer.print(type);

  const assembly = assemblyOf(module);
  const hasTarball = assembly !== shared.name;
  const imports = new Map([
    [`${importPath}/${SUPPORT_FOLDER}`, "_rt"],
    [`${importPath}/jsii`, "_init_"],
  ]);
  if (hasTarball) imports.set("embed", "_");
  for (const qualifier of names.qualifiers) {
    const own = qualifier === "constructs" ? CONSTRUCTS_PATH : `${importPath}/${packages.get(qualifier.slice(1))}`;
    imports.set(qualifier === runtime ? runtimePath(runtime) : own, qualifier);
  }
  const load = hasTarball ? `\t_rt.Load("${assembly}", "${shared.version}", _tarball)\n` : "";
  return `${HEADER}package ${packages.get(module.namespace)}

${importBlock(imports)}${body}${names.declareCheckers()}${hasTarball ? EMBEDDED_TARBALL : ""}
var _module = _rt.NewModule("${assembly}.${module.namespace}.", func() {
\t_init_.Initialize()
${load}})

func init() {
${printer.registrations}}
`;
}

/** A proxy embeds its base class under one of these aliases, since no member's name can be like them. */
function printBases({ runtime }: Plan): string {
  const bases = Object.entries(RUNTIME_APIS[runtime].classes).map(
    ([name, { properties, methods }]) =>
      `\ntype Type_${name} = ${runtime}.${name}\n\nvar Members_${name} = Members(nil, "${properties}", "${methods}")\n`,
  );
  return `${HEADER}package binding\n\nimport "${runtimePath(runtime)}"\n${bases.join("")}`;
}

function printLoader({ runtime }: Plan, { shared }: Packaging): string {
  const imports = new Map([
    ["embed", "_"],
    [`${JSII_RUNTIME_PATH}/runtime`, "runtime"],
    [`${CONSTRUCTS_PATH}/jsii`, "constructs"],
    [`${runtimePath(runtime)}/jsii`, runtime],
  ]);
  return `${HEADER}// Package jsii is for generated code and for other jsii libraries. A program need not import it.
package jsii

${importBlock(imports)}${EMBEDDED_TARBALL}
// Initialize loads what all packages of these bindings need into the jsii kernel, unless it is there.
func Initialize() {
\tconstructs.Initialize()
\t${runtime}.Initialize()
\truntime.Load("${shared.name}", ${stringLiteral(shared.version)}, _tarball)
}
`;
}
