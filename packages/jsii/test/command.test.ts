import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import {
  CLI,
  cli,
  LIBRARY,
  languageArguments,
  mustRun,
  PEER_LIBRARY,
  ROOT,
  run,
  scratchFolder,
  writeTree,
} from "@gen-bindings/lab";
import { expect, test, vi } from "vitest";

const block = { attributes: { name: { type: "string", optional: true, description: "What it is called." } } };
const schemaOf = (...types: string[]) => ({
  format_version: "1.0",
  provider_schemas: {
    "registry.terraform.io/example/acme": {
      provider: { block },
      resource_schemas: Object.fromEntries(types.map((type) => [type, { block }])),
    },
  },
});
const BOTH = ["--schema", "schema.json", "--language", "java", "--language", "csharp"];
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => /\.(java|cs|csproj|txt|tgz)$/.test(path));

test("a run with no toolchain takes over the peer's Java and C#, and --check then finds an edit", async () => {
  const cwd = scratchFolder({ "old.json": schemaOf("acme_disk", "acme_gone"), "schema.json": schemaOf("acme_disk") });
  const languages = {
    moduleKey: "acme",
    java: { outdir: ".", package: "imports.acme" },
    csharp: { outdir: ".gen", namespace: "acme" },
  };
  const peer = languageArguments(PEER_LIBRARY, join(cwd, "old.json"), "cdktf", scratchFolder(), languages);
  await mustRun(process.execPath, peer, { cwd });
  const staying = filesIn(cwd).filter((path) => !/gone|package-info|NamespaceDoc/i.test(path));
  const own = join("src", "main", "java", "imports", "acme", "Own.java");
  writeTree(cwd, { [own]: "class Own {}" });

  const temporary = scratchFolder();
  expect(await cli(BOTH, { cwd, env: { PATH: "", TMPDIR: temporary } })).toMatchObject({ status: 0 });
  expect(filesIn(cwd).sort()).toEqual([...staying, own].sort());
  expect(readdirSync(temporary)).toEqual([]);

  const tarball = join(cwd, ".gen", "acme", "acme-0.0.0.tgz");
  expect(await mustRun("tar", ["-tzf", tarball])).not.toContain(".d.ts");
  expect(await mustRun("tar", ["-xzOf", tarball])).not.toContain("What it is called");

  appendFileSync(join(cwd, ".gen/acme/acme/Disk/Disk.cs"), "// edited");
  const { status, stdout } = await cli([...BOTH, "--check", "--json"], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ changed: [".gen/acme/acme/Disk/Disk.cs"], missing: [], leftOver: [own] });
  expect(status).toBe(100);
});

test("a run that is stopped while pacmak prints leaves nothing behind", async () => {
  const [cwd, temporary] = [scratchFolder({ "schema.json": schemaOf("acme_disk") }), scratchFolder()];
  const child = spawn(process.execPath, [CLI, ...BOTH], {
    cwd,
    env: { ...process.env, TMPDIR: temporary },
    stdio: "ignore",
  });
  const ended = once(child, "exit");
  const hasStarted = () =>
    readdirSync(temporary).some((folder) => existsSync(join(temporary, folder, "acme", "driver.cjs")));
  await vi.waitUntil(hasStarted, { timeout: 120_000, interval: 10 });
  child.kill("SIGTERM");
  expect(await ended).toEqual([null, "SIGTERM"]);
  expect([readdirSync(cwd), readdirSync(temporary)]).toEqual([["schema.json"], []]);
});

test("a missing peer gets the command that installs it beside gen-bindings", async () => {
  const tools = scratchFolder({ "package.json": {}, "node_modules/cdktf/package.json": { version: "0.20.0" } });
  const installed = join(tools, "node_modules", "gen-bindings");
  mkdirSync(installed);
  for (const part of ["bin", "dist", "package.json"])
    cpSync(join(ROOT, part), join(installed, part), { recursive: true });
  for (const name of ["commander", "execa", "handlebars", "constructs", "jsii-rosetta"]) {
    symlinkSync(join(ROOT, "node_modules", name), join(tools, "node_modules", name), "junction");
  }
  const cwd = scratchFolder({ "schema.json": schemaOf("acme_disk") });
  const { status, stderr } = await run(process.execPath, [join(installed, "bin", "gen-bindings"), ...BOTH], {
    cwd,
    env: { NODE_PATH: undefined },
  });
  expect(stderr).toContain(`npm install --save-dev --prefix "${tools}" "jsii-pacmak@^1.143.0" "cdktf@^0.21.0"\n`);
  expect(status).toBe(1);
  expect(readdirSync(cwd)).toEqual(["schema.json"]);
});

test.each([
  [["--language", "java", "--out", "src/main/java"], "package name"],
  [["--language", "java", "--out", "com.class"], "package name"],
  [["package", "--language", "java", "--name", "java=a:<b>", "--package-version", "1.0.0"], "Maven package"],
  [["package", "--language", "csharp", "--name", "csharp=../Up", "--package-version", "1.0.0"], "NuGet package"],
])("%j is wrong usage", async (args, words) => {
  const cwd = scratchFolder({ "schema.json": schemaOf("acme_disk") });
  const { status, stderr } = await cli([...args, "--schema", "schema.json"], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
  expect(readdirSync(cwd)).toEqual(["schema.json"]);
});

test("the third argument of generateProviderBindingsFromSchema names each language's place", async () => {
  const cwd = scratchFolder({ "schema.json": schemaOf("acme_disk") });
  const call = (languages: object) =>
    run(process.execPath, languageArguments(LIBRARY, join(cwd, "schema.json"), "cdktn", "ts", languages), { cwd });
  const result = await call({
    python: { outdir: "py", moduleName: "outer.inner" },
    golang: { outdir: "go", moduleName: "example.com/app", packageName: "inner" },
    java: { outdir: "jvm", package: "outer.inner" },
    csharp: { outdir: "net", namespace: "Outer.Inner" },
  });
  expect(result).toMatchObject({ status: 0 });
  const read = (path: string) => readFileSync(join(cwd, path), "utf8");
  expect(read("ts/providers/acme/disk/index.ts")).toContain("cdktn");
  expect(read("py/outer/inner/disk.py")).toContain("class Disk(");
  expect(
    readdirSync(join(cwd, "go/inner/disk"))
      .map((file) => read(`go/inner/disk/${file}`))
      .join(),
  ).toContain('"example.com/app/inner/');
  expect(read("jvm/src/main/java/outer/inner/disk/Disk.java")).toContain("extends io.cdktn.cdktn.TerraformResource");
  expect(existsSync(join(cwd, "net/Outer.Inner/bindings-0.0.0.tgz"))).toBe(true);

  expect((await call({ java: { outdir: "jvm", package: "../up" } })).stderr).toContain("java.package cannot be");
  expect((await call({ entrypoint: "index.ts" })).stderr).toContain("providers/acme/index.ts");
});
