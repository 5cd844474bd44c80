import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadAssemblyFromPath } from "@jsii/spec";
import { mustCli } from "../cli";
import { type CdkRuntime, generateWithPeer } from "../peer";
import { LAB_MODULES } from "../places";
import { scratchFolder } from "../project";
import { type Comparison, compareAssemblies } from "./compare";
import { correctionFinder } from "./corrections";
import { compileWithJsii } from "./jsii";

export { compareAssemblies } from "./compare";
export { compileWithJsii, type JsiiBuild } from "./jsii";

export interface DropInResult extends Comparison {
  /** How many differences each documented correction explains. `differences` has only the others. */
  readonly corrections: Readonly<Record<string, number>>;
}

/** Compiles the peer's bindings and ours with the real jsii, and looks for each of their types and members in ours. */
export async function compareWithPeer(schemaFile: string, runtime: CdkRuntime): Promise<DropInResult> {
  const [peerOut, ownOut] = [scratchFolder(), scratchFolder()];
  await generateWithPeer(runtime, schemaFile, peerOut);
  await mustCli(["--schema", schemaFile, "--runtime", runtime, "--out", ownOut]);
  const theirs = (await compileWithJsii(peerOut, runtime)).assembly;
  const ours = (await compileWithJsii(ownOut, runtime)).assembly;
  const dependencies = [runtime, "constructs"].map((name) => loadAssemblyFromPath(join(LAB_MODULES, name), false));
  const comparison = compareAssemblies(theirs, ours, dependencies);
  const correctionOf = correctionFinder(theirs, JSON.parse(readFileSync(schemaFile, "utf8")));
  const corrections: Record<string, number> = {};
  const differences = comparison.differences.filter((difference) => {
    const name = correctionOf(difference);
    if (name !== undefined) corrections[name] = (corrections[name] ?? 0) + 1;
    return name === undefined;
  });
  return { ...comparison, differences, corrections };
}
