import { readFileSync, renameSync, symlinkSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { LAB_MODULES, mustRun, needs, writeTree } from "@gen-bindings/lab";
import { diff, migrate } from "@gen-bindings/library";
import { beforeAll, describe, expect, test } from "vitest";
import { blocksAsLists, compile, install, project, read, saved, synthesize, UPCLOUD } from "./projects";
import { ACME, block, computed, one, optional, schema, thing } from "./schemas";

const comments = (text: string) => text.match(/\/\/.*|\/\*.*?\*\//g);

describe.each([
  { fixture: "upcloud", sides: () => UPCLOUD, blocks: ["custom_plan", "backup_rule", "import"] },
  { fixture: "renames", sides: saved, blocks: ["rule", "disk", "part"] },
])("the program $fixture", ({ fixture, sides: makeSides, blocks }) => {
  let folder: string;
  let options: any;
  let original: string;
  let before: object;
  let patchOnOld: string;
  let result: Awaited<ReturnType<typeof migrate>>;

  beforeAll(async () => {
    folder = project(fixture);
    options = { ...makeSides(), project: folder };
    original = read(folder);
    await install(folder, options.old);
    expect(await compile(folder)).toBe("");
    before = await synthesize(folder);
    patchOnOld = (await migrate(options)).patch;
    expect(read(folder)).toBe(original);
    await install(folder, options.new);
    expect(await compile(folder)).not.toBe("");
    result = await migrate({ ...options, write: true });
  });

  test("compiles once it is migrated, and synthesizes the same", async () => {
    expect(result.manual).toEqual([]);
    expect(await compile(folder)).toBe("");
    expect(blocksAsLists(await synthesize(folder), blocks)).toEqual(blocksAsLists(before, blocks));
  });

  test("gets the same patch whichever bindings are on disk", () => {
    expect(result.patch).toBe(patchOnOld);
  });

  test("keeps its comments", () => {
    expect(comments(read(folder))).toEqual(comments(original));
  });

  test("is left alone by a second run", async () => {
    expect(await migrate(options)).toEqual({ files: [], patch: "", manual: [] });
  });

  test("is not mended twice when a new line needs mending", async () => {
    const line =
      fixture === "upcloud"
        ? 'new KubernetesNodeGroup(stack, "late", { ...base, customPlan: small });'
        : 'new Server(stack, "late", { disk: {} });';
    writeTree(folder, { "main.ts": `${read(folder)}${line}\n` });
    const { patch } = await migrate(options);
    expect(patch.match(/^-(?!--).*/gm)).toEqual([`-${line}`]);
  });
});

test("what cannot be mended safely is listed with its line, and stays", async () => {
  const folder = project("by-hand");
  await install(folder, ACME.new);
  const { manual, patch } = await migrate({ ...saved(), project: folder });
  const marked = read(folder)
    .split("\n")
    .flatMap((line, index) => (/. \/\/ (.*)/.test(line) ? [`${index + 1} ${line.split(" // ")[1]}`] : []));
  expect(manual.map(({ line, path }) => `${line} ${path ?? "the compiler"}`)).toEqual(marked);
  expect(patch).toBe("");
});

const START = `import { Thing } from "./.gen/providers/acme/thing";\ndeclare const scope: never;\n`;
const toList = () =>
  saved({ old: thing({ plan: one({ size: optional() }) }), new: thing({ plan: block("list", { size: optional() }) }) });

async function mended(code: string, sides = toList(), options = {}) {
  const folder = project({ "main.ts": START + code }, options);
  await install(folder, sides.old);
  const { manual } = await migrate({ ...sides, project: folder, write: true });
  expect(manual).toEqual([]);
  return read(folder).slice(read(folder).indexOf("never;\n") + 7);
}

test("a list of one loses its brackets and one level of indentation", async () => {
  const { old, new: next } = toList();
  const code = 'new Thing(scope, "a", {\n  plan: [\n    {\n      size: "s",\n    },\n  ],\n});\n';
  expect(await mended(code, { old: next, new: old })).toBe(
    'new Thing(scope, "a", {\n  plan: {\n    size: "s",\n  },\n});\n',
  );
});

test("without strictNullChecks any variable may be missing", async () => {
  const code = 'export const make = (plan: { size: string }) => new Thing(scope, "a", { plan });';
  expect(await mended(code, toList(), { strict: false })).toContain("{ plan: plan && [plan] }");
});

test("a line without a semicolon does not come to call the next", async () => {
  const code = 'const thing = new Thing(scope, "a")\nthing.planInput?.size?.trim()\n';
  expect(await mended(code)).toContain('"a")\n;(thing.planInput as ThingPlan[] | undefined)?.[0]?.size');
});

test("names that pass from one field to the next are left to the user", async () => {
  const fields = (...names: string[]) => thing(Object.fromEntries(names.map((name) => [name, optional()])));
  const sides = saved({ old: fields("a1_b", "a1b"), new: fields("a1_b", "a1b", "a_1b") });
  const folder = project({ "main.ts": `${START}new Thing(scope, "a", {\n  a1B: "x",\n});` });
  const { findings } = await diff({ ...sides, overrides: [] });
  expect(findings.filter(({ rule }) => rule === "member-renamed")).not.toEqual([]);
  const swapped = { ...sides, new: join(folder, ".gen") };
  const overrides = [
    { path: "acme_thing.a1_b", name: "a1B" },
    { path: "acme_thing.a1b", name: "a1BA" },
  ];
  await install(folder, sides.old, { overrides });
  expect(await migrate({ ...swapped, overrides: [], project: folder })).toMatchObject({
    patch: "",
    manual: [{ path: "acme_thing.a1b" }],
  });
});

test("a byte order mark and CRLF stay, and git takes the patch", async (context) => {
  needs(context, "git");
  const text = `\uFEFF${START}new Thing(scope, "é", { plan: {} });`.replaceAll("\n", "\r\n");
  const [folder, sides] = [project({ "main.ts": text }), toList()];
  await install(folder, sides.old);
  const { patch, files } = await migrate({ ...sides, project: folder });
  await mustRun("git", ["apply"], { cwd: folder, input: patch.replaceAll(files[0] as string, "main.ts") });
  expect(read(folder)).toBe(text.replace("{} }", "[{}] }"));
});

test("a file that is not UTF-8 is refused, and nothing is written", async () => {
  const latin = Buffer.from(`${START}new Thing(scope, "é", { plan: {} });`, "latin1");
  const sound = `${START}new Thing(scope, "a", { plan: {} });`;
  const [folder, sides] = [project({ "a.ts": sound, "main.ts": latin }), toList()];
  await install(folder, sides.old);
  await expect(migrate({ ...sides, project: folder, write: true })).rejects.toThrow(/main.ts is not UTF-8/);
  expect([read(folder, "a.ts"), readFileSync(join(folder, "main.ts"))]).toEqual([sound, latin]);
});

test("bindings that are a linked package are found, from an ES module", async () => {
  const code = `import { thing } from "bindings";\nimport { make } from "./make.js";\nnew thing.Thing(null as never, "a", { plan: {} });\nexport const size = make().planInput?.size;`;
  const make = `import { Thing } from "bindings/thing/index.js";\nexport declare function make(): Thing;`;
  const unnamed = `import { make } from "./make.js";\nexport const size = make().planInput?.size;`;
  const folder = project(
    { "main.ts": code, "make.ts": make, "unnamed.ts": unnamed, "package.json": '{ "type": "module" }' },
    { module: "nodenext", types: [] },
  );
  const sides = toList();
  await install(folder, sides.new, { language: "javascript" });
  unlinkSync(join(folder, "node_modules"));
  writeTree(folder, { "node_modules/.store/node_modules/.keep": "" });
  renameSync(join(folder, ".gen/providers/acme"), join(folder, "node_modules/.store/node_modules/bindings"));
  symlinkSync(join(folder, "node_modules/.store/node_modules/bindings"), join(folder, "node_modules/bindings"));
  for (const name of ["cdktf", "constructs"]) symlinkSync(join(LAB_MODULES, name), join(folder, "node_modules", name));
  expect((await migrate({ ...sides, project: folder, write: true })).manual).toEqual([]);
  expect(await compile(folder)).toBe("");
});

test("diff marks where a project touches each change", async () => {
  const folder = project("by-hand");
  await install(folder, ACME.new);
  const { findings } = await diff({ ...saved(), project: join(folder, "tsconfig.json") });
  const lines = (path: string) =>
    findings.find((finding) => finding.path === path)?.uses?.map(({ file, line }) => `${basename(file)}:${line}`);
  expect(lines("acme_server.gone")).toEqual(["main.ts:14"]);
  expect(lines("acme_server.rule")).toEqual(["main.ts:12", "main.ts:16", "main.ts:18"]);
  expect(lines("acme_pool.zone")).toEqual(["main.ts:22", "main.ts:23"]);
  expect(lines("acme_legacy")).toEqual(["main.ts:3", "main.ts:21"]);
  expect(lines("acme_server_link")).toEqual([]);
});

test("a field that became computed is touched where it is set, and not where it is read", async () => {
  const folder = project({
    "main.ts": `${START}const t = new Thing(scope, "a", { id: "x" });\nt.id.length;\nt.id = "y";`,
  });
  const sides = saved({ old: thing({ id: optional() }), new: thing({ id: computed() }) });
  await install(folder, sides.old);
  expect((await diff({ ...sides, project: folder })).findings).toMatchObject([{ uses: [{ line: 3 }, { line: 5 }] }]);
});

test("a project that cannot be read is an error with a remedy", async () => {
  const sides = saved({ old: schema({ acme_a: {} }), new: schema({ acme_b: {} }) });
  const folder = project({ "main.ts": "export {};", "broken.json": "{ nope" });
  await expect(migrate({ ...sides, project: join(folder, "none.json") })).rejects.toThrow(
    /none.json: there is no such file/,
  );
  await expect(migrate({ ...sides, project: join(folder, "broken.json") })).rejects.toMatchObject({
    code: "invalid-project",
  });
  await expect(migrate({ ...sides, project: folder })).rejects.toThrow(/import no bindings of acme/);
});
