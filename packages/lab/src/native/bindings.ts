import { join } from "node:path";
import { goRootPackageName, type Plan, planBindings, pythonPackageName } from "@gen-bindings/generator";
import { loadProviders } from "../../../library/src/providers";
import { mustCli } from "../cli";
import type { CdkRuntime } from "../peer";
import { GO_MODULE, type NativeLanguage, runtimeProject } from "./projects";

/** Bindings in a scratch project. */
export interface Bindings {
  readonly language: NativeLanguage;
  readonly project: string;
  /** What programs import: a Python package, or a Go import path. */
  readonly name: string;
  readonly folder: string;
}

export async function planOfFile(schemaFile: string, runtime: CdkRuntime, only: readonly string[] = []): Promise<Plan> {
  const [provider, other] = await loadProviders({ schema: schemaFile });
  if (!provider || other) throw new Error(`${schemaFile} must have exactly one provider`);
  return planBindings(provider, { runtime, only });
}

/** Where `cdktf get` puts the bindings of a plan. */
export function bindingsIn(project: string, language: NativeLanguage, { provider }: Plan): Bindings {
  const parts =
    language === "python"
      ? ["imports", pythonPackageName(provider.name)]
      : ["generated", ...provider.source.split("/").slice(-2, -1), goRootPackageName(provider.name)];
  const name = language === "python" ? parts.join(".") : [GO_MODULE, ...parts].join("/");
  return { language, project, name, folder: join(project, ...parts) };
}

export async function generateBindings(schemaFile: string, plan: Plan, language: NativeLanguage): Promise<Bindings> {
  const cwd = await runtimeProject(language, plan.runtime);
  const only = plan.only.flatMap((pattern) => ["--only", pattern]);
  await mustCli(["--schema", schemaFile, "--runtime", plan.runtime, "--language", language, ...only], { cwd });
  return bindingsIn(cwd, language, plan);
}
