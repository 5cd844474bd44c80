import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { mustCli } from "../cli";
import type { CdkRuntime } from "../peer";
import { LAB_MODULES, TSC_5, TSC_7 } from "../places";
import { type FileTree, scratchProject, writeTree } from "../project";
import { type RunResult, run } from "../run";

interface Setting {
  readonly files: (runtime: CdkRuntime) => FileTree;
  readonly command: readonly string[];
}

/** The options in the TypeScript template of `cdktf init` that bear on what compiles. */
export const TEMPLATE_OPTIONS = {
  target: "es2018",
  lib: ["es2018"],
  module: "commonjs",
  strict: true,
  declaration: true,
  stripInternal: true,
  experimentalDecorators: true,
  resolveJsonModule: true,
  noFallthroughCasesInSwitch: true,
  noImplicitReturns: true,
  noUnusedLocals: true,
  noUnusedParameters: true,
  skipLibCheck: true,
  types: ["node"],
};

export const STRICT_OPTIONS = {
  target: "es2022",
  module: "nodenext",
  strict: true,
  noUnusedLocals: true,
  noImplicitOverride: true,
  erasableSyntaxOnly: true,
  skipLibCheck: true,
  types: ["node"],
};

function typescript(compiler: string, type: "commonjs" | "module", options: object): Setting {
  const isEsm = type === "module";
  const tsconfig = {
    compilerOptions: { ...options, verbatimModuleSyntax: isEsm, noEmit: true },
    include: ["gen"],
    exclude: isEsm ? ["**/lazy-index.ts"] : [],
  };
  return { command: [compiler], files: () => ({ "package.json": { type }, "tsconfig.json": tsconfig }) };
}

export function jsiiProject(runtime: CdkRuntime): FileTree {
  const installed = (name: string): string[] => [
    name,
    JSON.parse(readFileSync(join(LAB_MODULES, name, "package.json"), "utf8")).version,
  ];
  const dependencies = Object.fromEntries([runtime, "constructs"].map(installed));
  return {
    "package.json": {
      name: "bindings",
      version: "1.0.0",
      license: "Apache-2.0",
      author: { name: "lab" },
      repository: { type: "git", url: "https://example.com/bindings.git" },
      main: "index.js",
      types: "index.d.ts",
      jsii: { outdir: "dist", targets: {}, tsc: { types: ["node"] } },
      peerDependencies: dependencies,
      devDependencies: dependencies,
    },
  };
}

export const COMPILER_SETTINGS = {
  template: typescript(TSC_5, "commonjs", TEMPLATE_OPTIONS),
  "ts5-commonjs": typescript(TSC_5, "commonjs", STRICT_OPTIONS),
  "ts5-esm": typescript(TSC_5, "module", STRICT_OPTIONS),
  "ts7-commonjs": typescript(TSC_7, "commonjs", STRICT_OPTIONS),
  "ts7-esm": typescript(TSC_7, "module", STRICT_OPTIONS),
  jsii: { command: [join(LAB_MODULES, "jsii", "bin", "jsii"), "--silence-warnings=reserved-word"], files: jsiiProject },
} satisfies Record<string, Setting>;

export type SettingName = keyof typeof COMPILER_SETTINGS;
export const SETTING_NAMES = Object.keys(COMPILER_SETTINGS) as SettingName[];

/** Generates bindings into a project with these settings, and compiles all of them. */
export async function compileUnder(name: SettingName, schemaFile: string, runtime: CdkRuntime): Promise<RunResult> {
  const setting: Setting = COMPILER_SETTINGS[name];
  const cwd = scratchProject(setting.files(runtime));
  await mustCli(["--schema", schemaFile, "--runtime", runtime, "--out", "gen"], { cwd });
  const providers = readdirSync(join(cwd, "gen", "providers"), { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  // jsii starts from this file. The other settings leave it out.
  const exports = providers.map(
    (entry, index) => `export * as provider${index} from "./gen/providers/${entry.name}";\n`,
  );
  writeTree(cwd, { "index.ts": exports.join("") });
  return run(process.execPath, ["--max-old-space-size=12288", ...setting.command], { cwd });
}
