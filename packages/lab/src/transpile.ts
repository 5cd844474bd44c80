import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/** The TypeScript sources below a folder, at any depth. */
export function sourcesIn(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => /(?<!\.d)\.ts$/.test(path)).map((path) => join(folder, path));
}

/** Turns a folder of TypeScript into CommonJS, file by file and with no type check. */
export async function transpile(folder: string, outdir: string): Promise<void> {
  await build({
    entryPoints: sourcesIn(folder),
    outbase: folder,
    outdir,
    format: "cjs",
    logLevel: "silent",
    // As under the tsconfig of `cdktf init`.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, alwaysStrict: true } },
  });
}
