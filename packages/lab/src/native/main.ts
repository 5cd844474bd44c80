import { deepStrictEqual } from "node:assert";
import { basename, dirname, resolve } from "node:path";
import type { Plan } from "@gen-bindings/generator";
import { Command, Option } from "commander";
import { CDK_RUNTIMES, type CdkRuntime } from "../peer";
import { removeScratchFolders } from "../project";
import { mustRun } from "../run";
import { missingOrChanged, pacmakBindings, readApi } from "./api";
import { type Bindings, generateBindings, planOfFile } from "./bindings";
import { stackFrom, stackFromTypeScript, sweepElements } from "./configurations";
import { go, NATIVE_LANGUAGES, type NativeLanguage, python } from "./projects";

interface Flags {
  readonly language: NativeLanguage[];
  readonly runtime: CdkRuntime;
  readonly only?: string[];
  readonly published?: string;
}

/** Gives a line for the report, or throws. */
type Check = (ours: Bindings, plan: Plan, schemaFile: string, flags: Flags) => Promise<string>;

const compareApi: Check = async (ours, plan, _, { published }) => {
  const folder = published && resolve(published);
  const other = folder
    ? { ...ours, project: dirname(folder), name: basename(folder), folder }
    : await pacmakBindings(plan, ours);
  const [own, theirs] = [await readApi(ours), await readApi(other)];
  for (const [module, reason] of Object.entries(theirs.broken)) console.log(`their ${module} does not load: ${reason}`);
  const faults = missingOrChanged(own, theirs);
  const count = Object.keys(theirs.api).length;
  const isMostlyBroken = Object.keys(theirs.broken).length > plan.modules.length / 2;
  if (faults.length > 0 || count === 0 || isMostlyBroken)
    throw new Error([...faults, `${faults.length} of ${count} differ`].join("\n"));
  return `none of ${count} names is missing or changed; ours has ${Object.keys(own.api).length}`;
};

const compareConfigurations: Check = async (ours, plan, schemaFile) => {
  const elements = sweepElements(schemaFile, plan);
  deepStrictEqual(await stackFrom(ours, plan, elements), await stackFromTypeScript(schemaFile, plan, elements));
  return `${elements.length} configurations give the same JSON as from TypeScript`;
};

const build: Check = async ({ language, project, name, folder }, plan) => {
  if (language === "python") {
    await python(project, "-c", `from ${name} import *`);
    return `${plan.modules.length} modules import`;
  }
  deepStrictEqual(await mustRun("gofmt", ["-l", folder]), "");
  await go(project, "vet", "./...");
  return `${plan.modules.length} packages pass gofmt and go vet`;
};

const program = new Command("lab:native").description("Checks Python and Go bindings on a schema.");

function addCheck(name: string, description: string, check: Check): Command {
  return program
    .command(name)
    .description(description)
    .argument("<schema>", "a file from `terraform providers schema -json`")
    .addOption(new Option("--language <name...>").choices(NATIVE_LANGUAGES).default(NATIVE_LANGUAGES))
    .addOption(new Option("--runtime <name>").choices(CDK_RUNTIMES).default("cdktf"))
    .option("--only <glob...>", "only the Terraform types that match")
    .action(async (schema: string, flags: Flags) => {
      const schemaFile = resolve(schema);
      const plan = await planOfFile(schemaFile, flags.runtime, flags.only);
      for (const language of flags.language) {
        try {
          const ours = await generateBindings(schemaFile, plan, language);
          console.log(`${basename(schema)}, ${language}: ${await check(ours, plan, schemaFile, flags)}`);
        } catch (error) {
          console.log(`${basename(schema)}, ${language}: FAILED\n${(error as Error).message}`);
          process.exitCode = 1;
        }
        removeScratchFolders();
      }
    });
}

addCheck("api", "compare the public API with pacmak's", compareApi).option(
  "--published <folder>",
  "compare with this installed Python package instead",
);
addCheck("sweep", "build the sweep's configurations, and compare with TypeScript", compareConfigurations);
addCheck("build", "import every Python module; run gofmt and go vet", build);
void program.parseAsync();
