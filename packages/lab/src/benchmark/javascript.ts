import { CLI } from "../places";
import { type Measurement, medians } from "./measure";
import type { SuiteContext } from "./suite";
import { measureGeneration, measureTypeScript } from "./typescript";

/** The peer has no JavaScript but what a compiler makes of its TypeScript, so this stands beside our TypeScript. */
export async function javaScriptGeneration({ schemaFile, runs, report }: SuiteContext): Promise<void> {
  const script = (): Promise<Measurement> =>
    measureGeneration((out) => [CLI, "--schema", schemaFile, "--language", "javascript", "--out", out]);
  const [ours, typeScript] = await medians(runs, [script, () => measureTypeScript(schemaFile)]);
  report("generate JavaScript and declarations", ours as Measurement, "our TypeScript", typeScript as Measurement);
}
