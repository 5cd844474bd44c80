import { declarationsOf, type ModulePlan, type Plan, pythonModuleNames, pythonTypeName } from "@gen-bindings/generator";
import type { Packaging } from "@gen-bindings/jsii";
import type { GeneratedFile } from "@gen-bindings/output";
import binding from "../support/binding.py?raw";
import checks from "../support/checks.py?raw";
import { docstring, HEADER, stringLiteral } from "./syntax";
import { TypePrinter } from "./types";

/** mypy reads every module that a package's `__init__` names, which takes minutes on a large provider. */
const MOST_MODULES_FOR_MYPY = 200;
const SHARED_TARBALL = "_shared.jsii.tgz";

const PRELUDE = `${HEADER}# mypy: disable-error-code="empty-body, metaclass, misc, override"
from __future__ import annotations

from builtins import bool as _bool, classmethod as _classmethod, property as _property, str as _str
from typing import Any as _Any, ClassVar as _ClassVar, Dict as _Dict, List as _List, Mapping as _Map
from typing import Optional as _Opt, Sequence as _Seq, Union as _Union

import constructs as _constructs
from jsii import JSIIMeta as _Meta, Number as _Number
`;

/** Every module imports this file. */
export function pythonKeystone(folder: string): string {
  return `${folder}/_jsii/__init__.py`;
}

/** One provider's Python package, each file printed when it is asked for. It works under any name. */
export function* printPython(plan: Plan, folder: string, packaging: Packaging): Iterable<GeneratedFile> {
  const names = pythonModuleNames(plan.modules);
  for (const module of plan.modules) {
    const name = names.get(module.namespace) as string;
    const tarball = packaging.packModule(module);
    const assembly = packaging.assemblyOf(module);
    const load = tarball ? `_load("${assembly}", "${packaging.shared.version}", "${name}.jsii.tgz")\n` : "";
    const start = `${printImports(module, plan, names)}\n${load}_PREFIX = "${assembly}.${module.namespace}."\n`;
    yield { path: `${folder}/${name}.py`, content: start + printTypes(module, plan) };
    if (tarball) yield { path: `${folder}/_jsii/${name}.jsii.tgz`, content: tarball };
  }
  yield { path: `${folder}/__init__.py`, content: printPackage(plan, [...names.values()]) };
  yield { path: `${folder}/py.typed`, content: "" };
  yield { path: `${folder}/_jsii/binding.py`, content: HEADER + binding };
  yield { path: `${folder}/_jsii/checks.py`, content: HEADER + checks };
  yield { path: `${folder}/_jsii/${SHARED_TARBALL}`, content: packaging.shared.pack() };
  yield { path: pythonKeystone(folder), content: printLoader(plan, packaging, names) };
}

function printImports(module: ModulePlan, plan: Plan, names: ReadonlyMap<string, string>): string {
  const other = module.kind === "functions" ? undefined : module.functions?.type;
  const sibling =
    other?.kind === "sibling" ? `from . import ${names.get(other.namespace)} as _${other.namespace}\n` : "";
  return `${PRELUDE}import ${plan.runtime} as _cdk

${sibling}from ._jsii.binding import load as _load, named as _named, proxy as _proxy, struct as _struct, takes as _takes
`;
}

function printTypes(module: ModulePlan, plan: Plan): string {
  const types = declarationsOf(module, plan.runtime);
  const printer = new TypePrinter(types, plan.runtime);
  let text = `\n${printAll(types.map(({ name }) => pythonTypeName(name)))}`;
  for (const type of types) text += printer.print(type);
  return text;
}

function printAll(names: readonly string[]): string {
  return `__all__ = [\n${names.map((name) => `    "${name}",\n`).join("")}]\n`;
}

function printPackage({ provider, runtime }: Plan, modules: readonly string[]): string {
  const condition =
    modules.length > MOST_MODULES_FOR_MYPY
      ? "MYPY = False  # mypy would read all of these. It checks those that a program imports by name.\nif _typing.TYPE_CHECKING and not MYPY:"
      : "if _typing.TYPE_CHECKING:";
  // Each `cdktf get` deletes the lines of this file that have "from . import " with its last space.
  return `${HEADER}${docstring(`${runtime} bindings for ${provider.schema.address}. Each module loads on first use.`, "")}
import importlib as _importlib
import typing as _typing

${printAll(modules)}
${condition}
${modules.map((name) => `    from . import(${name} as ${name})\n`).join("")}else:

    def __getattr__(name: "str") -> "_typing.Any":
        if name in __all__:
            return _importlib.import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> "_typing.List[str]":
        return __all__
`;
}

/** Other jsii libraries import `_jsii` to load what they depend on. */
function printLoader({ runtime, modules }: Plan, packaging: Packaging, names: ReadonlyMap<string, string>): string {
  const { name, version } = packaging.shared;
  const places = modules
    .filter((module) => packaging.assemblyOf(module) === name)
    .map(({ namespace }) => `    "${name}.${namespace}": _PACKAGE + ".${names.get(namespace)}",\n`);
  return `${HEADER}import constructs._jsii
import jsii
import ${runtime}._jsii

_PACKAGE = __name__.rpartition(".")[0]

# With this the jsii runtime imports a module when the kernel gives it an object of one of its types.
_SUBMODULE_FQN_MAP: "dict[str, str]" = {
${places.join("")}}

__jsii_assembly__ = jsii.JSIIAssembly.load("${name}", ${stringLiteral(version)}, _PACKAGE, "${SHARED_TARBALL}")
`;
}
