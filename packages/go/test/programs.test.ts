import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { applyStack, cli, FIXTURES, mustCli, mustRun, needs, scratchFolder, TERRAFORM } from "@gen-bindings/lab";
import { describe, expect, test } from "vitest";
import { go, nativeProject, synthesizedStack } from "../../lab/src/native";

const NATIVE = join(FIXTURES, "native");
const SCHEMA = join(NATIVE, "schema.json");
const read = (path: string) => readFileSync(join(NATIVE, path), "utf8");
const GENERATE = ["--schema", SCHEMA, "--language", "go"];

test("a program reads, changes and subclasses resources, and its mistakes are caught", async (context) => {
  needs(context, "go", "gofmt");
  const cwd = nativeProject({ "main.go": read("go/behaviour/main.go") });
  await mustCli(GENERATE, { cwd });
  expect(await mustRun("gofmt", ["-l", "generated"], { cwd })).toBe("");
  await go(cwd, "vet", "./...");
  expect((await go(cwd, "run", ".")).trimEnd().split("\n")).toEqual([
    "60 3",
    "renamed true acme_kiln",
    "true true",
    "kiln",
    "parameter id is required, but nil was provided",
    expect.stringMatching(
      /^parameter val must be one of the allowed types: .*\*bool \| cdktf.IResolvable.* \(a string\)$/,
    ),
    expect.stringMatching(/^parameter value must be one of the allowed types: .*\*\[\]\*kiln.KilnShelf/),
    expect.stringContaining("Name is required"),
  ]);
  expect(synthesizedStack(cwd)).toEqual(JSON.parse(read("behaviour.json")));
});

test("the tag no_runtime_type_checking turns the checks off", async (context) => {
  needs(context, "go");
  // It calls the support package alone, so that the runtime need not be compiled again with the tag.
  const program = `package main

import ("fmt"; "example.com/app/generated/example/acme/internal/binding")

func main() {
	defer func() { fmt.Print(recover()) }()
	binding.Require("a", nil)
	binding.Number.Check("b", "text")
}`;
  const cwd = nativeProject({ "generated/example/acme/probe/main.go": program });
  await mustCli(GENERATE, { cwd });
  rmSync(join(cwd, "generated", "example", "acme", "internal", "binding", "bases.go"));
  const probe = (...flags: string[]) => go(cwd, "run", ...flags, "./generated/example/acme/probe");
  expect(await probe()).toBe("parameter a is required, but nil was provided");
  expect(await probe("-tags", "no_runtime_type_checking")).toBe("<nil>");
});

test("Terraform applies a stack of random, tls and null", async (context) => {
  needs(context, "go", TERRAFORM);
  const cwd = nativeProject({ "main.go": read("go/apply/main.go") });
  const providers = ["random", "tls", "null"].flatMap((name) => ["--provider", `hashicorp/${name}`]);
  await mustCli([...providers, "--language", "go"], { cwd });
  await go(cwd, "run", ".");
  expect(await applyStack(join(cwd, "cdktf.out", "stacks", "example"))).toEqual({
    common_name: expect.stringMatching(/^[a-z]{7}$/),
    pem: expect.stringContaining("BEGIN CERTIFICATE"),
  });
});

describe("places", () => {
  async function importLine(cwd: string, flags: string[], input?: string) {
    return JSON.parse(await mustCli([...flags, "--json"], { cwd, input })).bindings[0].import;
  }

  test.each([
    ["Example/acme", "Example/acme"],
    ["registry.terraform.io/example/acme", "example/acme"],
    ["other-name=example/acme", "other_name"],
    ["google-beta", "google_beta"],
    ["hashicorp/http", "hashicorp/http"],
    ["example/go", "example/go_"],
  ])("%s lies in generated/%s", async (provider, folder) => {
    const source = provider.replace(/.*=/, "").toLowerCase().split("/").slice(-2);
    const schema = read("schema.json").replace("example/acme", ["hashicorp", ...source].slice(-2).join("/"));
    const cwd = nativeProject();
    const line = await importLine(cwd, ["--schema", "-", "--provider", provider, "--language", "go"], schema);
    expect(line).toBe(`import "example.com/app/generated/${folder}/provider"`);
    expect(existsSync(join(cwd, "generated", folder, "provider", "bindings.go"))).toBe(true);
  });

  test("a provider that cdktf.json gives as an object has no namespace folder", async (context) => {
    needs(context, TERRAFORM);
    const terraformProviders = [{ name: "null", source: "hashicorp/null" }];
    const cwd = nativeProject({ "cdktf.json": { language: "go", codeMakerOutput: "gen", terraformProviders } });
    expect(await importLine(cwd, [])).toBe('import "example.com/app/gen/null/provider"');
  });

  test.each([
    "module example.com/outer/v2",
    '// module wrong\r\nmodule "example.com/outer/v2" // note\r\n',
    "\ufeffmodule (\n\texample.com/outer/v2\n)\n",
    "go 1.23\nrequire module.example/x v1.0.0\nrequire (\n\tmodule.example/y v1.0.0\n)\nmodule example.com/outer/v2",
  ])("the path comes from the nearest go.mod: %j", async (text) => {
    const cwd = scratchFolder({ "go.mod": "module example.com/far", "outer/go.mod": text });
    const line = await importLine(cwd, [...GENERATE, "--out", "outer/infra/gen"]);
    expect(line).toBe('import "example.com/outer/v2/infra/gen/example/acme/provider"');
  });

  test.each([
    [{}, "generated", "go mod init"],
    [{ "go.mod": "go 1.23\n" }, "generated", "names no module"],
    [{ "go.mod": "module example.com/app\n" }, "my bindings", "Go cannot import"],
  ])("%j with --out %s is refused", async (files, out, words) => {
    const cwd = scratchFolder(files);
    expect(await cli([...GENERATE, "--out", out], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(words),
    });
    expect(existsSync(join(cwd, out))).toBe(false);
  });
});
