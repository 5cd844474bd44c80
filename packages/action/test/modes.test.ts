import { appendFileSync, chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type FileTree,
  mustCli,
  mustRun,
  needs,
  PROVIDER_MIRROR,
  ROOT,
  run,
  scratchFolder,
  scratchProject,
  TERRAFORM,
  writeTree,
} from "@gen-bindings/lab";
import { describe, expect, test } from "vitest";
import { nextVersion } from "../src/comparison";
import { TOKENS } from "./github";
import { METADATA, NODE_24, schemaOf, UPGRADE, useRunner } from "./runner";

const runner = useRunner();
const IDENTITY = [
  "-c",
  "user.name=Test",
  "-c",
  "user.email=test@example.com",
  "-c",
  "commit.gpgSign=false",
  "-c",
  "tag.gpgSign=false",
];
const git = (cwd: string, ...parameters: string[]) => mustRun("git", [...IDENTITY, ...parameters], { cwd });
const upcloud = (version: string) => ({ formatVersion: 1, providers: [`upcloudltd/upcloud@${version}`] });
const OFFLINE = { offline: "true" };
const PINNED = { ...OFFLINE, provider: "upcloudltd/upcloud@5.10.0" };
const RELEASED = { bump: "major", "next-version": "15.0.0" };

async function commit(cwd: string, files: FileTree, ...tags: string[]) {
  writeTree(cwd, files);
  if (!existsSync(join(cwd, ".git"))) await git(cwd, "init", "-b", "main");
  await git(cwd, "add", "-A");
  await git(cwd, "commit", "--allow-empty", "-m", "Change");
  for (const tag of tags) await git(cwd, "tag", "-a", "-m", tag, tag);
  return cwd;
}

/** Released at 14.9.0 with only a lock file to say from what, and since moved on. */
async function taggedRepository() {
  const cwd = await commit(scratchFolder(), { ".gitignore": ".gen\n" }, "v9.10.0", "v14.8.0");
  writeTree(cwd, { "gen-bindings.json": upcloud("5.9.0") });
  await mustCli(["--offline"], { cwd });
  await commit(cwd, { "gen-bindings.json": upcloud("~> 5.0") }, "v14.9.0");
  return commit(cwd, { "gen-bindings.json": upcloud("5.10.0") }, "v15.0.0-beta.1", "v99", "docs/v20.0.0");
}

async function shallowClone(origin: string) {
  const cwd = scratchFolder();
  await git(cwd, "clone", "--depth=1", "--no-tags", `file://${origin}`, ".");
  return cwd;
}

test("the bundle runs on the Node.js that action.yml names, holds no ts-morph, and is checked for staleness", async () => {
  expect(`node${/\d+/.exec(await mustRun(NODE_24, ["--version"]))}`).toBe(METADATA.runs.using);
  expect(readFileSync(join(runner.bundle, "licenses.txt"), "utf8")).not.toContain("ts-morph");
  const check = () => run(process.execPath, [join(ROOT, "scripts", "bundle-action.mjs"), "--check", runner.bundle]);
  expect((await check()).status).toBe(0);
  appendFileSync(join(runner.bundle, "index.cjs"), "\n");
  expect(await check()).toMatchObject({ status: 1, stderr: expect.stringContaining("is stale") });
});

describe("the baseline", () => {
  test("of a tagged repository is its last release, not one on another branch", async () => {
    const cwd = await taggedRepository();
    await git(cwd, "checkout", "-b", "next");
    await commit(cwd, {}, "v30.0.0");
    await git(cwd, "checkout", "main");
    const { outputs, summary } = await runner.step(OFFLINE, { cwd });
    expect(outputs).toMatchObject(RELEASED);
    expect(summary).toContain("since `v14.9.0`");
  });

  test("of a shallow clone is fetched", async () => {
    const cwd = await shallowClone(await taggedRepository());
    expect((await runner.step(OFFLINE, { cwd })).outputs).toMatchObject(RELEASED);
    expect(await git(cwd, "tag")).toBe("");
  });

  test("that cannot be fetched is not taken for a first release", async () => {
    const cwd = await shallowClone(await taggedRepository());
    await git(cwd, "remote", "set-url", "origin", join(cwd, "gone"));
    const { outputs, warnings } = await runner.step(OFFLINE, { cwd });
    expect([outputs.bump, outputs["next-version"], warnings.join()]).toEqual([
      "unknown",
      "",
      expect.stringContaining("fetch-depth: 0"),
    ]);
    expect((await runner.step({ ...OFFLINE, "fail-on": "breaking" }, { cwd })).status).toBe(1);
    expect((await runner.step({ ...OFFLINE, mode: "package", "package-name": "upcloud" }, { cwd })).status).toBe(1);
  });

  test("is none before the first release", async () => {
    const origin = await commit(scratchFolder(), { "gen-bindings.json": upcloud("5.10.0") });
    for (const cwd of [await shallowClone(origin), origin]) {
      const { status, outputs } = await runner.step({ ...OFFLINE, "fail-on": "any" }, { cwd });
      expect({ status, ...outputs }).toMatchObject({
        status: 0,
        bump: "initial",
        "next-version": "1.0.0",
        "breaking-count": "0",
      });
    }
  });

  test("of a tag that is being released is the tag before", async () => {
    const cwd = await commit(await taggedRepository(), {}, "v15.0.0");
    expect((await runner.step(OFFLINE, { cwd })).outputs).toMatchObject({ bump: "none", "next-version": "15.0.0" });
    expect((await runner.step(OFFLINE, { cwd, env: { GITHUB_REF: "refs/tags/v15.0.0" } })).outputs).toMatchObject(
      RELEASED,
    );
  });

  const address = "registry.terraform.io/UpCloudLtd/upcloud";
  test.each<[string, object | string]>([
    [".gen/versions.json", { [address]: "5.9.0" }],
    ["package.json", { cdktf: { provider: { name: address, version: "5.9.0" } } }],
    ["src/version.json", { [address]: "5.9.0" }],
    ["cdktf.json", { terraformProviders: ["UpCloudLtd/upcloud@5.9.0"] }],
  ])("is read from the %s of a project in a subfolder", async (path, content) => {
    const cwd = await commit(scratchFolder(), { [`app/${path}`]: content }, "bindings/v14.9.0", "v1.0.0");
    const { outputs } = await runner.step(
      { ...PINNED, "working-directory": "app", "tag-prefix": "bindings/" },
      { cwd },
    );
    expect(outputs).toMatchObject({ ...RELEASED, "output-path": join(cwd, "app/.gen") });
  });

  test("is the committed bindings or schema file, which need no registry", async () => {
    const name = { type: "string", optional: true };
    for (const ignored of ["schema.json", ".gen"]) {
      const cwd = scratchFolder({ "schema.json": schemaOf({ acme_a: {} }), ".gitignore": ignored });
      await mustCli(["--schema", "schema.json"], { cwd });
      await commit(cwd, {}, "v1.4.2");
      writeTree(cwd, { "schema.json": schemaOf({ acme_a: { name } }) });
      const { outputs, status } = await runner.step({ schema: "schema.json", "fail-on": "breaking" }, { cwd });
      expect({ status, ...outputs }).toMatchObject({ status: 0, bump: "minor", "next-version": "1.5.0" });
      expect((await runner.step({ schema: "schema.json", "fail-on": "any" }, { cwd })).status).toBe(1);
    }
  });

  test("of a release that records nothing is unknown", async () => {
    const cwd = await commit(scratchFolder(), { "gen-bindings.lock.json": "{" }, "v3.0.0");
    const { outputs, warnings } = await runner.step(PINNED, { cwd });
    expect([outputs.bump, warnings.join()]).toEqual([
      "unknown",
      expect.stringMatching(/not valid JSON.*records no version of upcloud/),
    ]);
  });

  test("may be the folder that the step replaces", async () => {
    const cwd = scratchFolder();
    await mustCli(["--provider", "upcloudltd/upcloud@5.9.0", "--offline"], { cwd });
    expect((await runner.step({ ...UPGRADE, baseline: ".gen" }, { cwd })).outputs).toMatchObject(RELEASED);
  });

  test("in a provider's repository is the tag's release, and the build is packaged without seeing the token", async (context) => {
    needs(context, TERRAFORM);
    const mirrored = join(PROVIDER_MIRROR, "registry.terraform.io/hashicorp/null/3.3.0");
    const program = join(mirrored, readdirSync(mirrored)[0] as string, "terraform-provider-null_v3.3.0");
    const cwd = await commit(scratchFolder(), {}, "v3.3.0");
    writeTree(cwd, { build: `#!/bin/sh\nenv > '${cwd}/env'\nexec '${program}'\n` });
    chmodSync(join(cwd, "build"), 0o755);
    const inputs = {
      mode: "package",
      provider: "hashicorp/null@3.3.1",
      "provider-binary": "build",
      "package-name": "@example/null",
    };
    const { outputs } = await runner.step(inputs, { cwd });
    expect(outputs).toMatchObject({
      changed: "true",
      bump: "patch",
      "provider-version": "3.3.1",
      "output-path": join(cwd, "package"),
    });
    expect(JSON.parse(readFileSync(join(cwd, "package/package.json"), "utf8"))).toMatchObject({
      version: "3.3.1",
      repository: { url: `${runner.github.url}/example/bindings.git` },
    });
    expect(readFileSync(join(cwd, "env"), "utf8").includes(TOKENS.workflow)).toBe(false);
  });
});

test("check fails on stale bindings, after it has reported them", async () => {
  const cwd = scratchFolder();
  await mustCli(["--provider", "upcloudltd/upcloud@5.10.0", "--offline"], { cwd });
  expect(await runner.step({ ...UPGRADE, mode: "check" }, { cwd })).toMatchObject({
    status: 0,
    outputs: { changed: "false" },
  });
  appendFileSync(join(cwd, ".gen/providers/upcloud/index.ts"), "// edited\n");
  expect(await runner.step({ ...UPGRADE, mode: "check" }, { cwd })).toMatchObject({
    status: 1,
    outputs: { changed: "true" },
  });
  expect(runner.github.comments[0]?.body).toContain("changed: `.gen/providers/upcloud/index.ts`");
});

test("a label accepts a break, and the report stays", async () => {
  const inputs = { ...UPGRADE, "fail-on": "breaking", "accept-label": "major" };
  expect((await runner.step(inputs, { pullRequest: { labels: [{ name: "other" }] } })).status).toBe(1);
  expect(await runner.step(inputs, { pullRequest: { labels: [{ name: "major" }] } })).toMatchObject({
    status: 0,
    outputs: RELEASED,
  });
});

test("each of several providers is compared", async () => {
  const { outputs, summary } = await runner.step({
    ...UPGRADE,
    provider: "upcloudltd/upcloud@5.10.0\n\nold=upcloudltd/upcloud@5.9.0",
    baseline: "upcloudltd/upcloud@5.9.0",
  });
  expect(outputs).toMatchObject({ ...RELEASED, "provider-version": "upcloud@5.10.0 old@5.9.0" });
  expect(summary.match(/^## /gm)).toHaveLength(2);
});

test.each([
  ["python", "cdktn"],
  ["go", "cdktf"],
  ["python", "pulumi"],
  ["java", "cdktf"],
  ["csharp", "cdktf"],
])("%s for %s is what the command line writes", async (language, runtime) => {
  const files = { "go.mod": "module example.com/app\n", "schema.json": schemaOf({ acme_a: {} }) };
  // Only pacmak's languages get a node_modules.
  const cwd = ["java", "csharp"].includes(language) ? scratchProject(files) : scratchFolder(files);
  const inputs = { provider: "example/acme@1.0.0", schema: "schema.json", language, runtime };
  const { errors, outputs } = await runner.step(
    { ...inputs, baseline: "schema.json", "current-version": "1.0.0" },
    { cwd },
  );
  expect([errors, outputs.changed]).toEqual([[], "true"]);
  await mustCli(["--check", ...Object.entries(inputs).flatMap(([name, value]) => [`--${name}`, value])], { cwd });
});

test("packages for several languages come from the bundle alone", async () => {
  const cwd = scratchFolder({ "schema.json": schemaOf({ acme_a: {} }) });
  const { errors } = await runner.step(
    {
      mode: "package",
      provider: "example/acme@1.0.0",
      schema: "schema.json",
      language: "typescript, python, go",
      "package-name": "provider-acme\ngo=example.com/acme",
      "package-version": "1.2.3",
    },
    { cwd },
  );
  expect(errors).toEqual([]);
  const text = (path: string) => readFileSync(join(cwd, "package", path), "utf8");
  expect([text("typescript/package.json"), text("python/pyproject.toml")]).toEqual(
    Array(2).fill(expect.stringContaining('"1.2.3"')),
  );
  expect(text("go/go.mod")).toContain("module example.com/acme");
});

test.each<[Record<string, string>, string]>([
  [{ mode: "publish" }, 'mode is "publish"'],
  [{ "fail-on": "major" }, "never, breaking, any"],
  [{ language: "python, rust" }, 'language is "rust"'],
  [{ comment: "yes" }, "true, false"],
  [{ "current-version": "14.9" }, "current-version"],
  [{ mode: "package" }, "package-name is missing"],
  [{ "working-directory": "nowhere" }, "no folder"],
  [{ baseline: "old.json" }, "baseline is"],
  [{ provider: "" }, "No provider is given"],
  [{ language: "java" }, "npm install"],
  // The bundled snapshot has this version.
  [{ offline: "false" }, "upcloudltd/upcloud"],
])("%j fails the step with a reason, and writes nothing", async (wrong, message) => {
  const { status, errors, stderr, summary, cwd } = await runner.step({ ...UPGRADE, ...wrong });
  expect([status, errors, stderr]).toEqual([1, [expect.stringContaining(message)], ""]);
  expect([summary, readdirSync(cwd), runner.github.requests]).toEqual([expect.stringContaining("failed"), [], []]);
});

test("under pull_request_target a fork's checkout is refused", async () => {
  const cwd = await commit(scratchFolder(), {});
  const step = { cwd, pullRequest: { head: { repo: { full_name: "fork/bindings" } } } };
  const env = { GITHUB_EVENT_NAME: "pull_request_target" };
  expect((await runner.step(UPGRADE, { ...step, env })).errors).toEqual([
    expect.stringContaining("pull_request_target"),
  ]);
  const GITHUB_SHA = (await git(cwd, "rev-parse", "HEAD")).trim();
  expect((await runner.step(UPGRADE, { ...step, env: { ...env, GITHUB_SHA } })).errors).toEqual([]);
});

test("below 1.0.0 each bump moves one place down", () => {
  const next = (current: string) =>
    (["major", "minor", "patch", "none"] as const).map((bump) => nextVersion(current, bump));
  expect(next("14.9.3")).toEqual(["15.0.0", "14.10.0", "14.9.4", "14.9.3"]);
  expect(next("0.9.3")).toEqual(["0.10.0", "0.9.4", "0.9.4", "0.9.3"]);
});
