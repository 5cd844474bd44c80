import {
  type ElementSample,
  goConstructorName,
  goMemberName,
  goPackageNames,
  goTypeName,
  type Plan,
  type Sample,
  type TypeRef,
} from "@gen-bindings/generator";
import { JSII_RUNTIME_PATH, runtimePath } from "./places";
import { stringLiteral } from "./syntax";
import { TypeNames } from "./type-names";

/** What the program itself names. */
const TAKEN = /^(?:app|stack|cdkt[fn]|nil|true|false|string|bool|float64)$/;

/** A program that declares these elements in one stack and synthesizes it. */
export function goProgram(plan: Plan, importPath: string, elements: readonly ElementSample[]): string {
  const { runtime } = plan;
  const names = goPackageNames(plan.modules);
  const imports = new Set([`\t"${JSII_RUNTIME_PATH}"\n`, `\t"${runtimePath(runtime)}"\n\n`]);
  const types = new TypeNames(runtime, () => true);
  const statements = elements.map(({ module, id, config }) => {
    const name = names.get(module.namespace) as string;
    const local = TAKEN.test(name) ? `${name}_` : name;
    imports.add(`\t${local === name ? "" : `${local} `}"${importPath}/${name}"\n`);
    const spell = (type: TypeRef): string => types.spell(type).replace(/(?<=\*)(?=[A-Z])/, `${local}.`);
    const create = `${local}.${goConstructorName(goTypeName(module.className))}`;
    return `\t${create}(stack, ${pointerTo(id)}, ${expression(config, local, spell)})\n`;
  });
  return `package main

import (
${[...imports].join("")})

func main() {
\tdefer jsii.Close()
\tapp := ${runtime}.NewApp(nil)
\t${elements.length > 0 ? "stack := " : ""}${runtime}.NewTerraformStack(app, jsii.String("example"))
${statements.join("")}\tapp.Synth()
}
`;
}

function expression(sample: Sample, module: string, spell: (type: TypeRef) => string): string {
  const inner = (value: Sample): string => expression(value, module, spell);
  switch (sample.kind) {
    case "json":
      return pointerTo(sample.value);
    case "list":
      return `&[]${spell(sample.element)}{${sample.items.map(inner).join(", ")}}`;
    case "map":
      return `&map[string]${spell(sample.element)}{${stringLiteral(sample.key)}: ${inner(sample.value)}}`;
    case "struct": {
      const fields = sample.fields.map(([name, value]) => {
        // A field of the struct's own type is a pointer to a pointer.
        const isOwnType = value.kind === "struct" && value.name === sample.name;
        const given = isOwnType ? `&[]${spell({ kind: "local", name: value.name })}{${inner(value)}}[0]` : inner(value);
        return `${goMemberName(sample.name, { name, modifier: "none" })}: ${given}`;
      });
      return `&${module}.${goTypeName(sample.name)}{${fields.join(", ")}}`;
    }
  }
}

function pointerTo(value: unknown): string {
  if (typeof value === "string") return `jsii.String(${stringLiteral(value)})`;
  if (typeof value === "boolean") return `jsii.Bool(${value})`;
  if (typeof value === "number") return `jsii.Number(${value})`;
  if (Array.isArray(value)) return `&[]interface{}{${value.map(pointerTo).join(", ")}}`;
  if (!value) return "nil";
  const entries = Object.entries(value).map(([key, item]) => `${stringLiteral(key)}: ${pointerTo(item)}`);
  return `&map[string]interface{}{${entries.join(", ")}}`;
}
