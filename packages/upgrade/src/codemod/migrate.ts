import type { Plan } from "@gen-bindings/generator";
import { ts } from "ts-morph";
import type { Change } from "../compare/changes";
import { isBreaking, type SourcePlace } from "../findings";
import { type Survey, surveyProgram, useFinder } from "../project/impact";
import { byPlace, placeAt, UserProgram, type UserProject } from "../project/program";
import { Job } from "./job";
import { renameReference } from "./names";
import { PropertyMender } from "./properties";
import { AccessMender } from "./reads";
import type { ManualStep, Migration } from "./types";
import { ValueMender } from "./values";

/** Most uses of what these rules are about still compile. The compiler tells which do not. */
const LEFT_TO_THE_COMPILER = ["may-be-undefined", "reference-changed", "wrapping-changed", "function-changed"];

interface Step extends Pick<ManualStep, "path" | "advice"> {
  readonly file: ts.SourceFile;
  readonly offset: number;
}

/** Works out the edits against the old bindings, and then compiles the result against the new ones. It writes nothing. */
export function planMigration(
  project: UserProject,
  plans: { was: Plan; now: Plan },
  changes: readonly Change[],
): Migration {
  const nothing: Migration = { rewrites: [], manual: { before: [], after: [] } };
  const breaking = changes.filter(({ finding }) => isBreaking(finding));
  if (breaking.length === 0) return nothing;
  const program = new UserProgram(project, plans.was);
  const oldErrors = program.errors();
  const knownErrors = new Set(oldErrors.map((error) => errorKey(error)));
  if (oldErrors.length > 0) {
    // A program that fits the new bindings and not the old ones is written for the new.
    const errors = new UserProgram(project, plans.now).errors();
    if (errors.length < oldErrors.length && errors.every((error) => knownErrors.has(errorKey(error)))) return nothing;
  }

  const { edits, leftovers } = mend(surveyProgram(program, breaking), breaking);
  const rewrites = edits.files.map((file) => ({
    fileName: file.fileName,
    before: file.text,
    after: edits.apply(file),
  }));
  const steps = leftovers.map(
    ({ node, finding, advice }): Step => ({
      file: node.getSourceFile(),
      offset: node.getStart(),
      path: finding.path,
      advice,
    }),
  );
  const mended = new UserProgram(project, plans.now, new Map(rewrites.map(({ fileName, after }) => [fileName, after])));
  const twinOf = (file: ts.SourceFile | undefined, { files }: UserProgram): ts.SourceFile | undefined =>
    files.find(({ fileName }) => fileName === file?.fileName);
  for (const error of mended.errors()) {
    const { file: mendedFile, start = 0, length = 0, messageText } = error;
    const file = twinOf(mendedFile, program);
    if (!file) continue;
    const [offset, end] = [edits.originOf(file, start), edits.originOf(file, start + length)];
    const { line } = placeAt(file, offset);
    const isHere = (step: Step): boolean =>
      step.file === file && (placeAt(file, step.offset).line === line || (step.offset >= offset && step.offset < end));
    if (knownErrors.has(errorKey(error, offset)) || steps.some(isHere)) continue;
    const problem = ts.flattenDiagnosticMessageText(messageText, "\n").split("\n").at(-1)?.trim();
    steps.push({ file, offset, path: null, advice: `This does not compile against the new bindings: ${problem}` });
  }
  const listed = (place: (step: Step) => SourcePlace): ManualStep[] => {
    const all = steps.map((step) => ({ ...place(step), path: step.path, advice: step.advice }));
    return [
      ...new Map(all.toReversed().map((step) => [`${step.file} ${step.line} ${step.column}`, step])).values(),
    ].sort(byPlace);
  };
  const before = listed(({ file, offset }) => placeAt(file, offset));
  const after = listed(({ file, offset }) => placeAt(twinOf(file, mended) ?? file, edits.destinationOf(file, offset)));
  return { rewrites: rewrites.sort((a, b) => (a.fileName < b.fileName ? -1 : 1)), manual: { before, after } };
}

/** Tells an error that the program had all along from one that the upgrade brings. */
function errorKey({ file, start, messageText }: ts.Diagnostic, offset: number | undefined = start): string {
  return `${file?.fileName} ${offset} ${ts.flattenDiagnosticMessageText(messageText, " ")}`;
}

function mend(survey: Survey, changes: readonly Change[]): Job {
  const job = new Job(survey.program, changes);
  const values = new ValueMender(job);
  const properties = new PropertyMender(job, values, survey);
  const accesses = new AccessMender(job, values);
  properties.choose();
  for (const reference of survey.references) {
    const treatment = job.treatmentAt(reference.name, reference.symbol);
    if (!treatment) continue;
    renameReference(job, reference, treatment);
    accesses.add(reference, treatment);
  }
  properties.mend();
  accesses.mendWrites();
  accesses.mendReads();
  properties.listUntyped();
  const usesOf = useFinder(survey);
  for (const change of changes) {
    const { migratable, rule, message } = change.finding;
    if (migratable || LEFT_TO_THE_COMPILER.includes(rule)) continue;
    for (const node of usesOf(change)) job.leave(node, change, message);
  }
  return job;
}
