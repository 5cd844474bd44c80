import type { GeneratedFile } from "@gen-bindings/output";
import pyproject from "../../../../templates/pulumi/pyproject.toml.hbs";
import loading from "../../support/_loading.py?raw";
import utilities from "../../support/_utilities.py?raw";
import { Declarations } from "../declarations";
import { upperFirst } from "../names";
import { pluginManifest } from "../parameter";
import type { Owner, PulumiPlan } from "../plan/model";
import { jsonFile, type SdkOptions, summaryOf } from "../sdk";
import { configFacade, packageFacade, typesFacade } from "./facades";
import { functionModule } from "./function";
import { Members } from "./members";
import { aliasModule, type Context, type Direction, HEADER, INPUTS, OUTPUTS, typesModule } from "./modules";
import { PackageNames, pythonPackageName } from "./names";
import { providerModule, resourceModule } from "./resource";
import { literal } from "./text";

const PRE_RELEASES: Readonly<Record<string, string>> = { alpha: "a", beta: "b", rc: "rc" };

/** A provider's version as Python's packaging takes it, whatever its prerelease is called. */
export function pythonVersion(version: string): string {
  const [, release = version, pre] = /^([^-+]+)(?:-([^+]+))?/.exec(version) ?? [];
  if (pre === undefined) return release;
  const [, label = "", count] = /^([a-z]+)[.-]?(\d*)$/.exec(pre) ?? [];
  if (Object.hasOwn(PRE_RELEASES, label)) return `${release}${PRE_RELEASES[label]}${Number(count)}`;
  return `${release}.dev0+${pre.split(/[.-]+/).filter(Boolean).join(".") || "0"}`;
}

/** The files of an installable Python project, relative to its folder. */
export function* pythonSdk(plan: PulumiPlan, options: SdkOptions): Generator<GeneratedFile> {
  const module = pythonPackageName(plan, options);
  const { name, version, license, repository } = options.published ?? {
    name: module,
    version: pythonVersion(options.version),
  };
  const manifest = pyproject({
    name,
    module,
    version,
    description: summaryOf(plan, options),
    // That is npm's word for no license, and no SPDX expression.
    license: license && license !== "UNLICENSED" && literal(license),
    repository: repository && literal(repository),
  });
  yield { path: "pyproject.toml", content: manifest };
  for (const [path, content] of packageFiles(plan, options)) yield { path: `${module}/${path}`, content };
}

function* packageFiles(plan: PulumiPlan, options: SdkOptions): Generator<[string, string]> {
  const owners = [plan.provider, ...plan.resources, ...plan.functions];
  const declarations = new Declarations(owners);
  const names = new PackageNames(plan);
  const context = { names, declarations, members: new Members(declarations) };
  yield ["py.typed", ""];
  yield ["pulumi-plugin.json", jsonFile(pluginManifest(plan, options))];
  yield ["_utilities.py", utilities];
  yield ["_loading.py", loading];
  yield ["__init__.py", packageFacade(plan, context)];
  yield ["config/__init__.py", configFacade(plan, context)];
  yield [`${names.module(plan.provider)}.py`, providerModule(plan.provider, plan.name, context)];
  for (const owner of plan.resources) yield [`${names.module(owner)}.py`, resourceModule(owner, context)];
  for (const owner of plan.functions) yield [`${names.module(owner)}.py`, functionModule(owner, context)];
  yield* typeFiles(owners, INPUTS, context);
  yield* typeFiles(owners, OUTPUTS, context);
}

function* typeFiles(owners: readonly Owner[], direction: Direction, context: Context): Generator<[string, string]> {
  const homes = new Map<string, string[]>();
  const folders = new Set<string>();
  for (const owner of owners) {
    const file = (folder: string, content: string): [string, string] => {
      const [root, module] = [upperFirst(owner.name), context.names.module(owner)];
      homes.set(root, [...(homes.get(root) ?? []), `${folder}.${module}`]);
      folders.add(folder);
      return [`${folder}/${module}.py`, content];
    };
    const group = context.declarations.group(owner, direction.flag);
    if (group.declared.length + group.borrowed.size > 0)
      yield file(direction.folder, typesModule(group, direction, context));
    if (group.aliases.length > 0) yield file(direction.aliasFolder, aliasModule(owner, group, direction, context));
  }
  for (const folder of folders) yield [`${folder}/__init__.py`, HEADER];
  yield [`${direction.facade}.py`, typesFacade(homes)];
}
