import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { type Assembly, validateAssembly } from "@jsii/spec";
import { compileWithJsii, type JsiiBuild } from "../drop-in";
import type { CdkRuntime } from "../peer";
import { LAB_MODULES, ROOT } from "../places";
import { scratchFolder, scratchProject, writeTree } from "../project";
import { mustRun } from "../run";
import { assemblyDifferences, manifestOf, withSortedUnions } from "./assemblies";
import { PACMAK } from "./runtime-sources";

export const LIBRARY: string = join(ROOT, "dist", "index.js");
export const PEER_LIBRARY: string = join(LAB_MODULES, "@cdktf", "provider-generator");
export const TARGETS = {
  java: { package: "imports.bindings", maven: { groupId: "generated", artifactId: "generated" } },
  dotnet: { namespace: "bindings", packageId: "bindings" },
};

/** Node.js arguments that call `generateProviderBindingsFromSchema` with a third argument, ours or the peer's. */
export function languageArguments(
  library: string,
  schemaFile: string,
  runtime: CdkRuntime,
  out: string,
  languages: object,
): string[] {
  const [address = ""] = Object.keys(JSON.parse(readFileSync(schemaFile, "utf8")).provider_schemas);
  const options = {
    entrypoint: `providers/${address.split("/").at(-1)}/index.ts`,
    deps: ["@types/node", "constructs", runtime].map((name) => realpathSync(join(LAB_MODULES, name))),
    moduleKey: "bindings",
    ...languages,
  };
  const script = `
    const [library, schema, out, options] = process.argv.slice(1);
    require(library).generateProviderBindingsFromSchema(out, JSON.parse(require("fs").readFileSync(schema, "utf8")), JSON.parse(options));`;
  return ["-e", script, library, schemaFile, out, JSON.stringify(options)];
}

export interface OwnOutput {
  /** Holds `typescript/` and whatever else was asked for. */
  readonly folder: string;
  readonly assembly: Assembly;
}

/** Our TypeScript and our assembly for a schema's first provider. The assembly is validated. */
export async function ownOutput(schemaFile: string, runtime: CdkRuntime, languages: object = {}): Promise<OwnOutput> {
  const folder = scratchFolder();
  const args = languageArguments(LIBRARY, schemaFile, runtime, "typescript", {
    jsii: { path: "assembly" },
    ...languages,
  });
  await mustRun(process.execPath, args, { cwd: folder });
  return { folder, assembly: validateAssembly(JSON.parse(readFileSync(join(folder, "assembly"), "utf8"))) };
}

export async function compileOwnOutput({ folder, assembly }: OwnOutput, runtime: CdkRuntime): Promise<JsiiBuild> {
  return compileWithJsii(join(folder, "typescript"), runtime, manifestOf(assembly));
}

/** Lays an assembly out as an npm package, and gives the Node.js arguments with which pacmak's own command prints it. */
export function pacmakArguments(assembly: Assembly, target: keyof typeof TARGETS, out: string): string[] {
  const named = { ...assembly, targets: { ...assembly.targets, ...TARGETS } };
  const project = scratchProject();
  const tarball = `${assembly.name}-${assembly.version}.tgz`;
  writeTree(join(project, "package"), { "package.json": manifestOf(named), ".jsii": named, [tarball]: "" });
  const flags = ["--code-only", "--no-fingerprint", "--pack-command", `echo ${tarball}`, "--outdir", out];
  return [PACMAK, join(project, "package"), ...flags, "--rosetta-unknown-snippets=verbatim", "--targets", target];
}

function differingFiles(ours: string, theirs: string): string[] {
  const sourcesIn = (folder: string): Map<string, string> => {
    const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
    const sources = paths.filter((path) => /\.(?:cs|csproj|java|txt)$/.test(path));
    return new Map(sources.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
  };
  const [own, other] = [sourcesIn(ours), sourcesIn(theirs)];
  if (other.size === 0) throw new Error(`There are no sources in ${theirs}`);
  return [...new Set([...own.keys(), ...other.keys()])]
    .filter((path) => own.get(path) !== other.get(path))
    .map((path) => {
      const [left = [], right = []] = [own, other].map((sources) => sources.get(path)?.split("\n"));
      const at = Math.max(
        0,
        left.findIndex((line, index) => line !== right[index]),
      );
      return `${path}:${at + 1}: ${left[at]}, and from pacmak ${right[at]}`;
    });
}

export interface OracleResult {
  readonly types: number;
  readonly assembly: readonly string[];
  /** Java and C# files that differ. Those that we mend after pacmak do. */
  readonly files: readonly string[];
}

/** Holds our assembly against the real jsii's from our TypeScript, and our Java and C# against pacmak's from that. */
export async function compareWithCompiler(schemaFile: string, runtime: CdkRuntime): Promise<OracleResult> {
  const own = await ownOutput(schemaFile, runtime, {
    java: { outdir: "out/java", package: TARGETS.java.package },
    csharp: { outdir: "out/dotnet", namespace: TARGETS.dotnet.namespace },
  });
  const compiled = (await compileOwnOutput(own, runtime)).assembly;
  const theirs = scratchFolder();
  for (const target of ["java", "dotnet"] as const) {
    await mustRun(process.execPath, pacmakArguments(withSortedUnions(compiled), target, theirs));
  }
  return {
    types: Object.keys(compiled.types ?? {}).length,
    assembly: assemblyDifferences(own.assembly, compiled),
    files: differingFiles(join(own.folder, "out"), theirs),
  };
}
