import {
  type ApiType,
  declarationsOf,
  type ElementModule,
  goMemberName,
  goPackageNames,
  goSetterName,
  type Plan,
  pythonMemberNames,
  pythonModuleNames,
} from "@gen-bindings/generator";
import { code } from "../text";
import type { Changes } from "./changes";
import type { Pair } from "./fields";

// Python and Go spell names in their own ways, so two can clash there that do not clash in the plan.

type Language = "python" | "go";
type Names = ReadonlyMap<string, string>;

function report(language: Language, path: string, what: string, { was, now }: Pair<string>, changes: Changes): void {
  changes.add("name-changed-in-language", path, `The ${what} ${code(was)} is now ${code(now)}.`, [], {
    languages: [language],
    example: { before: was, after: now },
  });
}

function moved(before: Names, after: Names): [key: string, names: Pair<string>][] {
  return [...before].flatMap(([key, was]) => {
    const now = after.get(key) ?? was;
    return now === was ? [] : [[key, { was, now }]];
  });
}

/** @param pathOf Gives the path of a module that both plans have under this namespace. */
export function compareModuleSpellings(
  plans: Pair<Plan>,
  pathOf: (namespace: string) => string | undefined,
  changes: Changes,
): void {
  for (const [language, namesOf] of [
    ["python", pythonModuleNames],
    ["go", goPackageNames],
  ] as const) {
    for (const [namespace, names] of moved(namesOf(plans.was.modules), namesOf(plans.now.modules))) {
      const path = pathOf(namespace);
      if (path !== undefined) report(language, path, "package", names, changes);
    }
  }
}

function goSetters(type: ApiType): Names {
  const members = type.kind === "class" ? type.members.filter(({ modifier }) => modifier !== "scriptOnly") : [];
  const taken = new Set(members.map((member) => goMemberName(type.name, member)));
  const settable = members.filter((member) => member.kind === "property" && member.writeType);
  return new Map(settable.map(({ name }) => [name, goSetterName(name, taken)]));
}

export function compareMemberSpellings(modules: Pair<ElementModule>, plans: Pair<Plan>, changes: Changes): void {
  const after = new Map(declarationsOf(modules.now, plans.now.runtime).map((type) => [type.name, type]));
  const reported = new Set<string>();
  for (const type of declarationsOf(modules.was, plans.was.runtime)) {
    const next = after.get(type.name);
    const role = type.kind === "struct" ? ({ kind: "reference", struct: type.plan } as const) : type.role;
    if (!next || role.kind === "collection") continue;
    const owner = role.kind === "reference" ? role.struct : modules.was.config;
    for (const [language, namesOf] of [
      ["python", pythonMemberNames],
      ["go", goSetters],
    ] as const) {
      for (const [member, names] of moved(namesOf(type), namesOf(next))) {
        const field = owner.fields.find(({ name, put, reset, input }) => [name, put, reset, input].includes(member));
        const path = field ? `${owner.path}.${field.source.name}` : owner.path;
        if (!reported.has(language + path)) report(language, path, "name", names, changes);
        reported.add(language + path);
      }
    }
  }
  // Python's constructors take the fields as keywords, and the construct's own parameters give way to them.
  for (const name of ["scope", "id"]) {
    const [before, field] = [modules.was, modules.now].map(({ config }) =>
      config.fields.find((other) => other.settable && other.name === name),
    );
    if (!field || before) continue;
    const path = `${modules.now.config.path}.${field.source.name}`;
    report("python", path, "constructor's own parameter", { was: name, now: `${name}_` }, changes);
  }
}
