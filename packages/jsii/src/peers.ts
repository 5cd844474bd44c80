import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { CdkRuntime } from "@gen-bindings/generator";
import { GenBindingsError } from "@gen-bindings/schema";
import { DEPENDENCIES } from "./runtimes";

/** pacmak does not load without rosetta, which not every package manager installs with it. */
const PACMAK: Readonly<Record<string, string>> = { "jsii-pacmak": "^1.143.0", "jsii-rosetta": ">=5.9.0" };

/** The folders of the npm packages that pacmak needs, by name. */
export type Peers = Readonly<Record<string, string>>;

function locate(name: string, folders: readonly string[]): string | undefined {
  // Not require.resolve: a package's `exports` may hide its manifest.
  const places = folders.flatMap((folder) => createRequire(join(folder, "index.js")).resolve.paths(name) ?? []);
  for (const place of places) {
    try {
      return dirname(realpathSync(join(place, name, "package.json")));
    } catch {}
  }
  return undefined;
}

export function peerVersion(folder: string): string {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).version;
}

/** Looks beside gen-bindings, and then in the project. */
export function findPeers(runtime: CdkRuntime, project: string): Peers {
  const wanted = { ...PACMAK, ...DEPENDENCIES[runtime] };
  const found: Record<string, string> = {};
  for (const name of Object.keys(wanted)) {
    const dependent = found[name === "constructs" ? runtime : name === "jsii-rosetta" ? "jsii-pacmak" : ""];
    const folder = locate(name, [...(dependent ? [dependent] : []), __dirname, project]);
    if (folder) found[name] = folder;
  }
  const missing = Object.entries(wanted).filter(([name]) => !found[name]);
  if (missing.length === 0) return found;
  throw new GenBindingsError(
    "tool-missing",
    `This language needs npm packages that are not installed: ${missing.map(([name]) => name).join(", ")}.`,
    `Run: npm install ${missing.map(([name, range]) => `"${name}@${range}"`).join(" ")}`,
  );
}
