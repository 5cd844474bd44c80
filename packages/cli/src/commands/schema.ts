import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fetchSchema } from "@gen-bindings/library";
import { explainDiskError } from "@gen-bindings/output";
import type { Command } from "commander";
import { addFetchFlags, type FetchFlags, withFetchOptions } from "../fetching";
import { printResult } from "../terminal";

interface Flags extends FetchFlags {
  readonly provider: string;
  readonly out?: string;
}

const EXAMPLES = `
Examples:
  gen-bindings schema --provider hashicorp/random@3.9.0 --out random.json
  gen-bindings schema --provider hashicorp/tls | jq '.provider_versions'`;

export function addSchemaCommand(program: Command): void {
  const command = program
    .command("schema")
    .description("print or save a provider's schema, with its version")
    .requiredOption("--provider <SOURCE[@CONSTRAINT]>", "the provider")
    .option("--out <FILE>", "write to this file instead of stdout")
    .addHelpText("after", EXAMPLES);
  addFetchFlags(command).action(run);
}

async function run(flags: Flags): Promise<void> {
  const text = JSON.stringify(await withFetchOptions(flags, (fetching) => fetchSchema(flags.provider, fetching)));
  if (flags.out === undefined || flags.out === "-") return printResult(text);
  try {
    save(flags.out, `${text}\n`);
  } catch (error) {
    throw explainDiskError(error, flags.out);
  }
  printResult(`Saved the schema of ${flags.provider}. Use it with: gen-bindings --schema ${flags.out}`);
}

/** An older file stays whole until the new one is. */
function save(file: string, text: string): void {
  // A device or a pipe cannot be replaced.
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) {
    writeFileSync(file, text);
    return;
  }
  const draft = `${file}.${process.pid}.part`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(draft, text);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
