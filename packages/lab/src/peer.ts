import { join } from "node:path";
import { LAB_MODULES } from "./places";
import { mustRun } from "./run";

export type CdkRuntime = "cdktf" | "cdktn";
export const CDK_RUNTIMES: readonly CdkRuntime[] = ["cdktf", "cdktn"];

/** Node.js arguments that run a runtime's own generator. The two crash when they share a process. */
export function peerArguments(runtime: CdkRuntime, schemaFile: string, out: string): string[] {
  const script = `
    const [generator, schema, out] = process.argv.slice(1);
    require(generator).generateProviderBindingsFromSchema(out, JSON.parse(require("fs").readFileSync(schema, "utf8")));`;
  return ["-e", script, join(LAB_MODULES, `@${runtime}`, "provider-generator"), schemaFile, out];
}

export async function generateWithPeer(runtime: CdkRuntime, schemaFile: string, out: string): Promise<void> {
  await mustRun(process.execPath, peerArguments(runtime, schemaFile, out), { env: { CHECKPOINT_DISABLE: "1" } });
}
