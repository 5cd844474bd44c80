// Non-code imports, read the same way by the build and by the tests:
//   "file?raw"          the file's text
//   "file.ts?commonjs"  the file's text, compiled to CommonJS
//   "file.ts?folder"    the TypeScript in that file's folder as one module with that file's exports, also as CommonJS
//   "file.hbs"          a precompiled, strict Handlebars template
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { transformSync } from "esbuild";
import Handlebars from "handlebars";

const ASSET = /(\?raw|\?commonjs|\?folder|\.hbs)$/;

function toCommonJs(text) {
  return transformSync(text, { loader: "ts", format: "cjs", target: "es2020" }).code;
}

/** The files may import only each other and whole packages, and no two may declare one name. */
function joinedFolder(index) {
  const names = readdirSync(dirname(index)).filter((name) => name.endsWith(".ts") && name !== basename(index));
  const texts = names.sort().map((name) => readFileSync(join(dirname(index), name), "utf8"));
  const imports = [...new Set(texts.flatMap((text) => text.match(/^import (?:type )?\* as .*$/gm) ?? []))];
  const needed = imports.filter((line) => !line.includes(" type ") || !imports.includes(line.replace(" type ", " ")));
  const bodies = texts.map((text) =>
    text
      .replace(/^import [^;]*;\n/gm, "")
      .replace(/^export /gm, "")
      .trim(),
  );
  const exported = readFileSync(index, "utf8").replace(/ from "\.\/[\w-]+"/g, "");
  const source = [needed.join("\n"), ...bodies, exported].join("\n\n");
  return { source, commonJs: toCommonJs(source) };
}

function assetModule(id) {
  const [path, query] = id.split("?");
  const text = readFileSync(path, "utf8");
  if (query === "raw") return `export default ${JSON.stringify(text)};`;
  if (query === "commonjs") return `export default ${JSON.stringify(toCommonJs(text))};`;
  if (query === "folder") return `export default ${JSON.stringify(joinedFolder(path))};`;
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
