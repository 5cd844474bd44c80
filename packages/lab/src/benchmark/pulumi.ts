import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { mustCli } from "../cli";
import { CLI } from "../places";
import { scratchFolder } from "../project";
import { pulumiArguments, pulumiPython } from "../pulumi";
import { type Measurement, measure, medians } from "./measure";
import type { SuiteContext } from "./suite";
import { measureGeneration, measureTypeScript } from "./typescript";

export async function pulumiGeneration({ schemaFile, runs, report }: SuiteContext): Promise<void> {
  const languages = ["python", "typescript"];
  const [baseline, ...sdks] = await medians(runs, [
    () => measureTypeScript(schemaFile),
    ...languages.map((language) => {
      const { flags } = pulumiArguments(schemaFile, language);
      return () => measureGeneration((out) => [CLI, ...flags, "--out", out]);
    }),
  ]);
  sdks.forEach((sdk, at) => {
    report(`generate a Pulumi SDK in ${languages[at]}`, sdk, "our cdktf TypeScript", baseline as Measurement);
  });
}

/** The resources whose nested input types are of median and of greatest size, by their class names. */
function sampleResources(folder: string): string[] {
  const types = join(folder, "_input_types");
  const size = (file: string): number => statSync(join(types, file)).size;
  const files = readdirSync(types).filter((file) => !/^(?:get_|__|provider\.)/.test(file));
  files.sort((a, b) => size(a) - size(b));
  return [files[files.length >> 1], files.at(-1)].flatMap((file) =>
    file ? (/^class (\w+)\(pulumi\./m.exec(readFileSync(join(folder, file), "utf8"))?.[1] ?? []) : [],
  );
}

/** The SDK has no cached bytecode, as on a program's first run. */
export async function pulumiImport({ schemaFile, runs, report }: SuiteContext): Promise<void> {
  const out = scratchFolder();
  const { name, flags } = pulumiArguments(schemaFile, "python");
  await mustCli([...flags, "--out", out]);
  const module = `pulumi_${name.replaceAll("-", "_")}`;
  const python = await pulumiPython();
  const program = (text: string) => () => measure(python, ["-B", "-c", text], { env: { PYTHONPATH: join(out, name) } });
  for (const resource of sampleResources(join(out, name, module))) {
    const line = `from ${module} import ${resource}`;
    const [ours, bare] = (await medians(runs, [program(line), program("import pulumi")])) as [Measurement, Measurement];
    report(line, ours, "import pulumi", bare);
  }
}
