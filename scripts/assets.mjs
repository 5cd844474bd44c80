// Non-code imports, read the same way by the build and by the tests:
//   "file?raw"          the file's text
//   "file.ts?commonjs"  the file's text, compiled to CommonJS
//   "file.ts?folder"    each TypeScript file in that file's folder, by name, as it is and compiled to CommonJS
//   "file.hbs"          a precompiled, strict Handlebars template
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { transformSync } from "esbuild";
import Handlebars from "handlebars";

const ASSET = /(\?raw|\?commonjs|\?folder|\.hbs)$/;

function toCommonJs(text) {
  return transformSync(text, { loader: "ts", format: "cjs", target: "es2020" }).code;
}

function sourcesIn(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".ts"));
  return files.sort().map((file) => {
    const source = readFileSync(join(folder, file), "utf8");
    return { name: basename(file, ".ts"), source, commonJs: toCommonJs(source) };
  });
}

function assetModule(id) {
  const [path, query] = id.split("?");
  const text = readFileSync(path, "utf8");
  if (query === "raw") return `export default ${JSON.stringify(text)};`;
  if (query === "commonjs") return `export default ${JSON.stringify(toCommonJs(text))};`;
  if (query === "folder") return `export default ${JSON.stringify(sourcesIn(dirname(path)))};`;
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
