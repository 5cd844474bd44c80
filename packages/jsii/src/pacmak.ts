import { closeSync, mkdirSync, openSync, readFileSync, readSync, symlinkSync, writeFileSync } from "node:fs";
import { totalmem } from "node:os";
import { join, sep } from "node:path";
import type { Plan } from "@gen-bindings/generator";
import { listFiles } from "@gen-bindings/output";
import { GenBindingsError } from "@gen-bindings/schema";
import driver from "../support/driver.ts?commonjs";
import { type AssemblyOptions, printAssembly, UNVERSIONED } from "./assembly";
import type { Peers } from "./peers";
import { DEPENDENCIES } from "./runtimes";
import { runtimeTarball } from "./tarball";

export type PacmakTarget = "python" | "go" | "java" | "dotnet";

export interface PrintedFile {
  readonly path: string;
  readonly content: Buffer;
}

/** The name that `npm pack` gives, which C# keeps. */
function packedName({ name, version = UNVERSIONED }: AssemblyOptions): string {
  return `${name.replace("@", "").replace("/", "-")}-${version}.tgz`;
}

/**
 * Lays out the npm package that pacmak reads, and gives its folder.
 * @param assembly The text of `.jsii`, in parts.
 * @param tarball pacmak only copies it.
 */
export function layOutPackage(
  plan: Plan,
  options: AssemblyOptions,
  peers: Peers,
  scratch: string,
  assembly: Iterable<string | Buffer>,
  tarball: Buffer,
): string {
  const { name, version = UNVERSIONED, targets } = options;
  const folder = join(scratch, "package");
  mkdirSync(folder, { recursive: true });
  // Beside the package and not in it, since pacmak copies the package.
  mkdirSync(join(scratch, "node_modules"));
  for (const [peer, place] of Object.entries(peers))
    symlinkSync(place, join(scratch, "node_modules", peer), "junction");
  const manifest = { name, version, jsii: { outdir: "../out", targets }, peerDependencies: DEPENDENCIES[plan.runtime] };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  writeFileSync(join(folder, packedName(options)), tarball);
  const file = openSync(join(folder, ".jsii"), "w");
  try {
    for (const part of assembly) writeFileSync(file, part);
  } finally {
    closeSync(file);
  }
  return folder;
}

/**
 * Has pacmak's own command print its projects into `SCRATCH/out/TARGET`, and gives `SCRATCH/out`.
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
  const tarball = runtimeTarball(plan, options);
  const folder = layOutPackage(plan, options, peers, scratch, printAssembly(plan, options), tarball);
  const program = join(scratch, "node_modules", "jsii-pacmak", "bin", "jsii-pacmak");
  const flags = ["--code-only", "--no-fingerprint", "--no-npmignore", "--pack-command", `echo ${packedName(options)}`];
  await runNode(await import("execa"), [program, folder, ...flags, "--targets", ...targets], scratch);
  return join(scratch, "out");
}

/**
 * Prints the package that `layOutPackage` put into `scratch`. The files last as long as that folder.
 * @param meanwhile Work for this process while pacmak runs in its own.
 */
export async function streamPacmak(
  options: AssemblyOptions,
  target: PacmakTarget,
  peers: Peers,
  scratch: string,
  meanwhile: () => void,
  signal: AbortSignal | undefined,
): Promise<Iterable<PrintedFile>> {
  const [program, stream] = [join(scratch, "driver.cjs"), join(scratch, "stream")];
  writeFileSync(program, driver);
  const args = [program, peers["jsii-pacmak"] as string, join(scratch, "package"), target, packedName(options), stream];
  const running = runNode(await import("execa"), args, scratch, signal);
  try {
    meanwhile();
  } finally {
    await running;
  }
  return { [Symbol.iterator]: () => printedFiles(stream, join(scratch, "out", target)) };
}

async function runNode(
  { execa }: typeof import("execa"),
  args: readonly string[],
  scratch: string,
  signal?: AbortSignal,
): Promise<void> {
  const heap = `--max-old-space-size=${Math.max(2048, Math.floor(totalmem() / 2 ** 21))}`;
  // Its own temporary files go with ours, even if it is killed.
  const env = { TMPDIR: scratch, TEMP: scratch, TMP: scratch };
  const result = await execa(process.execPath, [heap, ...args], {
    cwd: scratch,
    env,
    reject: false,
    stdin: "ignore",
    ...(signal && { cancelSignal: signal }),
  });
  if (signal?.aborted) throw new GenBindingsError("interrupted", "Interrupted.", "Run it again to finish.");
  if (!result.failed) return;
  const said = result.stderr.split("\n").filter((line) => line.trim() !== "" && !line.includes("!!"));
  const isOutOfMemory = result.signal === "SIGKILL" || result.stderr.includes("out of memory");
  throw new GenBindingsError(
    "tool-failed",
    `jsii-pacmak failed: ${isOutOfMemory ? "it ran out of memory" : (said[0] ?? result.shortMessage)}`,
    isOutOfMemory
      ? "Generate fewer resources with --only, or use a machine with more memory."
      : "Install jsii-pacmak and the runtime's npm package again, and check that the temporary folder has room.",
  );
}

/** The driver's stream holds each file as the sizes of its path and its content, and then those. */
function* printedFiles(stream: string, out: string): Generator<PrintedFile> {
  const file = openSync(stream, "r");
  try {
    for (const sizes = Buffer.alloc(8); readSync(file, sizes) > 0; ) {
      const pathSize = sizes.readUInt32LE(0);
      const record = Buffer.allocUnsafe(pathSize + sizes.readUInt32LE(4));
      readSync(file, record);
      yield { path: record.toString("utf8", 0, pathSize).replaceAll(sep, "/"), content: record.subarray(pathSize) };
    }
  } finally {
    closeSync(file);
  }
  for (const path of [...listFiles(out, "")].sort()) yield { path, content: readFileSync(join(out, path)) };
}
