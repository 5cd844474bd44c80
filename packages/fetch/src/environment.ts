import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

const BREAKS_THE_RUN = /^(?:TF_CLI_ARGS.*|TF_WORKSPACE|TF_REATTACH_PROVIDERS)$/;
const PATHS = ["TF_CLI_CONFIG_FILE", "TERRAFORM_CONFIG", "TF_PLUGIN_CACHE_DIR", "TF_LOG_PATH"];

/** The user's variables, so that mirrors, registries and tokens work, less those meant for another working folder. */
export function terraformEnvironment(scratch: string): NodeJS.ProcessEnv {
  const environment = Object.fromEntries(Object.entries(process.env).filter(([name]) => !BREAKS_THE_RUN.test(name)));
  for (const name of PATHS) if (environment[name]) environment[name] = resolve(environment[name]);
  return { ...environment, TF_DATA_DIR: join(scratch, ".terraform"), TF_IN_AUTOMATION: "1", CHECKPOINT_DISABLE: "1" };
}

/** The one kind of argument in `TF_CLI_ARGS_init` that says where providers come from. */
export function pluginDirArguments(): string[] {
  const given = process.env.TF_CLI_ARGS_init ?? "";
  const matches = given.matchAll(/(?:^|\s)--?plugin-dir[= ](?:"([^"]*)"|'([^']*)'|(\S+))/g);
  return [...matches].map(([, double, single, bare]) => `-plugin-dir=${resolve(double ?? single ?? bare ?? "")}`);
}

/** Whether the CLI configuration may replace a provider by a local build, whose schema no cache can know. */
export function mayHaveDevOverride(type: string): boolean {
  return configurationFiles().some((file) => {
    const text = existsSync(file) ? readFileSync(file, "utf8").replace(/^\s*(?:#|\/\/).*$/gm, "") : "";
    return text.includes("dev_overrides") && text.toLowerCase().includes(`${type}"`);
  });
}

function configurationFiles(): string[] {
  const { TF_CLI_CONFIG_FILE, TERRAFORM_CONFIG, APPDATA, XDG_CONFIG_HOME } = process.env;
  const chosen = TF_CLI_CONFIG_FILE || TERRAFORM_CONFIG;
  if (chosen) return [chosen];
  const home = homedir();
  const folder = APPDATA ? join(APPDATA, "terraform.d") : join(home, ".terraform.d");
  const fragments = existsSync(folder) ? readdirSync(folder).filter((name) => /\.tfrc(\.json)?$/.test(name)) : [];
  return [
    ...(APPDATA ? ["terraform.rc", "tofu.rc"] : [".terraformrc", ".tofurc"]).map((name) => join(APPDATA ?? home, name)),
    join(XDG_CONFIG_HOME ?? join(home, ".config"), "opentofu", "tofurc"),
    ...fragments.map((name) => join(folder, name)),
  ];
}
