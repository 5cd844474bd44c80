import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cli, mustCli, needs, scratchFolder, TERRAFORM, TOFU, writeTree } from "@gen-bindings/lab";
import { beforeEach, expect, test } from "vitest";
import { fileStamps, providerProgram, readJson, registry } from "./helpers";

beforeEach((context) => needs(context, TERRAFORM, TOFU));

const LOCK = "gen-bindings.lock.json";
const app = (provider = "example/acme@~> 1.0") => ({ "cdktf.json": { terraformProviders: [provider] } });
const generatedVersion = (cwd: string) => Object.values(readJson(cwd, ".gen/versions.json"))[0];
const terraformLock = (version: string) => `# This file is maintained automatically by "terraform init".
# provider "registry.terraform.io/example/acme" { version = "9.9.9" }\r
provider "registry.terraform.io/example/acme" {\r
  version     = "${version}"\r
  constraints = "~> 1.0"
  hashes = ["h1:a//b="]
}
`;

test("a version stays until --upgrade, or until the constraint leaves it out", async () => {
  const cwd = scratchFolder(app());
  const first = registry({ "1.0.0": "null" });
  await mustCli([], { cwd, env: first.env });
  expect(readJson(cwd, LOCK).providers.acme).toMatchObject({
    version: "1.0.0",
    schemaHash: expect.stringMatching(/^sha256:/),
  });
  expect(first.takeStarts()).toContain("providers");

  const stamps = fileStamps(cwd);
  await mustCli([], { cwd, env: first.env });
  expect(first.takeStarts()).toEqual([]);
  // Another machine, with an empty cache and newer releases.
  const { env } = registry({ "1.0.0": "null", "1.1.0": "time", "2.0.0": "null" });
  await mustCli([], { cwd, env });
  expect(fileStamps(cwd)).toEqual(stamps);

  const preview = await cli(["--upgrade", "--check"], { cwd, env });
  expect(preview).toMatchObject({ status: 100, stdout: expect.stringContaining(`changed    ${LOCK}`) });
  await mustCli(["--upgrade"], { cwd, env });
  expect([generatedVersion(cwd), readJson(cwd, LOCK).providers.acme.version]).toEqual(["1.1.0", "1.1.0"]);

  writeTree(cwd, app("example/acme@~> 2.0"));
  await mustCli([], { cwd, env });
  expect(readJson(cwd, LOCK).providers.acme.version).toBe("2.0.0");
});

test("--provider wins, and leaves the lock alone", async () => {
  const cwd = scratchFolder(app("example/acme@1.0.0"));
  const { env } = registry({ "1.0.0": "null", "1.1.0": "null" });
  await mustCli([], { cwd, env });
  const lock = readFileSync(join(cwd, LOCK), "utf8");
  await mustCli(["--provider", "example/acme"], { cwd, env });
  expect([generatedVersion(cwd), readFileSync(join(cwd, LOCK), "utf8")]).toEqual(["1.1.0", lock]);
  // So `cdktf get` does not take these bindings for those of cdktf.json.
  expect(readJson(cwd, ".gen/constraints.json").providers).toEqual({});
});

test.each([
  [".terraform.lock.hcl", terraformLock("1.0.0"), "1.0.0"],
  ["cdktf.out/stacks/dev/.terraform.lock.hcl", terraformLock("1.0.0"), "1.0.0"],
  [".gen/versions.json", '{ "registry.terraform.io/example/acme": "1.0.0" }', "1.0.0"],
  [".terraform.lock.hcl", terraformLock("0.9.0"), "1.1.0"],
])("the first run takes the version in %s if it fits", async (path, text, version) => {
  const cwd = scratchFolder({ ...app(), [path]: text });
  const { stderr } = await cli([], { cwd, env: registry({ "1.0.0": "null", "1.1.0": "null" }).env });
  expect(generatedVersion(cwd)).toBe(version);
  expect(stderr.includes(".terraform.lock.hcl has example/acme 0.9.0")).toBe(version === "1.1.0");
});

test("another schema under a locked version is refused, unless another program printed it", async () => {
  const cwd = scratchFolder(app());
  await mustCli([], { cwd, env: registry({ "1.0.0": "null" }).env });
  const stamps = fileStamps(cwd);
  const refused = await cli([], { cwd, env: registry({ "1.0.0": "time" }).env });
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("does not have the hash") });
  expect(fileStamps(cwd)).toEqual(stamps);
  const byTofu = await cli(["--binary", TOFU], { cwd, env: registry({ "1.0.0": "null" }).env });
  expect(byTofu).toMatchObject({ status: 0, stderr: expect.stringMatching(/OpenTofu \S+ gives another schema/) });
});

test("a locked snapshot starts no Terraform, and never stands in for a fetched schema", async () => {
  const cwd = scratchFolder(app("upcloudltd/upcloud@5.9.0"));
  const { env, takeStarts } = registry({});
  await mustCli([], { cwd, env });
  expect(takeStarts()).toEqual(["init"]);
  expect(await cli([], { cwd, env })).toMatchObject({ status: 0, stderr: expect.stringContaining("bundled snapshot") });
  expect(takeStarts()).toEqual([]);

  const lock = readJson(cwd, LOCK);
  Object.assign(lock.providers.upcloud, { readBy: "Terraform 1.15.5", schemaHash: "sha256:0" });
  writeTree(cwd, { [LOCK]: lock });
  expect(await cli(["--check"], { cwd, env })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("records a fetched schema"),
  });
});

test("a damaged lock is named, not replaced", async () => {
  const cwd = scratchFolder({
    ...app(),
    [LOCK]: { formatVersion: 1, providers: { acme: { source: "example/acme" } } },
  });
  expect(await cli([], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${LOCK}: providers.acme has no "version"`),
  });
});

test.each([TERRAFORM, TOFU])("--provider-binary reads each build anew, with no registry (%s)", async (binary) => {
  const cwd = scratchFolder(app());
  const { env } = registry({});
  const flags = ["--provider", "example/acme@1.2.0", "--binary", binary, "--json", "--provider-binary"];
  const resources = async (type: string) =>
    JSON.parse(await mustCli([...flags, providerProgram(type)], { cwd, env })).bindings[0];
  expect(await resources("null")).toMatchObject({ name: "acme", version: "1.2.0", resources: 1 });
  expect(await resources("time")).toMatchObject({ version: "1.2.0", resources: 4 });
});

test("--provider-binary stands in for the config file's provider, and locks nothing", async () => {
  const cwd = scratchFolder(app());
  await mustCli(["--provider-binary", providerProgram("null")], { cwd, env: registry({}).env });
  expect([generatedVersion(cwd), existsSync(join(cwd, LOCK))]).toEqual(["3.3.0", false]);
});

test.each([
  ["missing", "there is no such file"],
  ["cdktf.json", "it is not executable"],
  [".", "it is a folder"],
  ["/bin/true", "Cannot read a schema from /bin/true"],
])("--provider-binary %s is explained", async (path, message) => {
  const { status, stderr } = await cli(["--provider-binary", path], { cwd: scratchFolder(app()) });
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stderr).not.toContain("\x1b");
});
