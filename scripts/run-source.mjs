// Runs a lab command. It is bundled first, since the product's source imports assets that Node.js cannot load.
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { esbuildAssets } from "./assets.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const [entry] = process.argv.splice(2, 1);
const outfile = join(root, "packages", "lab", "node_modules", ".cache", `${entry.replace(/\W+/g, "-")}.js`);
const externalPackages = {
  name: "external-packages",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^[^./]/ }, ({ path }) => ({ external: !path.startsWith("@gen-bindings/") })),
};
await build({
  entryPoints: [join(root, entry)],
  outfile,
  bundle: true,
  platform: "node",
  plugins: [esbuildAssets, externalPackages],
  logLevel: "warning",
});
createRequire(import.meta.url)(outfile);
