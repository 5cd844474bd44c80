import { pythonPackageName } from "@gen-bindings/generator";
import { isImportPath } from "@gen-bindings/go";
import { GenBindingsError, quoted } from "@gen-bindings/schema";
import type { AssemblyTargets } from "@jsii/spec";
import { namesFor } from "./names";
import type { PackageRequest } from "./types";

// What a package is called in Python and in Go.

const DISTRIBUTION_NAME = /^[A-Za-z0-9](?:[\w.-]*[A-Za-z0-9])?$/;
const PYTHON_DEPENDENCIES: readonly string[] = ["cdktf", "cdktn", "constructs", "jsii"];
const PYTHON_STAGES: Readonly<Record<string, string>> = { alpha: "a", beta: "b", rc: "rc", pre: "rc", dev: ".dev" };

/** A general name may be an npm name: `@example/provider-acme` is published as `example-provider-acme`. */
export function pythonNames({ name, isOwnName }: Pick<PackageRequest, "name" | "isOwnName">): {
  distName: string;
  module: string;
} {
  const distName = isOwnName ? name : name.replace(/^@([^/]*)\//, "$1-");
  const module = pythonPackageName(distName.toLowerCase().replace(/[._-]+/g, "_"));
  if (DISTRIBUTION_NAME.test(distName) && !PYTHON_DEPENDENCIES.includes(module)) return { distName, module };
  throw new GenBindingsError(
    "usage",
    `${quoted(name)} cannot be the name of the Python package.`,
    "Give one of letters, digits and inner dashes that no dependency has: --name python=provider-acme",
  );
}

/** `1.2.3-beta.1` is `1.2.3b1`, as pacmak spells it in the requirements of other jsii libraries. */
export function pythonVersion(version: string): string {
  const [, release, stage = "", number = "0"] = /^([\d.]+)(?:-([a-z]+)\.?(\d+)?)?$/.exec(version) ?? [];
  if (release !== undefined && stage === "") return release;
  if (Object.hasOwn(PYTHON_STAGES, stage)) return `${release}${PYTHON_STAGES[stage]}${Number(number)}`;
  throw new GenBindingsError(
    "usage",
    `Python has no version like ${quoted(version)}.`,
    `Name a prerelease ${Object.keys(PYTHON_STAGES).join(", ")} with a number, like 1.2.3-beta.1.`,
  );
}

/** From major version 2 on, a module's path ends in it. */
export function goModulePath({ name, version }: Pick<PackageRequest, "name" | "version">): string {
  const [, base = name, given] = /^(.*)\/v([1-9]\d+|[2-9])$/.exec(name) ?? [];
  if (!/^[a-z0-9][a-z0-9-]*(?:\.[a-z0-9-]+)+\/./.test(base) || !isImportPath(base)) {
    const remedy = "Give the path that users will import, which is where it is hosted: --name go=example.com/team/acme";
    throw new GenBindingsError("usage", `${quoted(name)} is no path for a Go module.`, remedy);
  }
  const major = Number.parseInt(version, 10);
  if (given !== undefined && Number(given) !== major) {
    const remedy = `Leave out /v${given}. The ending that the version needs is added.`;
    throw new GenBindingsError("usage", `The Go module ${name} cannot have the version ${version}.`, remedy);
  }
  return major > 1 ? `${base}/v${major}` : base;
}

/** The last part of a module's path before its version. */
export function goModuleStem(path: string): { moduleName: string; packageName: string } {
  const parts = path.replace(/\/v([1-9]\d+|[2-9])$/, "").split("/");
  return { moduleName: parts.slice(0, -1).join("/"), packageName: parts.at(-1) as string };
}

/** What the npm package's assembly must say, so that a jsii library that depends on it can be built for these languages. */
export function nativeTargets({ givenNames, version }: PackageRequest): AssemblyTargets {
  const ifNamed = <T>(derive: () => T): T | undefined => {
    try {
      return derive();
    } catch (error) {
      if (error instanceof GenBindingsError) return undefined;
      throw error;
    }
  };
  const python = ifNamed(() => pythonNames(namesFor(givenNames, "python")));
  const go = ifNamed(() => goModuleStem(goModulePath({ name: namesFor(givenNames, "go").name, version })));
  return { ...(python && { python }), ...(go && { go }) };
}
