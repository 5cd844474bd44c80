// Builds the file that action.yml runs. The same source and lock file give the same bytes.
//   node scripts/bundle-action.mjs [FOLDER]   writes it, by default into packages/action/bundle
//   node scripts/bundle-action.mjs --check    fails if the committed one differs
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { esbuildAssets } from "./assets.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const { values, positionals } = parseArgs({ options: { check: { type: "boolean" } }, allowPositionals: true });
const folder = resolve(positionals[0] ?? join(root, "packages", "action", "bundle"));

function licenseOf(place) {
  const { name, version, license } = JSON.parse(readFileSync(join(place, "package.json"), "utf8"));
  const file = readdirSync(place)
    .sort()
    .find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(place, file), "utf8").replaceAll("\r\n", "\n").trim() : "";
  return `${name} ${version} (${license})\n\n${text}\n`;
}

const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  entryPoints: ["packages/action/src/main.ts"],
  bundle: true,
  platform: "node",
  target: "node24",
  // Only `diff --project` and `migrate` load it, and the Action runs neither.
  external: ["ts-morph"],
  // Not the names: esbuild picks short ones by the frequency of letters, so each change would touch every line.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 400,
  legalComments: "none",
  plugins: [esbuildAssets],
  metafile: true,
  write: false,
  logLevel: "warning",
});
const [{ inputs }] = Object.values(metafile.outputs);
const places = Object.keys(inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
const licenses = [...new Set(places)].map((place) => licenseOf(join(root, place))).sort();
const files = { "index.cjs": outputFiles[0].text, "licenses.txt": licenses.join("\n---\n\n") };

for (const [name, text] of Object.entries(files)) {
  const file = join(folder, name);
  if (!values.check) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, text);
  } else if (!existsSync(file) || readFileSync(file, "utf8") !== text) {
    console.error(`${file} is stale. Run \`pnpm run bundle-action\` and commit the result.`);
    process.exitCode = 1;
  }
}
