import { type DiffOptions, diff, type RenderDiffOptions, type Runtime, renderDiff } from "@gen-bindings/library";
import { type Command, Option } from "commander";
import { EXIT } from "../failure";
import { addFetchFlags, type FetchFlags, withFetchOptions } from "../fetching";
import { onlyFlag, runtimeFlag } from "../flags";
import { printResult } from "../terminal";

/** What `diff` and `migrate` share. */
export interface SideFlags extends FetchFlags {
  readonly provider?: string;
  readonly only?: string[];
  readonly runtime?: Runtime;
  readonly project?: string;
  readonly config?: string;
}

interface Flags extends SideFlags {
  readonly format: RenderDiffOptions["format"];
  readonly failOn?: "breaking" | "any";
}

const EXAMPLES = `
Examples:
  gen-bindings diff upcloudltd/upcloud@5.9.0 upcloudltd/upcloud@5.10.0
  gen-bindings diff .gen hashicorp/aws@6.25.0 --project tsconfig.json
  gen-bindings diff old.json new.json --format markdown --fail-on breaking`;

export function addSides(command: Command): Command {
  return command
    .argument("<OLD>", "SOURCE@VERSION, a schema file, or a folder that gen-bindings generated")
    .argument("<NEW>", "the same, for the version to move to")
    .option("--provider <NAME>", "which provider, where the sides have several")
    .option("--config <FILE>", "where overrides come from (default: the nearest gen-bindings.json)")
    .addOption(onlyFlag())
    .addOption(runtimeFlag("that of a generated side, else the project's"));
}

export function sideOptions(
  old: string,
  next: string,
  { provider, only, runtime, project, config }: SideFlags,
): DiffOptions {
  return { old, new: next, provider, only, runtime, project, config };
}

export function addDiffCommand(program: Command): void {
  const command = addSides(program.command("diff"))
    .description("tell what an upgrade of a provider changes in its bindings")
    .option("--project <TSCONFIG>", "mark where this TypeScript program touches each change")
    .addOption(
      new Option("--format <FORMAT>", "how to print the report").choices(["text", "markdown", "json"]).default("text"),
    )
    .addOption(
      new Option("--fail-on <CHANGES>", "exit with 100 if there are such changes").choices(["breaking", "any"]),
    )
    .addHelpText("after", EXAMPLES);
  addFetchFlags(command).action(run);
}

async function run(old: string, next: string, flags: Flags): Promise<void> {
  const report = await withFetchOptions(flags, (fetching) => diff({ ...fetching, ...sideOptions(old, next, flags) }));
  printResult((await renderDiff(report, { format: flags.format })).trimEnd());
  const fails =
    flags.failOn === "any" ? report.findings.length > 0 : flags.failOn === "breaking" && report.bump === "major";
  if (fails) process.exitCode = EXIT.findings;
}
