import {
  distinctPythonNames,
  type ElementSample,
  type Plan,
  pythonModuleNames,
  pythonTypeName,
  type Sample,
  type StructSample,
} from "@gen-bindings/generator";
import { stringLiteral } from "./syntax";

/** A program that declares these elements in one stack and synthesizes it. */
export function pythonProgram(plan: Plan, packageName: string, elements: readonly ElementSample[]): string {
  const names = pythonModuleNames(plan.modules);
  const imports = new Set<string>();
  const statements = elements.map(({ module, id, config }) => {
    const name = names.get(module.namespace) as string;
    const local = [plan.runtime, "app", "stack"].includes(name) ? `${name}_` : name;
    imports.add(`from ${packageName} import ${name}${local === name ? "" : ` as ${local}`}\n`);
    const all = ["stack", stringLiteral(id), ...keywordArguments(config, local)];
    return `${local}.${pythonTypeName(module.className)}(${all.join(", ")})\n`;
  });
  return `import ${plan.runtime}
${[...imports].join("")}
app = ${plan.runtime}.App()
stack = ${plan.runtime}.TerraformStack(app, "example")
${statements.join("")}app.synth()
`;
}

function keywordArguments({ fields }: StructSample, module: string): string[] {
  const names = distinctPythonNames(fields.map(([name]) => name));
  return fields.map(([name, value]) => `${names.get(name)}=${expression(value, module)}`);
}

function expression(sample: Sample, module: string): string {
  switch (sample.kind) {
    case "json":
      return literal(sample.value);
    case "list":
      return `[${sample.items.map((item) => expression(item, module)).join(", ")}]`;
    case "map":
      return `{${stringLiteral(sample.key)}: ${expression(sample.value, module)}}`;
    case "struct":
      return `${module}.${pythonTypeName(sample.name)}(${keywordArguments(sample, module).join(", ")})`;
  }
}

function literal(value: unknown): string {
  if (typeof value === "string") return stringLiteral(value);
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "number") return String(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (!value) return "None";
  const entries = Object.entries(value).map(([key, item]) => `${stringLiteral(key)}: ${literal(item)}`);
  return `{${entries.join(", ")}}`;
}
