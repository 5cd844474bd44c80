import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Command, Option } from "commander";
// The package's index imports templates, which only the build and the tests can load.
import * as inflection from "../../../pulumi/src/plan/inflection";
import { mustCli } from "../cli";
import { TSC_7 } from "../places";
import { removeScratchFolders, scratchFolder } from "../project";
import { readPackageSchema } from "./package-schema";
import { compareWithRecording } from "./recording";
import { importEverything, mypy, pulumiArguments, type Sdk, tsc } from "./sdk";
import { sweepWire } from "./wire";

const SHOWN = 20;
const LANGUAGES: readonly Sdk["language"][] = ["python", "node"];

interface Flags {
  readonly language?: Sdk["language"];
  readonly recording?: string;
}

function report(summary: string, faults: readonly string[]): void {
  console.log(`${summary}, ${faults.length} faults`);
  for (const fault of faults.slice(0, SHOWN)) console.log(`  ${fault}`);
  if (faults.length > 0) process.exitCode = 100;
}

async function generate(schema: string, language: Sdk["language"]): Promise<Sdk> {
  const { name, flags } = pulumiArguments(schema, language === "node" ? "typescript" : language);
  const out = scratchFolder();
  await mustCli([...flags, "--out", out]);
  return { language, folder: join(out, name) };
}

function forEachSdk(judge: (sdk: Sdk, label: string, flags: Flags) => Promise<void>) {
  return async (schemas: readonly string[], flags: Flags): Promise<void> => {
    for (const schema of schemas) {
      for (const language of flags.language ? [flags.language] : LANGUAGES) {
        await judge(await generate(schema, language), `${basename(schema, ".json")} ${language}`, flags);
        removeScratchFolders();
      }
    }
  };
}

async function compare(schema: string, recording: string): Promise<void> {
  const ours = readPackageSchema(join((await generate(schema, "node")).folder, "schema.json"));
  const { differences, clashes } = compareWithRecording(ours, readPackageSchema(recording));
  report(
    `${basename(schema, ".json")}: ${Object.keys(ours.types ?? {}).length} types, ${clashes.length} renamed after a clash`,
    differences,
  );
}

function checkInflection(file: string): void {
  const vectors = JSON.parse(readFileSync(file, "utf8"));
  for (const [name, inflect] of Object.entries(inflection)) {
    const pairs = Object.entries<string>(vectors[name]);
    const wrong = pairs.filter(([word, answer]) => inflect(word) !== answer);
    report(
      `${name}: ${pairs.length} vectors`,
      wrong.map(([word, answer]) => `${word}: ${inflect(word)}, but expected ${answer}`),
    );
  }
}

async function check(sdk: Sdk, label: string): Promise<void> {
  const loaded = await importEverything(sdk);
  const { status, stdout, stderr } = await (sdk.language === "python" ? mypy([sdk]) : tsc({ sdk }, {}, TSC_7));
  report(`${label}: ${loaded} names loaded`, status === 0 ? [] : (stdout + stderr).trim().split("\n"));
}

async function wire(sdk: Sdk, label: string, { recording }: Flags): Promise<void> {
  const { subjects, faults } = await sweepWire(sdk, readPackageSchema(recording ?? join(sdk.folder, "schema.json")));
  report(`${label}: ${subjects} resources, functions and providers`, faults);
}

const program = new Command("lab:pulumi").description("Judges Pulumi output for real schemas. Faults give exit 100.");
const sdkCommand = (name: string): Command =>
  program
    .command(name)
    .argument("<schema...>")
    .addOption(new Option("--language <name>", "one SDK instead of both").choices(LANGUAGES));
program
  .command("compare <schema> <recording>")
  .description("compares our package schema with one from `pulumi package get-schema`")
  .action(compare);
program
  .command("inflection <vectors>")
  .description("checks answers of Pulumi's inflector: {pluralize: {word: answer}, singularize: {...}}")
  .action(checkInflection);
sdkCommand("check").description("imports everything, and runs mypy --strict and tsc").action(forEachSdk(check));
sdkCommand("wire")
  .description("builds everything against the mock monitor")
  .option("--recording <file>", "judge by the plugin's own package schema instead of ours")
  .action(forEachSdk(wire));
void program.parseAsync().finally(removeScratchFolders);
