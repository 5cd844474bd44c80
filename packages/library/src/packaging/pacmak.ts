import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Plan } from "@gen-bindings/generator";
import type { Dialect } from "@gen-bindings/jsii";
import { type PrintedProject, type ProjectRequest, printProjects } from "../targets/pacmak";
import type { PackageRequest } from "./types";

// What the Maven and NuGet packages share.

export interface PackagedProject extends PrintedProject {
  readonly dispose: () => void;
}

/** @param publisher Who the manifest names as the author. */
export async function printPackage(
  request: PackageRequest,
  dialect: Dialect,
  names: Pick<ProjectRequest, "root" | "settings"> & { readonly publisher: string; readonly readme?: string },
): Promise<PackagedProject> {
  const { npmName, version, description, license, repository } = request;
  const { root, settings, publisher, readme } = names;
  const facts = {
    description,
    author: { name: publisher, roles: ["author"] },
    ...(license && { license }),
    ...(repository && { repository: { type: "git", url: repository }, homepage: repository }),
    ...(readme && { readme: { markdown: readme } }),
  };
  // jsii takes what follows a dot for a type's name.
  const name = (npmName ?? root.toLowerCase()).replaceAll(".", "-");
  const { projects, dispose } = await printProjects(request, dialect, () => ({ name, version, root, settings, facts }));
  return { ...(projects[0] as PrintedProject), dispose };
}

/** Writing the project needs no toolchain, but building it does. */
export function warnOfMissingTool({ onWarning }: PackageRequest, tool: string, program: string): void {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const isThere = folders.some((folder) => ["", ".cmd", ".exe"].some((end) => existsSync(join(folder, program + end))));
  if (!isThere) onWarning(`Building this package needs ${tool}, but \`${program}\` is not on the PATH.`);
}

/** The parts of an npm name, such as `example` and `provider-acme`. */
export function nameParts(name: string): string[] {
  return name.replace(/^@/, "").split("/");
}

export function hasRequiredConfig({ modules }: Plan): boolean {
  return modules.some((module) => module.kind === "provider" && module.config.fields.some(({ required }) => required));
}
