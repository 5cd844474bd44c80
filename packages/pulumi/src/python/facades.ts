// The modules that stand for many others. A type checker sees plain imports; a program loads only what it uses.
import type { PulumiPlan } from "../plan/model";
import type { Member } from "./members";
import { type Context, HEADER } from "./modules";
import { docstring, joined, literal } from "./text";

function facade(checked: string, deferred: string, parent: string = "."): string {
  return `${HEADER}import typing as _typing

if _typing.TYPE_CHECKING:
${checked || "    pass\n"}else:
    from ${parent} import _loading

${deferred}`;
}

function table(rows: Iterable<readonly [string, readonly string[]]>): string {
  return `{\n${joined([...rows], ([key, values]) => `        "${key}": [${values.map(literal).join(", ")}],\n`)}    }`;
}

function importAll(modules: readonly string[]): string {
  return joined(modules, (module) => `    from .${module} import *\n`);
}

/** @param homes The modules that hold the types whose names start with each owner's. */
export function typesFacade(homes: ReadonlyMap<string, readonly string[]>): string {
  return facade(importAll([...homes.values()].flat()), `    _loading.defer_types(__name__, ${table(homes)})\n`);
}

export function packageFacade(plan: PulumiPlan, { names }: Context): string {
  const resources = [plan.provider, ...plan.resources];
  const all = [
    ...resources.map((owner) => names.resource(owner)),
    ...plan.functions.map((owner) => names.function(owner)),
  ];
  const exports = new Map(all.map(({ module, ...own }) => [module, Object.values(own)]));
  const tokens = joined(
    resources,
    (owner) => `        ${literal(owner.token)}: "${names.resource(owner).resource}",\n`,
  );
  return facade(
    `    from . import config as config, outputs as outputs\n${importAll(["_inputs", ...exports.keys()])}`,
    `    _loading.defer_package(${table(exports)})\n    _loading.register({\n${tokens}    })\n`,
  );
}

/** As in Pulumi's own SDKs, a setting that is neither a number nor a boolean is read as text. */
function reader({ property }: Member): readonly [method: string, type: string] {
  const leaf = property.wrappers.length === 0 && property.leaf;
  return leaf === "boolean" ? ["get_bool", "bool"] : leaf === "number" ? ["get_float", "float"] : ["get", "str"];
}

export function configFacade(plan: PulumiPlan, context: Context): string {
  const members = context.members.of(plan.config, "config");
  const declare = (member: Member): string =>
    `    ${member.name}: _builtins.${reader(member)[1]} | None\n${docstring("    ", member.doc)}`;
  const settings = table(members.map((member) => [member.name, [member.property.name, reader(member)[0]]]));
  const checked = `    import builtins as _builtins\n\n${joined(members, declare)}`;
  return facade(checked, `    _loading.defer_config(__name__, ${settings})\n`, "..");
}
