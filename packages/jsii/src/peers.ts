import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import type { CdkRuntime } from "@gen-bindings/generator";
import { GenBindingsError, satisfies } from "@gen-bindings/schema";
import { DEPENDENCIES } from "./runtimes";

/** pacmak does not load without rosetta, which not every package manager installs with it. */
const PACMAK: Readonly<Record<string, string>> = { "jsii-pacmak": "^1.143.0", "jsii-rosetta": ">=5.9.0" };
/** Packages that are looked for beside the one that needs them. */
const DEPENDENTS: Readonly<Record<string, readonly string[]>> = {
  "jsii-rosetta": ["jsii-pacmak"],
  constructs: ["cdktf", "cdktn"],
};

/** The folders of the npm packages that pacmak needs, by name. */
export type Peers = Readonly<Record<string, string>>;

/** Looks beside gen-bindings, and then in the project. A release that is too old is passed over. */
export function findPeers(runtime: CdkRuntime, project: string): Peers {
  const wanted = Object.entries({ ...PACMAK, ...DEPENDENCIES[runtime] });
  const found: Record<string, string> = {};
  for (const [name, range] of wanted) {
    const dependents = (DEPENDENTS[name] ?? []).flatMap((dependent) => found[dependent] ?? []);
    const oldest = /[\d.]+/.exec(range)?.[0];
    const folder = copiesOf(name, [...dependents, __dirname, project]).find((copy) =>
      satisfies(versionIn(copy), `>= ${oldest}`),
    );
    if (folder) found[name] = folder;
  }
  const missing = wanted.filter(([name]) => !found[name]);
  if (missing.length === 0) return found;
  throw new GenBindingsError(
    "tool-missing",
    `Java and C# need npm packages that are not installed, or are too old: ${missing.map(([name]) => name).join(", ")}.`,
    `Run: ${installCommand(project)} ${missing.map(([name, range]) => `"${name}@${range}"`).join(" ")}`,
  );
}

/** Not `require.resolve`: a package's `exports` may hide its manifest. */
function copiesOf(name: string, folders: readonly string[]): string[] {
  return folders
    .flatMap((folder) => createRequire(join(folder, "index.js")).resolve.paths(name) ?? [])
    .filter((place) => existsSync(join(place, name, "package.json")))
    .map((place) => realpathSync(join(place, name)));
}

function versionIn(folder: string): string {
  try {
    return String(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).version);
  } catch {
    return "0.0.0";
  }
}

/** Installs where gen-bindings is installed, so that a Java or C# project needs no node_modules. */
function installCommand(project: string): string {
  let modules: string | undefined;
  for (let at = __dirname; dirname(at) !== at; at = dirname(at)) if (basename(at) === "node_modules") modules = at;
  if (modules === undefined) return `npm install --no-save --prefix "${project}"`;
  const owner = dirname(modules);
  return existsSync(join(owner, "package.json"))
    ? `npm install --save-dev --prefix "${owner}"`
    : "npm install --global";
}
