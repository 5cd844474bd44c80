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
    const path = goFolder(provider, request);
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

/** `cdktf get` puts a provider below its namespace, as that is written, only if it is given as a string with one. */
function goFolder({ name, source }: Provider, { listedAsObjects = [] }: TargetRequest): string {
  const namespace = source.split("/").at(-2);
  const isAtTop = namespace === undefined || name !== splitSource(source).type || listedAsObjects.includes(name);
  return isAtTop ? goRootPackageName(name) : `${namespace}/${goRootPackageName(name)}`;
}
