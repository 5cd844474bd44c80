import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "../places";
import { scratchFolder } from "../project";
import { type Measurement, measure, medians } from "./measure";
import type { SuiteContext } from "./suite";
import { measureTypeScript } from "./typescript";

/** A next version in which a tenth of the single blocks are lists, and each tenth object has a new attribute. */
function nextVersion(schemaFile: string): object {
  let count = 0;
  return JSON.parse(readFileSync(schemaFile, "utf8"), (key, value) => {
    if (key === "max_items" && value === 1) return ++count % 10 === 0 ? undefined : value;
    if (key !== "attributes" || ++count % 10 !== 0) return value;
    return { ...value, added_in_next: { type: "string", optional: true } };
  });
}

export async function diffing({ schemaFile, runs, report }: SuiteContext): Promise<void> {
  const next = join(scratchFolder({ "next.json": nextVersion(schemaFile) }), "next.json");
  const generateBoth = async (): Promise<Measurement> => {
    const [first, second] = [await measureTypeScript(schemaFile), await measureTypeScript(next)];
    return { seconds: first.seconds + second.seconds, memory: Math.max(first.memory ?? 0, second.memory ?? 0) };
  };
  const diff = (): Promise<Measurement> => measure(process.execPath, [CLI, "diff", schemaFile, next]);
  const [ours, both] = (await medians(runs, [diff, generateBoth])) as [Measurement, Measurement];
  report("diff against a changed copy", ours, "generating both", both);
}
