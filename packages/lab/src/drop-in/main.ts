import { basename, resolve } from "node:path";
import { Command, Option } from "commander";
import { CDK_RUNTIMES, type CdkRuntime } from "../peer";
import { removeScratchFolders } from "../project";
import { compareWithPeer } from ".";

const SHOWN = 30;

async function compareAll(schemas: readonly string[], flags: { runtime?: CdkRuntime }): Promise<void> {
  for (const schema of schemas) {
    for (const runtime of flags.runtime ? [flags.runtime] : CDK_RUNTIMES) {
      const { types, members, differences, corrections } = await compareWithPeer(resolve(schema), runtime).finally(
        removeScratchFolders,
      );
      console.log(
        `${basename(schema, ".json")} ${runtime}: ${types} types, ${members} members, ${differences.length} differences`,
      );
      for (const [name, count] of Object.entries(corrections)) console.log(`  corrected, ${count}: ${name}`);
      for (const { place, theirs, ours } of differences.slice(0, SHOWN))
        console.log(`  ${place}\n    theirs ${theirs}\n    ours   ${ours ?? "missing"}`);
      if (differences.length > 0) process.exitCode = 100;
    }
  }
}

void new Command("drop-in")
  .description(
    "Compares our TypeScript with the peer's through the real jsii. An undocumented difference gives exit 100.",
  )
  .argument("<schema...>", "files from `terraform providers schema -json`")
  .addOption(new Option("--runtime <name>", "one runtime instead of both").choices(CDK_RUNTIMES))
  .action(compareAll)
  .parseAsync();
