import type { Declarations, TypeGroup } from "../declarations";
import type { NestedType, Owner } from "../plan/model";
import { NOTICE } from "../sdk";
import { inputClass, outputDictClass, typedDict } from "./classes";
import type { Member, Members } from "./members";
import { argsClass, outputClass, type PackageNames } from "./names";
import { joined } from "./text";

/** What every printer of a Python module needs. */
export interface Context {
  readonly names: PackageNames;
  readonly members: Members;
  readonly declarations: Declarations;
}

/** Input and output types are laid out alike: a module for each owner, behind one that loads them on demand. */
export interface Direction {
  readonly flag: "isInput" | "isOutput";
  readonly facade: string;
  readonly qualifier: string;
  readonly folder: string;
  readonly aliasFolder: string;
  readonly imports: string;
  readonly classNames: (type: NestedType) => string[];
  readonly print: (type: NestedType, members: readonly Member[]) => string;
}

export const HEADER: string = `# ${NOTICE}\n`;
// Every getter returns what pulumi.get gives, which is Any.
const PREAMBLE = `${HEADER}# mypy: disable-error-code="no-any-return"
import builtins as _builtins
import typing as _typing
`;

export const INPUTS: Direction = {
  flag: "isInput",
  facade: "_inputs",
  qualifier: "_inputs",
  folder: "_input_types",
  aliasFolder: "_input_aliases",
  imports: `import sys

import pulumi

if sys.version_info >= (3, 11):
    from typing import NotRequired as _NotRequired, TypedDict as _TypedDict
else:
    from typing_extensions import NotRequired as _NotRequired, TypedDict as _TypedDict
`,
  classNames: (type) => [argsClass(type), `${argsClass(type)}Dict`],
  print: (type, members) => typedDict(`${argsClass(type)}Dict`, members) + inputClass(argsClass(type), members, ""),
};

export const OUTPUTS: Direction = {
  flag: "isOutput",
  facade: "outputs",
  qualifier: "_outputs",
  folder: "_output_types",
  aliasFolder: "_output_aliases",
  imports: "\nimport pulumi\n\nfrom .. import _utilities\n",
  classNames: (type) => [outputClass(type)],
  print: (type, members) => outputDictClass(outputClass(type), type.layout, members),
};

function exportList(names: readonly string[]): string {
  if (names.length === 0) return "\n__all__: list[str] = []\n";
  return `\n__all__ = [\n${joined(names, (name) => `    "${name}",\n`)}]\n`;
}

export function typesModule({ declared, borrowed }: TypeGroup, direction: Direction, context: Context): string {
  const imports = joined([...borrowed], ([type, home]) =>
    joined(direction.classNames(type), (name) => `from .${context.names.module(home)} import ${name} as ${name}\n`),
  );
  const classes = joined(declared, (type) => direction.print(type, context.members.of(type, "nested")));
  return PREAMBLE + direction.imports + imports + exportList(declared.flatMap(direction.classNames)) + classes;
}

export function aliasModule(owner: Owner, { aliases }: TypeGroup, direction: Direction, context: Context): string {
  const lines = joined(aliases, (type) => {
    const targets = direction.classNames(context.declarations.standIn(type));
    return direction
      .classNames(type)
      .map((name, index) => `${name} = _types.${targets[index]}\n`)
      .join("");
  });
  return `${HEADER}from ..${direction.folder} import ${context.names.module(owner)} as _types\n\n${lines}`;
}

/** The top of a resource's or function's module. Type checkers see its nested types; at run time they wait. */
export function ownerHead(owner: Owner, module: string, exports: readonly string[]): string {
  const used = [INPUTS, OUTPUTS].filter(({ flag }) => owner.children.some((child) => child?.[flag]));
  const eager = joined(used, ({ folder, qualifier }) => `    from .${folder} import ${module} as ${qualifier}\n`);
  const lazy = joined(used, ({ facade, qualifier }) => `    from . import ${facade} as ${qualifier}\n`);
  const types = eager && `\nif _typing.TYPE_CHECKING:\n${eager}else:\n${lazy}`;
  return `${PREAMBLE}\nimport pulumi\n\nfrom . import _utilities\n${types}${exportList(exports)}`;
}
