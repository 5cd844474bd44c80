import type { Plan } from "@gen-bindings/generator";
import { type Dialect, editText, elementsOf, hasField } from "../dialect";
import { javaModulePackages, javaRenames, pacmakPackage } from "./names";

/** pacmak writes these without their package, so a resource of the same name hides them. */
const UNQUALIFIED = ["Override", "Deprecated", "SuppressWarnings", "IllegalArgumentException"];

/** Static members that pacmak reaches through a package's name, which a variable of that name hides. */
const THROUGH_PACKAGE: Readonly<Record<string, RegExp>> = {
  java: /\bjava\.util\.(?:Objects|Optional|Collections)(?=\.)/g,
  com: /\bcom\.fasterxml\.jackson\.databind\.node\.JsonNodeFactory(?=\.)/g,
  software: /\bsoftware\.amazon\.jsii\.(?:Kernel|NativeType|Configuration)(?=\.)/g,
};

/** In a comment: its end before its last line, a Unicode escape, and a tag that pacmak did not write. */
const COMMENT_END = /(?<!\n *)\*\/|\*\/(?!\n)/g;
const UNICODE_ESCAPE = /\\u/g;
const FOREIGN_TAG =
  /(?<=\n[ *]*\*[ *]*)@(?!param |return |see <a |throws |deprecated(?:(?!\*\/)[\s\S])*\*\/\s*(?:@.*\n\s*)*?@software\.amazon\.jsii\.Stability)/g;

/** Schema text passes through Markdown in pacmak, which undoes the escapes that it had in the assembly. */
function keepCommentsText(source: string): string {
  return source.replace(COMMENT_END, "*&#47;").replace(UNICODE_ESCAPE, "&#92;u").replace(FOREIGN_TAG, "&#64;");
}

function hasParameter({ modules }: Plan, name: string): boolean {
  return modules.some(
    (module) =>
      module.kind === "functions" &&
      module.functions.some(({ parameters }) => parameters.some((parameter) => parameter.name === name)),
  );
}

function editsFor(plan: Plan): ((source: string) => string)[] {
  const edits = [keepCommentsText];
  for (const name of UNQUALIFIED) {
    if (!elementsOf(plan).some(({ className }) => className === name)) continue;
    const use = new RegExp(`(?<=@|throw new )${name}\\b`, "g");
    edits.push((source) => source.replace(use, `java.lang.${name}`));
  }
  for (const [name, use] of Object.entries(THROUGH_PACKAGE)) {
    if (!hasField(plan, name) && !hasParameter(plan, name)) continue;
    const variable = new RegExp(`[\\w>] ${name}[;,)]`);
    // In a cast a name can only be a type, and a static member needs no object.
    edits.push((source) => (variable.test(source) ? source.replace(use, "(($&) null)") : source));
  }
  return edits;
}

export const JAVA: Dialect = {
  target: "java",
  renames: javaRenames,
  packages: (plan, root) => {
    const unusual = [...javaModulePackages(plan)].filter(([namespace, name]) => name !== pacmakPackage(namespace));
    return {
      targets: { java: { package: root, maven: { groupId: "generated", artifactId: "generated" } } },
      moduleTargets: new Map(unusual.map(([namespace, name]) => [namespace, { java: { package: `${root}.${name}` } }])),
    };
  },
  mender: (plan) => {
    const edits = editsFor(plan);
    const mend = (source: string): string => edits.reduce((text, edit) => edit(text), source);
    return (file) => (file.path.endsWith(".java") ? editText(file, mend) : file);
  },
};
