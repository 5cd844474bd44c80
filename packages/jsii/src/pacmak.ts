import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plan } from "@gen-bindings/generator";
import { GenBindingsError } from "@gen-bindings/schema";
import { type AssemblyOptions, assemblyBytes, UNVERSIONED } from "./assembly";
import type { Peers } from "./peers";
import { DEPENDENCIES } from "./runtimes";
import { runtimeTarball } from "./tarball";

export type PacmakTarget = "python" | "go" | "java" | "dotnet";

/**
 * Has pacmak print its projects into `SCRATCH/out/TARGET`, and gives `SCRATCH/out`.
 * @param options Its `targets` name the packages.
 * @param scratch An empty folder, which the caller removes.
 */
export async function runPacmak(
  plan: Plan,
  options: AssemblyOptions,
  targets: readonly PacmakTarget[],
  peers: Peers,
  scratch: string,
): Promise<string> {
  const { name, version = UNVERSIONED } = options;
  const folder = join(scratch, "package");
  // The name that `npm pack` gives, which C# keeps.
  const packed = `${name.replace("@", "").replace("/", "-")}-${version}.tgz`;
  const dependencies = DEPENDENCIES[plan.runtime];
  mkdirSync(folder, { recursive: true });
  mkdirSync(join(scratch, "node_modules"));
  for (const [peer, place] of Object.entries(peers))
    symlinkSync(place, join(scratch, "node_modules", peer), "junction");
  const jsii = { outdir: "../out", targets: options.targets };
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name, version, jsii, peerDependencies: dependencies }));
  writeFileSync(join(folder, ".jsii"), assemblyBytes(plan, options));
  writeFileSync(join(folder, packed), runtimeTarball(plan, options));
  const { execa } = await import("execa");
  const program = join(scratch, "node_modules", "jsii-pacmak", "bin", "jsii-pacmak");
  const flags = ["--code-only", "--no-fingerprint", "--no-npmignore", "--pack-command", `echo ${packed}`];
  const result = await execa(process.execPath, [program, ...flags, "--targets", ...targets], {
    cwd: folder,
    reject: false,
  });
  if (!result.failed) return join(scratch, "out");
  throw new GenBindingsError("tool-failed", `jsii-pacmak failed:\n${result.stderr}`, "Check its installation.");
}
