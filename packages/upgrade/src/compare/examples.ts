import type { FieldPlan } from "@gen-bindings/generator";
import type { Finding } from "../findings";
import { typeText, visibleLayers } from "./shapes";

type Example = NonNullable<Finding["example"]>;

const SAMPLES: Readonly<Record<string, string>> = { string: '"..."', number: "1", bool: "true", tuple: "[...]" };

function sampleValue(field: FieldPlan): string {
  const layers = visibleLayers(field).split(" ").filter(Boolean);
  return layers.reduceRight(
    (inner, layer) => (layer === "map" ? `{ key: ${inner} }` : `[${inner}]`),
    SAMPLES[field.leaf] ?? "{ ... }",
  );
}

/** A line that sets the field and, where `owner` is given, one that reads it. */
function usage(field: FieldPlan | undefined, owner: string | undefined, member: string | undefined): string {
  if (!field) return "{ ... }";
  const lines = field.settable ? [`{ ${field.name}: ${sampleValue(field)}, ... }`] : [];
  if (owner !== undefined) {
    const items = visibleLayers(field).replace("list", ".get(0)").replace("map", '.get("key")');
    const isPlain = member === undefined || items.includes(" ");
    lines.push(`${owner}.${field.name}${isPlain ? `; // ${typeText(field.outputType)}` : `${items}.${member};`}`);
  }
  return lines.join("\n") || "{ ... }";
}

/** How a field is given, before and after. An undefined field is one that is left out. */
export function inputExample(was: FieldPlan | undefined, now: FieldPlan | undefined): Example {
  return { before: usage(was, undefined, undefined), after: usage(now, undefined, undefined) };
}

/** How a field is given and read, before and after. */
export function fieldExample(was: FieldPlan, now: FieldPlan, owner: string | undefined): Example {
  const member = was.struct?.fields.find(({ name }) => now.struct?.fields.some((other) => other.name === name))?.name;
  return { before: usage(was, owner, member), after: usage(now, owner, member) };
}

export function importExample(was: readonly [string, string], now: readonly [string, string]): Example {
  const line = ([name, folder]: readonly [string, string]): string => `import { ${name} } from ".../${folder}";`;
  return { before: line(was), after: line(now) };
}
