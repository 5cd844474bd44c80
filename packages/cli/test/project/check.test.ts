import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { cli, mustCli, scratchFolder, writeTree } from "@gen-bindings/lab";
import { expect, test } from "vitest";
import { acmeSchema, fileStamps, readJson, UPCLOUD } from "./helpers";

const ACME = ".gen/providers/acme";
const MANIFEST = ".gen/.gen-bindings/manifest.json";

async function generated() {
  const cwd = scratchFolder({ "schema.json": acmeSchema("acme_one", "acme_two") });
  await mustCli(["--schema", "schema.json"], { cwd });
  return cwd;
}

async function check(cwd: string, flags = ["--schema", "schema.json"]) {
  const stamps = fileStamps(cwd);
  const { status, stdout } = await cli([...flags, "--check", "--json"], { cwd });
  expect(fileStamps(cwd)).toEqual(stamps);
  return { status, ...JSON.parse(stdout) };
}

test("names changed, missing and left-over files", async () => {
  const cwd = await generated();
  appendFileSync(join(cwd, ACME, "one/index.ts"), "// edited\n");
  rmSync(join(cwd, ACME, "provider/index.ts"));
  writeTree(cwd, { [`${ACME}/old/index.ts`]: "" });
  expect(await check(cwd)).toMatchObject({
    status: 100,
    upToDate: false,
    changed: [`${ACME}/one/index.ts`],
    missing: [`${ACME}/provider/index.ts`],
    leftOver: [`${ACME}/old/index.ts`],
  });
  const { stdout } = await cli(["--schema", "schema.json", "--check"], { cwd });
  expect(stdout).toContain(`left over  ${ACME}/old/index.ts\n3 files out of date.`);
});

test("finds the bindings of a resource that has gone, and passes after a run", async () => {
  const cwd = await generated();
  writeTree(cwd, { "schema.json": acmeSchema("acme_one") });
  expect(await check(cwd)).toMatchObject({ status: 100, leftOver: [`${ACME}/two/index.ts`] });
  await mustCli(["--schema", "schema.json"], { cwd });
  expect(await check(cwd)).toMatchObject({ status: 0, upToDate: true });
});

test("ignores a CRLF checkout, compilers' output and what lies beside the bindings", async () => {
  const cwd = scratchFolder({ "cdktf.json": { terraformProviders: ["upcloudltd/upcloud@5.9.0"] } });
  await mustCli(["--offline"], { cwd });
  for (const path of readdirSync(cwd, { recursive: true, encoding: "utf8" })) {
    const file = join(cwd, path);
    if (statSync(file).isFile()) writeFileSync(file, readFileSync(file, "utf8").replaceAll("\n", "\r\n"));
  }
  const compiled = ["index.js", "index.d.ts", "index.js.map", "server/index.js", "server/.DS_Store"];
  writeTree(cwd, Object.fromEntries(compiled.map((name) => [`.gen/providers/upcloud/${name}`, ""])));
  writeTree(cwd, { ".gen/modules/vpc.ts": "", ".gen/notes.md": "" });
  expect(await check(cwd, ["--offline"])).toMatchObject({ status: 0, upToDate: true });
  rmSync(join(cwd, "gen-bindings.lock.json"));
  expect(await check(cwd, ["--offline"])).toMatchObject({ status: 100, missing: ["gen-bindings.lock.json"] });
});

test("judges an archive by its content, since builds of Node.js pack differently", async () => {
  const cwd = scratchFolder({ "schema.json": acmeSchema("acme_one") });
  const flags = ["--schema", "schema.json", "--language", "python"];
  await mustCli(flags, { cwd });
  const path = readdirSync(cwd, { recursive: true, encoding: "utf8" }).find((name) => name.endsWith(".tgz")) as string;
  const repacked = gzipSync(gunzipSync(readFileSync(join(cwd, path))), { level: 1 });
  writeTree(cwd, { [path]: repacked, "imports/acme/__pycache__/one.pyc": "" });
  expect(await check(cwd, flags)).toMatchObject({ status: 0 });
  writeTree(cwd, { [path]: repacked.fill(0, 40, 80) });
  expect(await check(cwd, flags)).toMatchObject({ status: 100, changed: [path] });
});

test("finds a manifest that a killed run left, or that is lost", async () => {
  const cwd = await generated();
  const manifest = readJson(cwd, MANIFEST);
  manifest.units[0].complete = false;
  writeTree(cwd, { [MANIFEST]: manifest });
  expect(await check(cwd)).toMatchObject({ status: 100, changed: [MANIFEST] });
  rmSync(join(cwd, MANIFEST));
  expect(await check(cwd)).toMatchObject({ status: 100, missing: [MANIFEST], leftOver: [] });
});

test("does not make the output folder", async () => {
  const cwd = scratchFolder({ "schema.json": acmeSchema("acme_one") });
  expect((await check(cwd)).missing).toContain(`${ACME}/one/index.ts`);
  expect(existsSync(join(cwd, ".gen"))).toBe(false);
});

test("never compares a snapshot's output with a real schema's", async () => {
  const snapshot = ["--provider", "upcloudltd/upcloud@5.9.0", "--offline"];
  const real = [...snapshot, "--schema", UPCLOUD("5.9.0")];
  for (const [made, checked] of [
    [snapshot, real],
    [real, snapshot],
  ] as const) {
    const cwd = scratchFolder();
    await mustCli(made, { cwd });
    expect(await check(cwd, checked)).toMatchObject({ status: 1, error: { code: "snapshot-mismatch" } });
  }
});
