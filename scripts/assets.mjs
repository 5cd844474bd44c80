// Non-code imports, read the same way by the build and by the tests:
//   "file?raw"          the file's text
//   "file.ts?commonjs"  the file's text, compiled to CommonJS
//   "file.hbs"          a precompiled, strict Handlebars template
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { transformSync } from "esbuild";
import Handlebars from "handlebars";

const ASSET = /(\?raw|\?commonjs|\.hbs)$/;

function assetModule(id) {
  const [path, query] = id.split("?");
  const text = readFileSync(path, "utf8");
  if (query === "raw") return `export default ${JSON.stringify(text)};`;
  if (query === "commonjs") {
    const { code } = transformSync(text, { loader: "ts", format: "cjs", target: "es2020" });
    return `export default ${JSON.stringify(code)};`;
  }
  const template = Handlebars.precompile(text, { strict: true, noEscape: true });
  return `import Handlebars from "handlebars/runtime.js"; export default Handlebars.template(${template});`;
}

export const esbuildAssets = {
  name: "assets",
  setup(build) {
    build.onResolve({ filter: ASSET }, ({ path, resolveDir }) => {
      const [file, query] = path.split("?");
      return { path: resolve(resolveDir, file), suffix: query ? `?${query}` : "", pluginData: "asset" };
    });
    build.onLoad({ filter: /./ }, ({ path, suffix, pluginData }) =>
      pluginData === "asset" ? { contents: assetModule(path + suffix), resolveDir: dirname(path) } : undefined,
    );
  },
};

export const viteAssets = {
  name: "assets",
  enforce: "pre",
  load: (id) => (ASSET.test(id) ? assetModule(id) : undefined),
};
