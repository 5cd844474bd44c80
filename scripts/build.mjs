// Builds dist/. npm runs this too when it installs from a git URL, so it may use the root's dependencies alone.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { esbuildAssets } from "./assets.mjs";

const require = createRequire(import.meta.url);
const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
const manifest = require("../package.json");

async function bundle() {
  await build({
    absWorkingDir: root,
    entryPoints: { cli: "packages/cli/src/main.ts", index: "packages/library/src/index.ts" },
    outdir: dist,
    bundle: true,
    platform: "node",
    target: "node20.19",
    external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
    plugins: [esbuildAssets],
    logLevel: "warning",
  });
  // One copy of the library serves both module systems, so `instanceof` holds across them.
  const names = Object.keys(require(join(dist, "index.js"))).join(", ");
  writeFileSync(join(dist, "index.mjs"), `export { ${names} } from "./index.js";\n`);
}

function declareTypes() {
  const tsc = join(dirname(require.resolve("typescript/package.json")), "bin", "tsc");
  execFileSync(process.execPath, [tsc, "-p", join(root, "scripts", "tsconfig.types.json")], { stdio: "inherit" });
  const types = join(dist, "types");
  for (const name of readdirSync(types, { recursive: true }).filter((file) => file.endsWith(".d.ts"))) {
    const file = join(types, name);
    const toTypes = relative(dirname(file), types).replaceAll("\\", "/");
    writeFileSync(file, readFileSync(file, "utf8").replace(/"@gen-bindings\/([\w-]+)"/g, `"${toTypes}/$1/src/index"`));
  }
  writeFileSync(join(dist, "index.d.mts"), 'export * from "./types/library/src/index.js";\n');
}

rmSync(dist, { recursive: true, force: true });
await bundle();
declareTypes();
