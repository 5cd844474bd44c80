import { cpSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import type { CdkRuntime } from "../peer";
import { FIXTURES, LAB_MODULES } from "../places";
import { type FileTree, scratchFolder, writeTree } from "../project";
import { pythonEnvironment } from "../python";
import { mustRun } from "../run";

export const NATIVE_LANGUAGES = ["python", "go"] as const;
export type NativeLanguage = (typeof NATIVE_LANGUAGES)[number];

export const GO_MODULE = "example.com/app";
export const NATIVE_ENVIRONMENT: NodeJS.ProcessEnv = {
  // cdktn lets the newer kinds of block pass only for a Terraform that has them.
  CDKTF_CONTEXT_JSON: JSON.stringify({ targetVersions: { terraform: ">=1.14.0" } }),
  GOFLAGS: "-buildvcs=false",
  JSII_SILENCE_WARNING_END_OF_LIFE_NODE_VERSION: "1",
  JSII_SILENCE_WARNING_DEPRECATED_NODE_VERSION: "1",
};

/** One environment has both runtimes, the type checkers, and what builds a wheel. */
export function nativePython(): Promise<string> {
  const runtimes = ["cdktf==0.21.0", "cdktn==0.24.0", "jsii==1.144.0"];
  return pythonEnvironment([...runtimes, "mypy==2.5.0", "pyright==1.1.414", "build>=1.2", "setuptools>=77"]);
}

/** A scratch folder that is a Go module, and requires cdktf. */
export function nativeProject(files: FileTree = {}): string {
  const read = (name: string): Buffer => readFileSync(join(FIXTURES, "native", name));
  return scratchFolder({ "go.mod": read("go.mod"), "go.sum": read("go.sum"), ...files });
}

/**
 * Gives a project cdktf's npm package with the constructs that fixtures/native/go.mod requires.
 * pacmak repeats inherited members in Go, so with a later one it prints code that does not build.
 */
export function installOldestRuntime(project: string): { cdktf: string; constructs: string } {
  const [cdktf, constructs] = [join(project, "node_modules", "cdktf"), join(project, "node_modules", "constructs")];
  const from = realpathSync(join(LAB_MODULES, "cdktf"));
  cpSync(from, cdktf, { recursive: true, filter: (path) => path !== join(from, "node_modules") });
  symlinkSync(join(LAB_MODULES, "constructs-10.4"), constructs, "junction");
  return { cdktf, constructs };
}

/** Has a project require cdktn instead. pacmak prints its Go and that of constructs from the npm packages. */
async function requireCdktnInGo(project: string): Promise<void> {
  const [pacmak, out] = [join(LAB_MODULES, "jsii-pacmak", "bin", "jsii-pacmak"), scratchFolder()];
  const flags = ["--targets", "go", "--code-only", "--no-npmignore", "--outdir", out];
  for (const name of ["constructs", "cdktn"])
    await mustRun(process.execPath, [pacmak, join(LAB_MODULES, name), ...flags]);
  const path = "github.com/open-constructs/cdk-terrain-go/cdktn";
  const jsii = "github.com/aws/jsii-runtime-go";
  writeTree(project, { "runtime/runtime.go": `package runtime\n\nimport _ "${path}"\n` });
  const edits = [
    `-require=${path}@v0.24.0`,
    `-replace=${path}=${join(out, "go", "cdktn")}`,
    `-replace=github.com/aws/constructs-go/constructs/v10=${join(out, "go", "constructs")}`,
    `-replace=${jsii}=${jsii}@v1.112.0`,
  ];
  await go(project, "mod", "edit", ...edits);
  await go(project, "mod", "tidy");
}

export async function runtimeProject(language: NativeLanguage, runtime: CdkRuntime): Promise<string> {
  const project = nativeProject();
  if (language === "go" && runtime === "cdktn") await requireCdktnInGo(project);
  return project;
}

export function go(cwd: string, ...args: string[]): Promise<string> {
  return mustRun("go", args, { cwd, env: NATIVE_ENVIRONMENT });
}

export async function python(cwd: string, ...args: string[]): Promise<string> {
  return mustRun(await nativePython(), args, { cwd, env: NATIVE_ENVIRONMENT });
}

/** The stack that a program in this folder synthesized, without the runtime's notes. */
export function synthesizedStack(folder: string, stack: string = "example"): unknown {
  const text = readFileSync(join(folder, "cdktf.out", "stacks", stack, "cdk.tf.json"), "utf8");
  return JSON.parse(text, (key, value) => (key === "//" || key === "backend" ? undefined : value));
}
