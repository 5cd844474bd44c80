import type { ElementModule, Override, Plan, StructPlan } from "@gen-bindings/generator";
import type { AssemblyOptions } from "./assembly";
import type { PacmakTarget, PrintedFile } from "./pacmak";

/** What one language needs around pacmak, whose output does not compile for every name and description. */
export interface Dialect {
  readonly target: PacmakTarget;
  /** Pins other names for members and types that the language cannot have. */
  readonly renames: (plan: Plan) => Override[];
  /** @param root The package or namespace that holds the provider's modules. */
  readonly packages: (plan: Plan, root: string) => Pick<AssemblyOptions, "targets" | "moduleTargets">;
  /** Gives a function that mends each printed file in turn. */
  readonly mender: (plan: Plan, root: string) => (file: PrintedFile) => PrintedFile;
}

export function elementsOf(plan: Plan): ElementModule[] {
  return plan.modules.filter((module) => module.kind !== "functions");
}

export function structsOf(module: ElementModule): StructPlan[] {
  return [module.config, ...module.structs];
}

export function hasField(plan: Plan, name: string): boolean {
  return elementsOf(plan).some((module) =>
    structsOf(module).some(({ fields }) => fields.some((field) => field.name === name)),
  );
}

/** A name that differs from all of `taken` in more than case. */
export function freeName(wanted: string, taken: readonly string[]): string {
  const isTaken = taken.some((name) => name.toLowerCase() === wanted.toLowerCase());
  return isTaken ? freeName(`${wanted}A`, taken) : wanted;
}

export function renameField(struct: StructPlan, { source, name }: StructPlan["fields"][number]): Override {
  const taken = struct.fields.map((field) => field.name);
  return { path: `${struct.path}.${source.name}`, name: freeName(`${name}Attribute`, taken) };
}

export function editText(file: PrintedFile, edit: (text: string) => string): PrintedFile {
  const text = file.content.toString();
  const edited = edit(text);
  return edited === text ? file : { path: file.path, content: Buffer.from(edited) };
}
