import { readFileSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import type { CdkRuntime } from "@gen-bindings/generator";
import { PACKAGE_TARGETS } from "@gen-bindings/jsii";
import { GenBindingsError, quoted } from "@gen-bindings/schema";

export const JSII_RUNTIME_PATH = "github.com/aws/jsii-runtime-go";
export const CONSTRUCTS_PATH = `${PACKAGE_TARGETS.constructs.go?.moduleName}/constructs/v10`;

export function runtimePath(runtime: CdkRuntime): string {
  return `${PACKAGE_TARGETS[runtime].go?.moduleName}/${runtime}`;
}

export function isImportPath(path: string): boolean {
  return !path.startsWith("-") && path.split("/").every((part) => /^[\w.~+-]*[\w~+-]$/.test(part));
}

/** The path by which code imports `folder`, which is in the module of this go.mod. */
export function importPathOf(folder: string, goMod: string): string {
  const text = readFileSync(goMod, "utf8").replace(/\/\/.*/g, "");
  const [, module] = /^\s*module[\s(]+["`]?([^\s"`()]+)/m.exec(text) ?? [];
  if (module === undefined) {
    throw new GenBindingsError(
      "usage",
      `${goMod} names no module.`,
      "Start it with a line like: module example.com/app",
    );
  }
  const path = [module, ...relative(dirname(goMod), folder).split(sep)].filter(Boolean).join("/");
  if (isImportPath(path)) return path;
  throw new GenBindingsError(
    "usage",
    `Go cannot import ${quoted(path)}.`,
    `Use only letters, digits and "-._~" in --out and in the module path of ${goMod}.`,
  );
}
