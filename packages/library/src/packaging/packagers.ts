import { GenBindingsError } from "@gen-bindings/schema";
import type { Language, Runtime } from "../targets/types";
import type { Packager } from "./types";

type Packagers = Partial<Record<Language, () => Promise<Packager>>>;

// TypeScript and JavaScript share a package, which is asked for as `typescript`.

const CDK_PACKAGERS: Packagers = {
  typescript: async () => (await import("./npm")).npmPackager,
  python: async () => (await import("./python")).pythonPackager,
  go: async () => (await import("./go")).goPackager,
  java: async () => (await import("./maven")).mavenPackager,
  csharp: async () => (await import("./nuget")).nuGetPackager,
};

const pulumi = async (): Promise<Packager> => (await import("./pulumi")).pulumiPackager;
const PULUMI_PACKAGERS: Packagers = { typescript: pulumi, python: pulumi };

export async function loadPackager(runtime: Runtime, language: Language): Promise<Packager> {
  const packagers = runtime === "pulumi" ? PULUMI_PACKAGERS : CDK_PACKAGERS;
  const load = packagers[language];
  if (load) return load();
  const remedy = `Choose a --language among: ${Object.keys(packagers).join(", ")}.`;
  throw new GenBindingsError("usage", `There is no ${language} package for ${runtime}.`, remedy);
}
