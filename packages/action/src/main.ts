import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import { GenBindingsError, type Provider } from "@gen-bindings/library";
import { loadProject } from "@gen-bindings/library/internal";
import { code, counted } from "@gen-bindings/upgrade";
import { COMMENT_BYTES, keepComment } from "./comment";
import { type Comparison, compareWithBaseline } from "./comparison";
import { hasLabel, refuseUntrustedCheckout } from "./event";
import { type Inputs, readInputs } from "./inputs";
import { fail, info, messageOf, warn } from "./log";
import { driftedFiles, releaseSentence, renderReport } from "./report";
import { doWork, type Work } from "./work";

/** GitHub drops a step's summary that is over 1 MiB. */
const SUMMARY_BYTES = 1_000_000;

async function run(): Promise<void> {
  const inputs = readInputs();
  if (inputs.token) core.setSecret(inputs.token);
  // Terraform and the provider inherit our variables.
  delete process.env.INPUT_TOKEN;
  process.chdir(inputs.workingDirectory);
  refuseUntrustedCheckout();
  const scratch = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), "gen-bindings-"));
  const project = await loadProject(inputs.options);
  // First, since the baseline may be the folder that is about to be replaced.
  const comparison = await compareWithBaseline({ inputs, project, scratch });
  const work = await doWork(inputs, project, comparison);
  for (const { state, path } of driftedFiles(work)) info(`${state}: ${path}`);
  info(`${work.outcome} ${releaseSentence(comparison)}`);

  const reportPath = join(scratch, "report.md");
  writeFileSync(reportPath, await renderReport(comparison, work));
  setOutputs(comparison, work, project.providers, reportPath);
  await writeSummary(await renderReport(comparison, work, SUMMARY_BYTES));
  await keepComment(inputs, {
    providers: project.providers,
    report: await renderReport(comparison, work, COMMENT_BYTES),
    isNews: comparison.bump !== "none" || work.drift?.upToDate === false,
  });
  judge(inputs, comparison, work);
}

function setOutputs(comparison: Comparison, work: Work, providers: readonly Provider[], reportPath: string): void {
  const versions = providers.map(({ name, version = "" }) => (providers.length > 1 ? `${name}@${version}` : version));
  core.setOutput("changed", work.changed);
  core.setOutput("bump", comparison.bump);
  core.setOutput("next-version", comparison.nextVersion ?? "");
  core.setOutput("breaking-count", comparison.breakingCount);
  core.setOutput("provider-version", versions.join(" "));
  core.setOutput("report-path", reportPath);
  core.setOutput("output-path", work.folders.join("\n"));
}

async function writeSummary(markdown: string): Promise<void> {
  try {
    await core.summary.emptyBuffer().addRaw(markdown).write();
  } catch (error) {
    warn(`Cannot write the job summary: ${messageOf(error)}`);
  }
}

function judge({ failOn, acceptLabel }: Inputs, { reports, breakingCount }: Comparison, work: Work): void {
  if (work.drift?.upToDate === false) fail(`${work.outcome} Run gen-bindings, and commit what it changes.`);
  const all = reports.flatMap(({ findings }) => findings).length;
  const count = { never: 0, breaking: breakingCount, any: all }[failOn];
  if (count === 0) return;
  const found = `The API has ${counted(count, failOn === "any" ? "change" : "breaking change")}`;
  if (hasLabel(acceptLabel)) info(`${found}, which the label ${acceptLabel} accepts.`);
  else fail(`${found}, and fail-on is ${failOn}. The job summary lists them.`);
}

run().catch(async (error: unknown) => {
  const remedy =
    error instanceof GenBindingsError ? error.remedy : "This is a fault in gen-bindings. Please report it.";
  const text = `${messageOf(error)}\n${remedy}`;
  fail(text);
  if (error instanceof Error) core.debug(JSON.stringify(error.stack).replaceAll("##[", "## ["));
  const lines = text.split("\n").map((line) => code(line.replaceAll("`", "'").slice(0, 2000)));
  await writeSummary(`**gen-bindings failed.**\n\n${lines.slice(0, 20).join("\n\n")}\n`);
});
