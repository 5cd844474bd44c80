import { basename, resolve } from "node:path";
import { Command, Option } from "commander";
import { CDK_RUNTIMES, type CdkRuntime } from "../peer";
import { removeScratchFolders } from "../project";
import { compileUnder, SETTING_NAMES, type SettingName } from "./settings";

async function compileAll(schemas: readonly string[], flags: { runtime?: CdkRuntime; setting?: SettingName[] }) {
  for (const schema of schemas) {
    for (const runtime of flags.runtime ? [flags.runtime] : CDK_RUNTIMES) {
      for (const setting of flags.setting ?? SETTING_NAMES) {
        const result = await compileUnder(setting, resolve(schema), runtime).finally(removeScratchFolders);
        console.log(
          `${basename(schema, ".json")} ${runtime} ${setting}: ${result.status === 0 ? "compiles" : "FAILS"}`,
        );
        if (result.status === 0) continue;
        console.log((result.stdout + result.stderr).slice(0, 3000));
        process.exitCode = 100;
      }
    }
  }
}

void new Command("compile")
  .description("Compiles each schema's bindings under every compiler setting that they support. Errors give exit 100.")
  .argument("<schema...>", "files from `terraform providers schema -json`")
  .addOption(new Option("--runtime <name>", "one runtime instead of both").choices(CDK_RUNTIMES))
  .addOption(new Option("--setting <name...>", "these settings instead of all").choices(SETTING_NAMES))
  .action(compileAll)
  .parseAsync();
