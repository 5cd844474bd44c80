import { type ManualStep, type MigrateResult, migrate } from "@gen-bindings/library";
import type { Command } from "commander";
import { addFetchFlags, withFetchOptions } from "../fetching";
import { counted, printResult, printToStderr } from "../terminal";
import { addSides, type SideFlags, sideOptions } from "./diff";

interface Flags extends SideFlags {
  readonly write?: boolean;
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  gen-bindings migrate upcloudltd/upcloud@5.9.0 upcloudltd/upcloud@5.10.0
  gen-bindings migrate upcloudltd/upcloud@5.9.0 .gen --project tsconfig.json --write`;

export function addMigrateCommand(program: Command): void {
  const command = addSides(program.command("migrate"))
    .description("mend a TypeScript program for a new version of its bindings")
    .option("--project <TSCONFIG>", "the program (default: the nearest tsconfig.json)")
    .option("--write", "change the files, instead of printing a patch")
    .option("--json", "print the result as JSON")
    .addHelpText("after", EXAMPLES);
  addFetchFlags(command).action(run);
}

async function run(old: string, next: string, flags: Flags): Promise<void> {
  const { write } = flags;
  const result = await withFetchOptions(flags, (fetching) =>
    migrate({ ...fetching, ...sideOptions(old, next, flags), write }),
  );
  if (flags.json) printResult(JSON.stringify(result, undefined, 2));
  else summarize(result, write === true);
}

function summarize({ files, patch, manual }: MigrateResult, write: boolean): void {
  // Without --write, stdout holds the patch alone.
  const tell = write ? printResult : printToStderr;
  if (!write && patch !== "") printResult(patch.slice(0, -1));
  if (files.length === 0) tell(manual.length === 0 ? "Nothing to mend." : "Nothing can be mended safely.");
  else
    tell(
      write ? `Mended ${files.join(", ")}.` : `Run it again with --write to change ${counted(files.length, "file")}.`,
    );
  if (manual.length > 0)
    tell([`${counted(manual.length, "place")} to mend by hand:`, ...manual.map(describe)].join("\n"));
}

function describe({ file, line, column, path, advice }: ManualStep): string {
  const subject = path === null ? "" : `${/^[\w.-]+$/.test(path) ? path : JSON.stringify(path)}: `;
  return `  ${file}:${line}:${column}: ${subject}${advice}`;
}
