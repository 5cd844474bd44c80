import type { ElementModule, Plan, StructPlan, TypeRef } from "@gen-bindings/generator";

/** The parts of a README's example, for each language to print in its own syntax. */
export interface Example {
  readonly provider: ElementModule;
  /** Undefined for a provider with no resource and no data source. */
  readonly element: ElementModule | undefined;
}

/** Takes the resource that needs the fewest arguments, but some, so that the example is short and shows one. */
export function chooseExample({ modules }: Plan): Example {
  const elements = modules.filter((module) => module.kind !== "functions");
  const provider = elements.find(({ kind }) => kind === "provider");
  if (!provider) throw new Error("A plan has no provider module");
  const cost = ({ kind, config }: ElementModule): number =>
    (kind === "data" ? 1e6 : 0) +
    (config.shape.deprecation === undefined ? 0 : 1e5) +
    (requiredCount(config, 0) || 1e4);
  const candidates = elements.filter(({ kind }) => kind === "resource" || kind === "data");
  const [cheapest] = candidates.map((module) => ({ module, cost: cost(module) })).sort((a, b) => a.cost - b.cost);
  return { provider, element: cheapest?.module };
}

function requiredCount(struct: StructPlan, depth: number): number {
  const required = struct.fields.filter((field) => field.required);
  return required.reduce(
    (sum, field) => sum + 1 + (field.struct && depth < 4 ? requiredCount(field.struct, depth + 1) : 0),
    0,
  );
}

/** An object literal with a sample value for each required field. */
export function scriptArguments(struct: StructPlan, outer: readonly StructPlan[] = []): string {
  const fields = outer.includes(struct) ? [] : struct.fields.filter((field) => field.required);
  const members = fields.map(({ name, inputType, struct: inner }) => {
    const object = inner ? scriptArguments(inner, [...outer, struct]) : "{}";
    return `${name}: ${scriptValue(inputType, object)}`;
  });
  return members.length > 0 ? `{ ${members.join(", ")} }` : "{}";
}

function scriptValue(type: TypeRef, object: string): string {
  switch (type.kind) {
    case "string":
      return '"example"';
    case "number":
      return "1";
    case "boolean":
      return "true";
    case "list":
      return `[${scriptValue(type.element, object)}]`;
    case "map":
      return `{ example: ${scriptValue(type.element, object)} }`;
    case "union":
      return scriptValue(type.options.find(({ kind }) => kind !== "runtime") ?? { kind: "any" }, object);
    default:
      return object;
  }
}
