import { join } from "node:path";
import { languageArguments, ownOutput, PEER_LIBRARY, pacmakArguments, TARGETS } from "../languages";
import { CLI } from "../places";
import { scratchFolder } from "../project";
import { mustRun } from "../run";
import { type Measurement, measure, sizeOf } from "./measure";
import type { Suite } from "./suite";

const BIG_HEAP = "--max-old-space-size=12288";
const LANGUAGES = {
  java: { title: "Java", target: "java", peer: { outdir: ".", package: TARGETS.java.package } },
  csharp: { title: "C#", target: "dotnet", peer: { outdir: ".", namespace: TARGETS.dotnet.namespace } },
} as const;

type Language = keyof typeof LANGUAGES;

/** Measures a Node.js process in an empty folder, and what it leaves there. */
async function measureIn(argumentsFor: (cwd: string) => string[], env: NodeJS.ProcessEnv = {}): Promise<Measurement> {
  const cwd = scratchFolder();
  const args = argumentsFor(cwd);
  await mustRun("sync", []);
  return { ...(await measure(process.execPath, args, { cwd, env })), ...sizeOf(cwd) };
}

/** Our whole run beside pacmak's own command on our finished assembly, and beside the peer if that is asked for. */
function generation(language: Language, withPeer: boolean): Suite {
  const { title, target, peer } = LANGUAGES[language];
  return async ({ schemaFile, report }) => {
    const ours = await measureIn(() => [CLI, "--schema", schemaFile, "--language", language]);
    const { assembly } = await ownOutput(schemaFile, "cdktf");
    const alone = await measureIn((cwd) => [BIG_HEAP, ...pacmakArguments(assembly, target, cwd)]);
    report(`generate ${title}`, ours, "jsii-pacmak alone, on our assembly", alone);
    if (!withPeer) return;
    const typeScript = join(scratchFolder(), "typescript");
    const theirs = await measureIn(
      () => languageArguments(PEER_LIBRARY, schemaFile, "cdktf", typeScript, { [language]: peer }),
      { NODE_OPTIONS: BIG_HEAP },
    );
    report(`generate ${title}`, ours, "@cdktf/provider-generator", theirs);
  };
}

export const PACMAK_SUITES: Readonly<Record<string, Suite>> = {
  java: generation("java", true),
  csharp: generation("csharp", true),
  "java-without-peer": generation("java", false),
  "csharp-without-peer": generation("csharp", false),
};
