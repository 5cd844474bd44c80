import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "@gen-bindings/output";
import { providerFolder } from "./files";
import { HEADER } from "./module";

/** How each kind of file starts that `cdktf get` and `cdktn get` write. */
const PEER_FILES: readonly (readonly [path: RegExp, start: RegExp])[] = [
  [
    /\/(?:lazy-)?index\.ts$/,
    /^\/\/ generated (?:by cdkt[fn] get|from (?:terraform resource|provider function) schema)/m,
  ],
  [/\/README\.md$/, /^# `[^`]+`\s+Refer to the Terraform Registry/],
  [/\/index-structs\/structs\d+\.ts$/, /^import \* as cdkt[fn] from 'cdkt[fn]';/m],
  [/\/index-structs\/index\.ts$/, /^export \* from '\.\/structs\d+/m],
];

/** The files in a provider's folder that a generator wrote: `cdktf get`, or we, if the manifest is lost. */
export function findGeneratedTypeScript(out: string, providerName: string): string[] {
  return [...listFiles(out, providerFolder(providerName))].filter((path) => {
    if (!/(?<!\.d)\.ts$|\.md$/.test(path)) return false;
    const start = readFileSync(join(out, path)).toString("utf8", 0, 1000);
    return start.startsWith(HEADER.trimEnd()) || PEER_FILES.some(([name, mark]) => name.test(path) && mark.test(start));
  });
}
