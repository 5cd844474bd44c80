import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { CLI, cli, mustCli, mustRun, scratchFolder, writeTree } from "@gen-bindings/lab";
import { diff } from "@gen-bindings/library";
import { expect, test } from "vitest";
import { install, project, read, saved, UPCLOUD } from "./projects";
import { ACME, block, one, optional, schema, thing } from "./schemas";

const [OLD, NEW] = ["5.9.0", "5.10.0"].map((version) => `upcloudltd/upcloud@${version}`) as [string, string];

test("generate over older output names what broke, and its commands work at that point", async () => {
  const main = `import { Storage } from "./my gen/providers/upcloud/storage";
new Storage(null as never, "a", { size: 1, title: "t", zone: "z", clone: { id: "i" } });\n`;
  const cwd = project({ "main.ts": main });
  const generate = (provider: string, ...more: string[]) =>
    mustCli(["--provider", provider, "--offline", "--out", "my gen", "--only", "upcloud_storage", ...more], { cwd });
  expect(await generate(OLD)).not.toContain("gen-bindings diff");
  const line = (await generate(NEW)).trimEnd().split("\n").at(-1) ?? "";
  expect(line).toMatch(
    /^upcloud 5.9.0 to 5.10.0 breaks upcloud_storage.backup_rule, upcloud_storage.clone, .* and 1 more\./,
  );

  const stamps = () =>
    readdirSync(join(cwd, "my gen"), { recursive: true, encoding: "utf8" })
      .filter((path) => /\.\w+$/.test(path))
      .map((path) => statSync(join(cwd, "my gen", path)).mtimeMs);
  const before = stamps();
  await generate(NEW, "--check");
  expect(await generate(NEW)).not.toContain("gen-bindings diff");
  expect(stamps()).toEqual(before);

  const [show, mend] = [...line.matchAll(/`gen-bindings (.*?)`/g)].map(
    ([, rest]) => `"${process.execPath}" "${CLI}" ${rest}`,
  );
  expect(await mustRun("sh", ["-c", show as string], { cwd })).toContain("[block-to-list] upcloud_storage.clone");
  expect(await mustRun("sh", ["-c", mend as string], { cwd })).toBe("Mended main.ts.\n");
  expect(read(cwd)).toContain('clone: [{ id: "i" }]');
});

test("a damaged record of the old bindings does not stop generate", async () => {
  const folder = scratchFolder();
  await install(folder, ACME.old);
  writeTree(folder, { ".gen/.gen-bindings/typescript-acme.outline.json": "{" });
  expect(await install(folder, ACME.new)).toMatchObject({
    upgrades: [],
    warnings: expect.arrayContaining([expect.stringContaining("Cannot tell")]),
  });
});

test("--fail-on exits 100", async () => {
  const minor = saved({ old: thing({}), new: thing({ size: optional() }) });
  const status = async (...args: string[]) =>
    (await cli(["diff", "--offline", ...args], { cwd: scratchFolder() })).status;
  expect(await status(OLD, NEW)).toBe(0);
  expect(await status(OLD, NEW, "--fail-on", "breaking")).toBe(100);
  expect(await status(minor.old, minor.new, "--fail-on", "breaking")).toBe(0);
  expect(await status(minor.old, minor.new, "--fail-on", "any")).toBe(100);
  expect(await status(minor.old, "missing.json")).toBe(2);
});

test("the overrides that diff prints make upcloud 5.10.0 a minor release", async () => {
  const overrides = (await diff(UPCLOUD)).findings.flatMap(({ override }) => override ?? []);
  const cwd = scratchFolder({ "gen-bindings.json": { formatVersion: 1, providers: [NEW], overrides } });
  expect(JSON.parse(await mustCli(["diff", OLD, NEW, "--offline", "--format", "json"], { cwd })).bump).toBe("minor");
  writeTree(cwd, {
    "gen-bindings.json": {
      formatVersion: 1,
      providers: [NEW],
      overrides: [{ path: "upcloud_storage.clones", shape: "single" }],
    },
  });
  await expect(diff({ ...UPCLOUD, config: join(cwd, "gen-bindings.json") })).rejects.toThrow(
    /"upcloud_storage.clones" matches nothing/,
  );
});

test("a folder brings its runtime, selection and overrides to the other side", async () => {
  const folder = scratchFolder();
  const old = schema({ acme_thing: { plan: block("list", {}), gone: optional() }, acme_other: { gone: optional() } });
  const next = schema({ acme_thing: { plan: block("list", {}) }, acme_other: {} });
  const overrides = [
    { path: "acme_thing.plan", shape: "single" },
    { path: "acme_thing.gone", name: "lost" },
  ];
  await install(folder, old, { runtime: "cdktn", only: ["acme_thing"], overrides });
  const warnings: string[] = [];
  const report = await diff({
    ...saved({ old, new: next }),
    old: join(folder, ".gen"),
    onWarning: (text) => warnings.push(text),
  });
  expect(report).toMatchObject({ runtime: "cdktn", findings: [{ rule: "field-removed", path: "acme_thing.gone" }] });
  expect(warnings).toEqual([expect.stringContaining('"acme_thing.gone" matches nothing in the new version')]);
});

test("--only narrows the report, and may name what only one side has", async () => {
  const paths = async (pattern: string) =>
    (await diff({ ...saved(), only: [pattern] })).findings.map(({ path }) => path);
  expect(await paths("acme_leg*")).toEqual(["acme_legacy"]);
  await expect(paths("acme_nothing")).rejects.toMatchObject({ code: "no-match" });
});

test("sides must have one provider in common, or be told which", async () => {
  const other = { "registry.terraform.io/example/other": Object.values(thing({}).provider_schemas)[0] };
  const both = (fields: object) => ({
    format_version: "1.0",
    provider_schemas: { ...thing(fields).provider_schemas, ...other },
  });
  const sides = saved({ old: both({ plan: one({}) }), new: both({}) });
  await expect(diff(sides)).rejects.toThrow("several providers: acme, other");
  expect((await diff({ ...sides, provider: "acme" })).bump).toBe("major");
  expect((await diff({ ...sides, provider: "other" })).bump).toBe("none");
  await expect(diff({ ...sides, new: UPCLOUD.new })).rejects.toThrow("No provider is on both sides");
  await expect(diff({ ...sides, new: scratchFolder() })).rejects.toThrow("did not generate the folder");
});
