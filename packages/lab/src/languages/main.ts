import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { Command, Option } from "commander";
import { mustCli } from "../cli";
import { CDK_RUNTIMES, type CdkRuntime } from "../peer";
import { removeScratchFolders, scratchFolder } from "../project";
import { compileCSharp } from "./csharp";
import { compareDeclarations } from "./declarations";
import { buildJava, loadJavaClasses } from "./java";
import { compareWithCompiler } from "./oracle";

interface Flags {
  readonly runtime: CdkRuntime;
}

function report(subject: string, problems: readonly string[]): void {
  console.log(`${subject}: ${problems.length === 0 ? "ok" : `${problems.length} problems`}`);
  for (const problem of problems.slice(0, 30)) console.log(`  ${problem}`);
  if (problems.length > 0) process.exitCode = 1;
  removeScratchFolders();
}

/** The schemas become providers of one project, so that each compiler starts once. */
async function build(schemas: string[], { runtime }: Flags): Promise<void> {
  const cwd = scratchFolder();
  for (const schema of schemas) {
    const [address] = Object.keys(JSON.parse(readFileSync(schema, "utf8")).provider_schemas);
    const name = basename(schema, ".json").replace(/\W+/g, "-").toLowerCase();
    const source = ["--schema", resolve(schema), "--provider", `${name}=${address}`, "--runtime", runtime];
    await mustCli([...source, "--language", "java", "--language", "csharp"], { cwd });
  }
  const failure = (error: Error): string[] => [error.message];
  const java = await buildJava(cwd, runtime)
    .then(loadJavaClasses)
    .then(() => [], failure);
  const csharp = await compileCSharp([join(cwd, ".gen")], runtime).then(() => [], failure);
  report(`${schemas.length} schemas in Java and C#`, [...java, ...csharp]);
}

async function oracle(schema: string, { runtime }: Flags): Promise<void> {
  const { types, assembly, files } = await compareWithCompiler(resolve(schema), runtime);
  report(`${types} types`, [...assembly, ...files]);
}

async function declarations(schema: string, module: string, published: string, { runtime }: Flags): Promise<void> {
  const out = scratchFolder();
  await mustCli(["--schema", schema, "--runtime", runtime, "--language", "javascript", "--out", out]);
  const ours = readFileSync(join(out, "providers", module, "index.d.ts"), "utf8");
  const { count, differences } = compareDeclarations(ours, readFileSync(published, "utf8"), runtime);
  report(`${count} declarations`, differences);
}

const program = new Command("languages");
const command = (usage: string, description: string): Command =>
  program
    .command(usage)
    .description(description)
    .addOption(new Option("--runtime <name>").choices(CDK_RUNTIMES).default("cdktf"));
command("build <schema...>", "Compiles and loads the Java bindings, and type-checks the C# ones.").action(build);
command("oracle <schema>", "Compares our assembly, Java and C# with those that the real jsii leads to.").action(oracle);
command("declarations <schema> <provider/folder> <file>", "Looks for a published .d.ts's members in ours.").action(
  declarations,
);
void program.parseAsync();
