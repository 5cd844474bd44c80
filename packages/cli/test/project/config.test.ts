import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { cli, LAB_MODULES, mustCli, ROOT, scratchFolder, writeTree } from "@gen-bindings/lab";
import { describe, expect, test } from "vitest";
import { loadConfig } from "../../../library/src/config";
import { acmeSchema, readJson } from "./helpers";

const Ajv = createRequire(join(LAB_MODULES, "index.js"))("ajv");
const fitsSchema = new Ajv({ strictTypes: false }).compile(readJson(ROOT, "schemas", "config.schema.json"));
const load = (name: string, content: object | string) => loadConfig(join(scratchFolder({ [name]: content }), name));

describe("cdktf.json", () => {
  test.each([
    ["random", "random", "random", undefined],
    ["random@~> 3.0", "random", "random", "~> 3.0"],
    ["hashicorp/random@*", "random", "hashicorp/random", undefined],
    ["hashicorp/random@ ~>3.0", "random", "hashicorp/random", "~>3.0"],
    ["UpCloudLtd/upcloud@>= 5.0, < 6.0", "upcloud", "UpCloudLtd/upcloud", ">= 5.0, < 6.0"],
    ["terraform.example.com/team/acme@1.2.0", "acme", "terraform.example.com/team/acme", "1.2.0"],
    [{ name: "other", source: "example/dns", version: "1.0.0" }, "other", "example/dns", "1.0.0"],
    [{ name: "dns", source: "example/dns", namespace: "example" }, "dns", "example/dns", undefined],
    [{ source: "example/dns", version: "*" }, "dns", "example/dns", undefined],
  ])("reads the provider %j", (written, name, source, constraint) => {
    expect(load("cdktf.json", { terraformProviders: [written] })?.providers).toMatchObject([
      { name, source, constraint },
    ]);
  });

  test("is read as Windows saves it", () => {
    expect(load("cdktf.json", '\uFEFF{\r\n"language": "go",\r\n"terraformProviders": ["tls"]\r\n}')).toMatchObject({
      languages: ["go"],
      app: { out: ".gen" },
    });
  });

  test("with no provider is no failure", async () => {
    const cwd = scratchFolder({ "cdktf.json": { terraformProviders: [] } });
    expect(await cli([], { cwd })).toMatchObject({ status: 0, stderr: expect.stringContaining("lists no provider") });
    expect(existsSync(join(cwd, ".gen"))).toBe(false);
  });
});

describe("gen-bindings.json", () => {
  test("with every key fits the JSON Schema", () => {
    const config = {
      $schema: "config.schema.json",
      formatVersion: 1,
      providers: ["a/b@1.0.0", { name: "c", source: "d/b", version: "~> 1.0" }],
      schema: "schema.json",
      language: ["python", "go"],
      runtime: "cdktn",
      out: "bindings",
      only: ["b_*"],
      overrides: [{ path: "b_x.y", shape: "single", name: "z", typeName: "Z" }],
      importExtension: "js",
      pulumiPluginVersion: "1.0.0",
    };
    expect(Object.keys(config)).toEqual(Object.keys(fitsSchema.schema.properties));
    expect(fitsSchema(config)).toBe(true);
    const { runtime, out, only, overrides, importExtension } = config;
    expect(load("gen-bindings.json", config)).toMatchObject({ runtime, out, only, overrides, importExtension });
  });

  test.each([
    [{ formatVersion: undefined }, 'has no "formatVersion"'],
    [{ formatVersion: 2 }, "from a newer release"],
    [{ formatVersion: "1" }, "formatVersion is no format's number"],
    [{ provider: [] }, 'unknown key "provider"'],
    [{ providers: "a/b" }, "providers is not a list"],
    [{ providers: [7] }, "providers[0] is not an object"],
    [{ providers: [{ source: "a/b", verison: "1" }] }, 'providers[0] has the unknown key "verison"'],
    [{ providers: [{ source: "a/b", version: 5.1 }] }, "providers[0].version is not a string"],
    [{ language: "rust" }, 'language is "rust"'],
    [{ language: [] }, "language is empty"],
    [{ out: "" }, "out is empty"],
    [{ overrides: [{ path: "a" }] }, "overrides[0] pins nothing"],
    [{ overrides: [{ shape: "list" }] }, 'overrides[0] has no "path"'],
    [{ overrides: [{ path: "a", shape: "tuple" }] }, 'overrides[0].shape is "tuple"'],
  ])("refuses %j, as the JSON Schema does", (fault, message) => {
    const config = { formatVersion: 1, ...fault };
    expect(() => load("gen-bindings.json", config)).toThrow(message);
    expect(fitsSchema(config)).toBe(false);
  });

  test.each([
    ['{\n"formatVersion": 1,\n}', "not valid JSON at line 3"],
    ["", "is empty"],
    ["[]", "is not an object"],
    ["{\n<<<<<<< HEAD\n}", "merge conflict"],
    ['{ "formatVersion": 1, "providers": ["a/b@latest"] }', "providers[0] is wrong"],
    ['{ "formatVersion": 1, "providers": ["a/b", "c/b"] }', "providers[1] is the second provider called b"],
  ])("refuses the text %j", (text, message) => {
    expect(() => load("gen-bindings.json", text)).toThrow(message);
  });
});

describe("a run in a project", () => {
  const project = () =>
    scratchFolder({
      "schema.json": acmeSchema("acme_one", "acme_two"),
      "cdktf.json": { codeMakerOutput: "lib/gen", terraformProviders: ["example/acme@1.0.0"] },
      "gen-bindings.json": {
        formatVersion: 1,
        schema: "schema.json",
        only: ["acme_one"],
        overrides: [{ path: "acme_one.rule", name: "firewall" }],
      },
      "src/main.ts": "",
    });

  test("joins both files, from a folder below them", async () => {
    const cwd = project();
    await mustCli([], { cwd: join(cwd, "src") });
    expect(readFileSync(join(cwd, "lib/gen/providers/acme/one/index.ts"), "utf8")).toContain("putFirewall(");
    expect(existsSync(join(cwd, "lib/gen/providers/acme/two"))).toBe(false);
    expect(readJson(cwd, "lib/gen/constraints.json")).toEqual({ cdktf: "0.21.0", providers: { acme: "1.0.0" } });
  });

  test("lets flags win", async () => {
    const cwd = project();
    await mustCli(["--only", "acme_*", "--out", "here"], { cwd: join(cwd, "src") });
    expect(existsSync(join(cwd, "src/here/providers/acme/two/index.ts"))).toBe(true);
    expect(existsSync(join(cwd, "src/here/constraints.json"))).toBe(false);
  });

  test("with --schema alone reads no config file", async () => {
    const cwd = project();
    await mustCli(["--schema", "schema.json"], { cwd });
    expect(existsSync(join(cwd, ".gen/providers/acme/two/index.ts"))).toBe(true);
  });

  test("does not look outside its repository", async () => {
    const cwd = join(project(), "src");
    mkdirSync(join(cwd, ".git"));
    expect(await cli([], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("No provider is given"),
    });
    await mustCli(["--config", "../gen-bindings.json"], { cwd });
  });

  test("removes the bindings of a provider that has left", async () => {
    const providers = ["upcloudltd/upcloud@5.9.0", "other=upcloudltd/upcloud@5.9.0"];
    const cwd = scratchFolder({
      "gen-bindings.json": { formatVersion: 1, providers },
      "schema.json": acmeSchema("acme_one"),
    });
    await mustCli(["--schema", "schema.json"], { cwd });
    await mustCli(["--offline"], { cwd });
    expect(readJson(cwd, ".gen/versions.json")).toEqual({ "registry.terraform.io/upcloudltd/upcloud": "5.9.0" });
    writeTree(cwd, { "gen-bindings.json": { formatVersion: 1, providers: providers.slice(0, 1) } });
    await mustCli(["--offline"], { cwd });
    expect(["acme", "other", "upcloud"].filter((name) => existsSync(join(cwd, ".gen/providers", name)))).toEqual([
      "upcloud",
    ]);
    expect(Object.keys(readJson(cwd, "gen-bindings.lock.json").providers)).toEqual(["upcloud"]);
  });

  test("names the version of the project's own command line in constraints.json", async () => {
    const cwd = project();
    writeTree(cwd, { "node_modules/cdktf-cli/package.json": { version: "0.20.12" } });
    await mustCli([], { cwd });
    expect(readJson(cwd, "lib/gen/constraints.json").cdktf).toBe("0.20.12");
  });
});
