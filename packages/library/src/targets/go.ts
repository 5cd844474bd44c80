import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { goRootPackageName } from "@gen-bindings/generator";
import { findGeneratedGo, type GoPlace, goKeystone, importPathOf, printGo } from "@gen-bindings/go";
import { splitPackaging } from "@gen-bindings/jsii";
import { GenBindingsError, type Provider, splitSource } from "@gen-bindings/schema";
import { findUp } from "../project";
import { cdkUnit, planProvider, versionsFile } from "./cdk";
import type { PreparedOutput, TargetRequest } from "./types";

export function goTarget(request: TargetRequest): PreparedOutput {
  const folder = resolve(request.cwd, request.out ?? "generated");
  const goMod = findUp(folder, "go.mod");
  if (goMod === undefined) {
    throw new GenBindingsError(
      "usage",
      `Go bindings import each other by their module's path, but there is no go.mod in or above ${folder}.`,
      "Run `go mod init example.com/app` in the project first, or choose an --out inside a Go module.",
    );
  }
  const imports = new Map<string, string>();
  const units = request.providers.map((provider) => {
    const plan = planProvider(provider, request);
    const path = goFolder(provider, folder);
    const importPath = importPathOf(join(folder, path), goMod);
    const place: GoPlace = { name: goRootPackageName(provider.name), prefix: `${path}/`, importPath };
    imports.set(provider.name, `import "${importPath}/provider"`);
    return {
      ...cdkUnit(plan, "go", printGo(plan, place, splitPackaging(plan))),
      keystone: goKeystone(place),
      findInherited: (out: string) => findGeneratedGo(out, path),
    };
  });
  return { folder, output: { units, shared: [versionsFile(request.providers)] }, imports };
}

/**
 * `cdktf get` puts a provider below its namespace only if cdktf.json has it as a string with one, and spells that as
 * it is written. A provider that is given as an object lies at the top. Bindings that are there already stay there.
 */
function goFolder({ name, source }: Provider, out: string): string {
  const own = goRootPackageName(name);
  const namespace = source.split("/").at(-2);
  if (namespace === undefined || name !== splitSource(source).type) return own;
  const isUsed = (path: string): boolean => existsSync(join(out, path, "jsii"));
  return isUsed(own) && !isUsed(`${namespace}/${own}`) ? own : `${namespace}/${own}`;
}
