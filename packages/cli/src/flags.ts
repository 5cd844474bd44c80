// Flags that several commands have.
import { type Command, Option } from "commander";

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function runtimeFlag(defaultText: string): Option {
  return new Option("--runtime <RUNTIME>", `default: ${defaultText}`).choices(["cdktf", "cdktn", "pulumi"]);
}

export function onlyFlag(): Option {
  return new Option("--only <GLOB>", "only the Terraform types that match; repeat it for more").argParser(collect);
}

/** What `generate` and `package` share. */
export function addGenerationFlags(command: Command): Command {
  return command
    .addOption(runtimeFlag("the one that the project depends on, else cdktf"))
    .addOption(onlyFlag())
    .option("--schema <FILE|->", "a saved schema, instead of fetching one")
    .option("--provider-binary <PATH>", "read the schema from this build of the provider")
    .option("--config <FILE>", "default: the nearest gen-bindings.json or cdktf.json")
    .option("--upgrade", "move to the newest versions that the config file allows")
    .option("--pulumi-plugin-version <X.Y.Z>", "the release of Pulumi's terraform-provider plugin that an SDK asks for")
    .option("--json", "print the result as JSON");
}
