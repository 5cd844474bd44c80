import { GenBindingsError } from "@gen-bindings/schema";
import type { Language, Runtime, Target } from "./types";

type Targets = Partial<Record<Language, () => Promise<Target>>>;

// Each target is loaded when it is asked for, so that a run pays only for its own.

const CDK_TARGETS: Targets = {
  typescript: async () => (await import("./typescript")).typeScriptTarget,
  javascript: async () => (await import("./javascript")).javaScriptTarget,
  java: async () => (await import("./java")).javaTarget,
  csharp: async () => (await import("./csharp")).cSharpTarget,
  python: async () => (await import("./python")).pythonTarget,
  go: async () => (await import("./go")).goTarget,
};

const pulumi = async (): Promise<Target> => (await import("./pulumi")).pulumiTarget;
const PULUMI_TARGETS: Targets = { typescript: pulumi, javascript: pulumi, python: pulumi };

export async function loadTarget(runtime: Runtime, language: Language): Promise<Target> {
  const targets = runtime === "pulumi" ? PULUMI_TARGETS : CDK_TARGETS;
  const load = targets[language];
  if (load) return load();
  const languages = Object.keys(targets).join(", ");
  throw new GenBindingsError(
    "usage",
    `There are no ${language} bindings for ${runtime}.`,
    `Choose a --language among: ${languages}.`,
  );
}
