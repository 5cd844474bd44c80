import { cpSync, existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { CLI, cli, generateWithPeer, mustCli, run, scratchFolder, writeTree } from "@gen-bindings/lab";
import { describe, expect, test } from "vitest";
import { listFiles, readManifest } from "../src";

function schemaOf(names, field = "size", provider = "shop") {
  const block = { attributes: { [field]: { type: "number", optional: true } } };
  const resources = Object.fromEntries(names.map((name) => [`${provider}_${name}`, { block }]));
  const schemas = {
    [`registry.terraform.io/acme/${provider}`]: { provider: { block: {} }, resource_schemas: resources },
  };
  return join(scratchFolder({ "schema.json": { format_version: "1.0", provider_schemas: schemas } }), "schema.json");
}

const argumentsFor = (schema, out) => ["--schema", schema, "--out", out];
const contentsOf = (out) =>
  Object.fromEntries([...listFiles(out, "")].map((path) => [path, readFileSync(join(out, path), "utf8")]));
const stampsOf = (out) => [...listFiles(out, "")].map((path) => [path, statSync(join(out, path)).mtimeMs]);

async function generated(schema) {
  const out = scratchFolder();
  await mustCli(argumentsFor(schema, out));
  return out;
}

const OLD = schemaOf(["cart", "till"]);
const NEW = schemaOf(["cart", "shelf"], "width");
// Enough files for the second thread to write some.
const MANY = schemaOf(Array.from({ length: 400 }, (_, index) => `item${index}`));

test("a second run touches nothing, even after a checkout with CRLF", async () => {
  const out = await generated(OLD);
  const cart = "providers/shop/cart/index.ts";
  writeTree(out, { [cart]: contentsOf(out)[cart].replaceAll("\n", "\r\n") });
  const before = stampsOf(out);
  expect(await mustCli(argumentsFor(OLD, out))).toContain("All files are up to date.");
  expect(stampsOf(out)).toEqual(before);
});

test("our stale files go, while other people's files and other providers stay", async () => {
  const out = await generated(OLD);
  await mustCli(argumentsFor(schemaOf(["van"], "size", "fleet"), out));
  const theirs = {
    "providers/shop/till/notes.md": "mine",
    "providers/shop/extra.ts": "mine",
    "modules/vpc.ts": "mine",
  };
  writeTree(out, theirs);
  const untouched = stampsOf(out).filter(([path]) => /_support|fleet/.test(path));
  await mustCli(argumentsFor(NEW, out));
  expect(contentsOf(out)).toMatchObject(theirs);
  expect(existsSync(join(out, "providers/shop/till/index.ts"))).toBe(false);
  expect(stampsOf(out)).toEqual(expect.arrayContaining(untouched));
});

test("a stale file that was edited stays, with a warning", async () => {
  const out = await generated(OLD);
  writeTree(out, { "providers/shop/till/index.ts": "mine" });
  expect((await cli(argumentsFor(NEW, out))).stderr).toContain("till/index.ts is no longer generated");
  expect(contentsOf(out)["providers/shop/till/index.ts"]).toBe("mine");
});

test("someone else's file in our place stops the run before any change", async () => {
  const out = await generated(OLD);
  writeTree(out, { "providers/shop/shelf/index.ts": "mine" });
  const before = contentsOf(out);
  expect(await cli(argumentsFor(NEW, out))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("shelf/index.ts is in the way"),
  });
  expect(contentsOf(out)).toEqual(before);
});

test("output of `cdktf get`, and ours without its manifest, is taken over", async () => {
  const expected = contentsOf(await generated(NEW));
  const [peers, orphaned] = [scratchFolder(), await generated(OLD)];
  await generateWithPeer("cdktf", OLD, peers);
  rmSync(join(orphaned, ".gen-bindings"), { recursive: true });
  for (const out of [peers, orphaned]) {
    await mustCli(argumentsFor(NEW, out));
    expect(contentsOf(out)).toEqual(expected);
  }
});

test("compiled code that would shadow a changed file gets a warning", async () => {
  const out = await generated(OLD);
  writeTree(out, { "providers/shop/cart/index.js": "", "providers/shop/provider/index.js": "" });
  expect((await cli(argumentsFor(NEW, out))).stderr).toMatch(/cart\/index\.js was compiled from older bindings/);
});

describe("the manifest", () => {
  const unit = {
    name: "shop",
    source: "acme/shop",
    address: "registry.terraform.io/acme/shop",
    origin: "file",
    language: "typescript",
    runtime: "cdktf",
    options: {},
    complete: true,
  };
  const withManifest = (formatVersion, files) =>
    scratchFolder({
      "out/.gen-bindings/manifest.json": { formatVersion, units: [{ ...unit, files }] },
      "out/old.ts": "abc",
      "victim.ts": "abc",
    });
  const CRC_OF_ABC = 0x352441c2;

  test("of format 1 opens", async () => {
    const cwd = withManifest(1, { "old.ts": CRC_OF_ABC });
    await mustCli(argumentsFor(OLD, "out"), { cwd });
    expect(existsSync(join(cwd, "out/old.ts"))).toBe(false);
  });

  test.each([
    [2, {}, "from a newer release"],
    [1, { "../victim.ts": CRC_OF_ABC }, "outside the output folder"],
  ])("of format %i with %j is refused", async (format, files, message) => {
    const cwd = withManifest(format, files);
    const before = contentsOf(cwd);
    expect(await cli(argumentsFor(OLD, "out"), { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
    expect(contentsOf(cwd)).toEqual(before);
  });
});

test("a bad schema leaves the old output whole", async () => {
  const out = await generated(OLD);
  const before = contentsOf(out);
  const { status, stderr } = await cli(argumentsFor("-", out), { input: readFileSync(NEW, "utf8").slice(0, -3) });
  expect([status, stderr.trimEnd().split("\n").length]).toEqual([1, 2]);
  expect(contentsOf(out)).toEqual(before);
});

test.each([NEW, MANY])("a disk that takes no more leaves the old output whole (%#)", async (schema) => {
  const out = await generated(OLD);
  const before = contentsOf(out);
  const limited = ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, CLI, ...argumentsFor(schema, out)];
  expect(await run("sh", limited)).toMatchObject({ status: 1, stderr: expect.stringContaining("EFBIG") });
  expect(contentsOf(out)).toEqual(before);
});

test("after a kill at any step, the output is old, new or visibly unfinished, and the next run mends it", async () => {
  const original = await generated(OLD);
  writeTree(original, { "providers/shop/till/notes.md": "mine" });
  const bindingsOf = (out) =>
    JSON.stringify(
      Object.entries(contentsOf(out))
        .filter(([path]) => path.startsWith("providers/"))
        .sort(),
    );
  const copy = () => {
    const out = scratchFolder();
    cpSync(original, out, { recursive: true });
    return out;
  };
  const updated = copy();
  await mustCli(argumentsFor(NEW, updated));
  const killer = `const fs = require("fs"), rename = fs.renameSync;
    let left = Number(process.env.RENAMES);
    fs.renameSync = (...args) => (left-- === 0 ? process.kill(process.pid, "SIGKILL") : rename(...args));`;
  const preload = join(scratchFolder({ "killer.js": killer }), "killer.js");
  let unfinished = 0;
  for (let renames = 0; ; renames++) {
    const out = copy();
    const { status } = await run(process.execPath, ["-r", preload, CLI, ...argumentsFor(NEW, out)], {
      env: { RENAMES: `${renames}` },
    });
    if (status === 0) break;
    if (![original, updated].map(bindingsOf).includes(bindingsOf(out))) {
      unfinished++;
      expect([readManifest(out)[0].complete, existsSync(join(out, "providers/shop/_support/index.ts"))]).toEqual([
        false,
        false,
      ]);
    }
    await mustCli(argumentsFor(NEW, out));
    expect(bindingsOf(out)).toBe(bindingsOf(updated));
    expect(readManifest(out)).toEqual(readManifest(updated));
  }
  expect(unfinished).toBeGreaterThan(2);
});

test("runs at once leave the whole output of one of them", async () => {
  const schemas = [MANY, OLD, MANY, NEW];
  const out = scratchFolder();
  await Promise.all(schemas.map((schema) => mustCli(argumentsFor(schema, out))));
  const bindingsOf = (folder) =>
    Object.entries(contentsOf(folder))
      .filter(([path]) => !path.includes("replaced"))
      .sort();
  expect((await Promise.all([MANY, OLD, NEW].map(generated))).map(bindingsOf)).toContainEqual(bindingsOf(out));
});

test("folders are unique ignoring case, and legal on Windows", async () => {
  const out = await generated(schemaOf(["Cart", "cart", "aux", "com1", "x".repeat(400)]));
  const folders = [...listFiles(out, "providers/shop")]
    .filter((path) => /^providers\/shop\/[^_].*\/index/.test(path))
    .map((path) => path.split("/")[2]);
  expect(folders.sort()).toEqual([
    "aux-resource",
    "cart",
    "cart-a",
    "com1-resource",
    "provider",
    expect.stringMatching(/^x{247}\w{8}$/),
  ]);
});
