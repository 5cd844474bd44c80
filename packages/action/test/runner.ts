import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { LAB_MODULES, mustRun, needs, ROOT, run, scratchFolder, TOOLS, writeTree } from "@gen-bindings/lab";
import { afterEach, beforeAll, beforeEach } from "vitest";
import { GitHub, TOKENS } from "./github";

// What GitHub's runner does for a step that `uses:` this repository.

export const fromLab = createRequire(join(LAB_MODULES, "index.js"));
export const METADATA = fromLab("yaml").parse(readFileSync(join(ROOT, "action.yml"), "utf8"));
export const NODE_24 = join(TOOLS, "action", "bin", "node");
export const UPGRADE = {
  provider: "upcloudltd/upcloud@5.10.0",
  baseline: "5.9.0",
  "current-version": "14.9.0",
  offline: "true",
};

export interface Step {
  cwd?: string;
  pullRequest?: object;
  env?: NodeJS.ProcessEnv;
}

/** Gives each test of a file a mock of its own, and a fresh bundle in a folder with no node_modules above it. */
export function useRunner() {
  const home = scratchFolder();
  const main = join(home, METADATA.runs.main);
  const runner = { github: new GitHub(), bundle: dirname(main), step };
  beforeAll(() => mustRun(process.execPath, [join(ROOT, "scripts", "bundle-action.mjs"), dirname(main)]));
  beforeEach(async (context) => {
    runner.github = await new GitHub().start();
    needs(context, NODE_24, "git");
  });
  afterEach(() => runner.github.stop());

  async function step(inputs: Record<string, string>, { cwd = scratchFolder(), pullRequest, env }: Step = {}) {
    const temp = scratchFolder({ output: "", summary: "" });
    const repo = { full_name: "example/bindings" };
    writeTree(temp, {
      "event.json": { pull_request: { number: 7, labels: [], head: { repo }, base: { repo }, ...pullRequest } },
    });
    const result = await run(NODE_24, [main], {
      cwd,
      env: {
        ...inputVariables(inputs),
        NODE_PATH: undefined,
        GITHUB_ACTIONS: "true",
        GITHUB_API_URL: runner.github.url,
        GITHUB_GRAPHQL_URL: `${runner.github.url}/graphql`,
        GITHUB_SERVER_URL: runner.github.url,
        GITHUB_REPOSITORY: repo.full_name,
        GITHUB_EVENT_NAME: "pull_request",
        GITHUB_EVENT_PATH: join(temp, "event.json"),
        GITHUB_REF: "refs/pull/7/merge",
        GITHUB_SHA: "0".repeat(40),
        GITHUB_WORKFLOW: "Bindings",
        GITHUB_JOB: "report",
        GITHUB_WORKSPACE: cwd,
        GITHUB_OUTPUT: join(temp, "output"),
        GITHUB_STEP_SUMMARY: join(temp, "summary"),
        RUNNER_TEMP: temp,
        ...env,
      },
    });
    const written = readFileSync(join(temp, "output"), "utf8").matchAll(/^([\w-]+)<<(\S+)\n(.*?)\n\2$/gms);
    const outputs: Record<string, string> = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
    const commands = commandsIn(`${result.stdout}\n${result.stderr}`);
    const said = (name: string) => commands.filter((command) => command.name === name).map(({ data }) => data);
    const summary = readFileSync(join(temp, "summary"), "utf8");
    return { ...result, cwd, outputs, commands, summary, errors: said("error"), warnings: said("warning") };
  }
  return runner;
}

/** Every declared input is set, to its default if need be. */
function inputVariables(inputs: Record<string, string>) {
  const undeclared = Object.keys(inputs).filter((name) => !(name in METADATA.inputs));
  if (undeclared.length > 0) throw new Error(`action.yml lacks ${undeclared}`);
  const entries = Object.entries<{ default?: string }>(METADATA.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    inputs[name] ?? input.default?.replace("${{ github.token }}", TOKENS.workflow) ?? "",
  ]);
  return Object.fromEntries(entries);
}

/** The runner takes `::name::` at the start of a line, and else the older `##[name]` anywhere in it. */
function commandsIn(log: string) {
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, name, data = ""] = /^\s*::([\w-]+).*?::(.*)/.exec(line) ?? /##\[([\w-]+).*?\](.*)/.exec(line) ?? [];
    return name ? [{ name, data }] : [];
  });
}

export function schemaOf(resources: Record<string, object>) {
  const resource_schemas = Object.fromEntries(
    Object.entries(resources).map(([type, attributes]) => [type, { version: 0, block: { attributes } }]),
  );
  const provider = { provider: { version: 0, block: {} }, resource_schemas };
  return { format_version: "1.0", provider_schemas: { "registry.terraform.io/example/acme": provider } };
}
