// Lets Terraform judge references with no provider: a variable of the resource's type takes the resource's place.
import { scratchFolder } from "../project";
import type { Difference } from "./differences";
import type { Reference } from "./explorer";
import { type Form, labelOf, type Subject } from "./subjects";
import { describeError, validationErrors } from "./validate";

export interface Reader {
  readonly subject: Subject;
  readonly references: readonly Reference[];
}

/** Terraform's graph work grows faster than the number of variables. */
const SUBJECTS_PER_RUN = 200;

/** A type constraint cannot quote a key, and one that starts with `for` reads as a loop. */
function standInName(name: string): string {
  return /^[A-Za-z_][\w-]*$/.test(name) && name !== "for" ? name : `odd_${Buffer.from(name).toString("hex")}`;
}

function constraintOf(form: Form): string {
  if (form.kind === "tuple") return `tuple([${form.elements.map(constraintOf)}])`;
  if ("element" in form) return `${form.kind}(${constraintOf(form.element)})`;
  if (form.kind !== "struct") return form.kind === "dynamic" ? "any" : form.kind;
  return `object({${form.fields.map((slot) => `${standInName(slot.name)}=${constraintOf(slot.form)}`)}})`;
}

function redirect(expression: string, subject: Subject, variable: string): string {
  const address = `${labelOf(subject).replace(/^resource\./, "")}.all`;
  return expression
    .replace(address, `var.${variable}`)
    .replace(/\["(?:[^"\\]|\\.)*"\]|\.for(?![\w-])/g, (step) =>
      step === ".for" ? `.${standInName("for")}` : `["${standInName(JSON.parse(step.slice(1, -1)))}"]`,
    );
}

/** One file for each subject, with one reference on each line after the first. */
function fileOf({ subject, references }: Reader, variable: string): string {
  const variables = JSON.stringify({ [variable]: { type: constraintOf(subject.body) } });
  const lines = references.map(({ expression }) => JSON.stringify(redirect(expression, subject, variable)));
  return `{"variable":${variables},"locals":{"${variable}":[\n${lines.join(",\n")}\n]}}`;
}

/** The references that Terraform refuses, by the label of their subject. */
export async function refusedReferences(readers: readonly Reader[]): Promise<(Difference & { subject: string })[]> {
  const refused: (Difference & { subject: string })[] = [];
  for (let start = 0; start < readers.length; start += SUBJECTS_PER_RUN) {
    const batch = readers.slice(start, start + SUBJECTS_PER_RUN);
    const files = batch.map((reader, index) => [`s${index}.tf.json`, fileOf(reader, `s${index}`)]);
    for (const error of await validationErrors(scratchFolder(Object.fromEntries(files)))) {
      const reader = batch[Number.parseInt(error.range?.filename.slice(1) ?? "", 10)];
      const reference = reader?.references[(error.range?.start.line ?? 0) - 2];
      if (!reader || !reference) throw new Error(`Terraform refuses a stand-in: ${JSON.stringify(error)}`);
      const problem = `${reference.expression} is refused. ${describeError(error)}`;
      refused.push({ subject: labelOf(reader.subject), path: reference.path, problem });
    }
  }
  return refused;
}
