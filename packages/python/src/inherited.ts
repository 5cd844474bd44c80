import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "@gen-bindings/output";
import { HEADER } from "./syntax";

const DATA_FILE = /\/py\.typed$|\/_jsii\/[^/]+\.jsii\.tgz$/;
const PACMAK_MODULE = /^import jsii\r?\nimport publication$/m;
const BYTECODE = /__pycache__\/(\w+)\.[^/]+\.pyc$/;

/** The files in a provider's package that a generator wrote: `cdktf get`, or we, if the manifest is lost. */
export function findGeneratedPython(out: string, folder: string): string[] {
  const paths = [...listFiles(out, folder)];
  const modules = new Set(
    paths.filter((path) => {
      if (!path.endsWith(".py")) return false;
      const text = readFileSync(join(out, path), "latin1");
      return text.startsWith(HEADER.trimEnd()) || PACMAK_MODULE.test(text);
    }),
  );
  if (modules.size === 0) return [];
  return paths.filter((path) => modules.has(path.replace(BYTECODE, "$1.py")) || DATA_FILE.test(path));
}
