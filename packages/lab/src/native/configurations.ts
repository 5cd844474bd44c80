import { readFileSync } from "node:fs";
import {
  type ElementModule,
  type ElementSample,
  type FieldPlan,
  type Plan,
  plainType,
  type Sample,
  type StructPlan,
  type StructSample,
  type TypeRef,
} from "@gen-bindings/generator";
import { goProgram } from "@gen-bindings/go";
import { pythonProgram } from "@gen-bindings/python";
import { mustCli } from "../cli";
import { scratchProject, writeTree } from "../project";
import { mustRun } from "../run";
import { configure, type Input, type Json, readSubjects, type StructInput, VARIANTS } from "../sweep";
import { transpile } from "../transpile";
import type { Bindings } from "./bindings";
import { go, NATIVE_ENVIRONMENT, python, synthesizedStack } from "./projects";

// The conformance sweep's configurations as one program in each language.

export function sweepElements(schemaFile: string, plan: Plan): ElementSample[] {
  return readSubjects(JSON.parse(readFileSync(schemaFile, "utf8"))).subjects.flatMap(({ kind, type, body }) => {
    const module = plan.modules.find(
      (other): other is ElementModule => other.kind === kind && (kind === "provider" || other.type === type),
    );
    if (!module && plan.only.length > 0) return [];
    if (!module) throw new Error(`${kind} ${type} has no module`);
    return VARIANTS.map((variant) => {
      const config = structSample(configure(body, variant).input, module.config);
      const alias = kind === "provider" ? [["alias", { kind: "json", value: variant }] as const] : [];
      const id = `${variant}_${plan.modules.indexOf(module)}`;
      return { module, id, config: { ...config, fields: [...config.fields, ...alias] } };
    });
  });
}

function structSample(input: StructInput, struct: StructPlan): StructSample {
  const fields = input.fields.map(({ name, value, json }) => {
    const field = struct.fields.find(({ source }) => source.name === name);
    if (!field) throw new Error(`${struct.path} has no field ${name}`);
    return [field.name, sampleOf(value, json, field.inputType, field)] as const;
  });
  return { kind: "struct", name: struct.name, fields };
}

/** @param json The same value as Terraform gets it, which is what an untyped field takes. */
function sampleOf(input: Input, json: Json, declared: TypeRef, field: FieldPlan): Sample {
  const type = plainType(declared);
  if (type.kind === "list" && input.kind !== "literal") {
    const inputs = input.kind === "list" ? input.items : [input];
    const items = inputs.map((item, index) => sampleOf(item, [json].flat()[index] as Json, type.element, field));
    return { kind: "list", element: type.element, items };
  }
  if (type.kind === "map" && input.kind === "map") {
    const value = sampleOf(input.value, (json as Record<string, Json>)[input.key] as Json, type.element, field);
    return { kind: "map", element: type.element, key: input.key, value };
  }
  if (type.kind === "local" && input.kind === "struct" && field.struct) return structSample(input, field.struct);
  return { kind: "json", value: json };
}

function plainValue(sample: Sample): unknown {
  if (sample.kind === "json") return sample.value;
  if (sample.kind === "list") return sample.items.map(plainValue);
  if (sample.kind === "map") return { [sample.key]: plainValue(sample.value) };
  return Object.fromEntries(sample.fields.map(([name, value]) => [name, plainValue(value)]));
}

export async function stackFromTypeScript(
  schemaFile: string,
  { runtime, provider, only }: Plan,
  elements: readonly ElementSample[],
): Promise<unknown> {
  const statements = elements.map(({ module, id, config }) => {
    const element = `require("./js/providers/${provider.name}/${module.folder}").${module.className}`;
    return `new (${element})(stack, "${id}", ${JSON.stringify(plainValue(config))});\n`;
  });
  const start = `const cdk = require("${runtime}");\nconst app = new cdk.App();\nconst stack = new cdk.TerraformStack(app, "example");\n`;
  const cwd = scratchProject({ "main.js": `${start}${statements.join("")}app.synth();\n` });
  const patterns = only.flatMap((pattern) => ["--only", pattern]);
  await mustCli(["--schema", schemaFile, "--runtime", runtime, "--out", "gen", ...patterns], { cwd });
  await transpile(`${cwd}/gen`, `${cwd}/js`);
  await mustRun(process.execPath, ["main.js"], { cwd, env: NATIVE_ENVIRONMENT });
  return synthesizedStack(cwd);
}

export function writeProgram(bindings: Bindings, plan: Plan, elements: readonly ElementSample[], stem: string): void {
  const { language, project, name } = bindings;
  if (language === "python") writeTree(project, { [`${stem}.py`]: pythonProgram(plan, name, elements) });
  else writeTree(project, { [`${stem}/main.go`]: goProgram(plan, name, elements) });
}

export async function stackFrom(bindings: Bindings, plan: Plan, elements: readonly ElementSample[]): Promise<unknown> {
  const { language, project } = bindings;
  writeProgram(bindings, plan, elements, "sweep");
  await (language === "python" ? python(project, "sweep.py") : go(project, "run", "./sweep"));
  return synthesizedStack(project);
}
