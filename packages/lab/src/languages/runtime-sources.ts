import { existsSync, mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { LAB_MODULES, TOOLS } from "../places";
import { scratchFolder } from "../project";
import { mustRun } from "../run";

export const PACMAK: string = join(LAB_MODULES, "jsii-pacmak", "bin", "jsii-pacmak");

export function installedVersion(name: string): string {
  return require(join(LAB_MODULES, name, "package.json")).version;
}

/** Prints an installed npm package in another language, as its makers do before they publish it. */
export async function printWithPacmak(name: string, target: "java" | "dotnet"): Promise<string> {
  const [folder, out] = [realpathSync(join(LAB_MODULES, name)), scratchFolder()];
  // `npm pack` fails on bundled dependencies as pnpm installs them.
  const tarball = join(out, `${name}.tgz`);
  await mustRun("tar", ["--hard-dereference", "-czf", tarball, "-C", dirname(folder), name]);
  const flags = ["--code-only", "--force-target", "--pack-command", `echo ${tarball}`, "--outdir", out];
  await mustRun(process.execPath, [PACMAK, folder, ...flags, "--targets", target]);
  return join(out, target);
}

/** A folder below .tools that is made on first use. It is built aside, so no one sees half of it. */
export async function builtOnce(name: string, build: (folder: string) => Promise<void>): Promise<string> {
  const place = join(TOOLS, "built", name);
  if (existsSync(place)) return place;
  mkdirSync(dirname(place), { recursive: true });
  const draft = mkdtempSync(`${place}-`);
  try {
    await build(draft);
    if (!existsSync(place)) renameSync(draft, place);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return place;
}
