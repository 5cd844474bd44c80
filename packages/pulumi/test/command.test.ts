import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cli, mustCli, mustRun, needs, PYTHON, pulumiLab, ROOT, scratchFolder } from "@gen-bindings/lab";
import { expect, test } from "vitest";
import { fixture } from "./schemas";

const SCHEMA = ["--schema", fixture("acme.json")];
const ACME = [...SCHEMA, "--provider", "example/acme@2.1.0"];
const PULUMI = [...ACME, "--runtime", "pulumi"];
const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));

test("both SDKs go into sdks/NAME, and --check notices an edit", async () => {
  const cwd = scratchFolder();
  const flags = [...PULUMI, "--language", "python", "--language", "typescript", "--pulumi-plugin-version", "1.2.0"];
  expect(await mustCli(flags, { cwd })).toContain("import pulumi_acme");
  const value = readJson(cwd, "sdks/acme/schema.json").parameterization.parameter;
  const parameterization = { name: "acme", version: "2.1.0", value };
  const plugin = { resource: true, name: "terraform-provider", version: "1.2.0", parameterization };
  expect(readJson(cwd, "sdks/acme/package.json").pulumi).toEqual(plugin);
  expect(readJson(cwd, "sdks/acme/pulumi_acme/pulumi-plugin.json")).toEqual(plugin);

  expect(await cli([...flags, "--check"], { cwd })).toMatchObject({ status: 0 });
  appendFileSync(join(cwd, "sdks/acme/dnsZone.js"), "// edited\n");
  expect(await cli([...flags, "--check"], { cwd })).toMatchObject({
    status: 100,
    stdout: expect.stringContaining("dnsZone.js"),
  });
});

test("a config file sets the plugin's version, and `only` narrows the SDK", async () => {
  const schema = join(ROOT, "schemas", "upcloud-5.10.0.json");
  const config = {
    formatVersion: 1,
    schema,
    providers: ["upcloudltd/upcloud@5.10.0"],
    runtime: "pulumi",
    only: ["upcloud_router"],
  };
  const cwd = scratchFolder({ "gen-bindings.json": { ...config, pulumiPluginVersion: "1.3.0" } });
  await mustCli([], { cwd });
  const { resources, parameterization } = readJson(cwd, "sdks/upcloud/schema.json");
  expect([Object.keys(resources), parameterization.baseProvider.version]).toEqual([
    ["upcloud:index/router:Router"],
    "1.3.0",
  ]);
});

test.each([
  ["typescript", { "package.json": { dependencies: { "@pulumi/pulumi": "^3" } } }, true],
  ["python", { "requirements.txt": "pulumi>=3.0.0,<4.0.0\n" }, true],
  ["typescript", { "package.json": { dependencies: { "@pulumi/pulumi": "^3", cdktf: "*" } } }, false],
])("in %s, %j makes Pulumi the default: %s", async (language, files, isPulumi) => {
  const cwd = scratchFolder(files);
  await mustCli([...ACME, "--language", language], { cwd });
  expect(existsSync(join(cwd, "sdks/acme/schema.json"))).toBe(isPulumi);
});

test.each([
  [[...SCHEMA, "--runtime", "pulumi"], /--provider \S*example\/acme@VERSION/],
  [[...PULUMI, "--pulumi-plugin-version", "latest"], /"latest" is not a version/],
  [
    ["package", ...PULUMI, "--language", "python", "--name", "python=a.b", "--package-version", "1.0.0"],
    /"a.b" is no name/,
  ],
  [[...PULUMI, "--language", "go"], /no go bindings for pulumi/],
])("wrong usage writes nothing: %#", async (flags, message) => {
  const cwd = scratchFolder();
  expect(await cli(flags, { cwd })).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect(readdirSync(cwd)).toEqual([]);
});

test("diff judges a generated folder by the Pulumi API", async () => {
  const cwd = scratchFolder();
  const upcloud = (version: string) => join(ROOT, "schemas", `upcloud-${version}.json`);
  await mustCli(["--schema", upcloud("5.9.0"), "--provider", "upcloudltd/upcloud@5.9.0", "--runtime", "pulumi"], {
    cwd,
  });
  const report = JSON.parse(await mustCli(["diff", "sdks", upcloud("5.10.0"), "--format", "json"], { cwd }));
  expect(report).toMatchObject({ runtime: "pulumi", bump: "major" });
  expect(report.findings).toContainEqual(
    expect.objectContaining({
      rule: "block-to-list",
      path: "upcloud_kubernetes_node_group.custom_plan",
      message: expect.stringContaining("`customPlan` is now `customPlans`"),
    }),
  );
  expect(await cli(["diff", "sdks", upcloud("5.9.0"), "--fail-on", "any"], { cwd })).toMatchObject({ status: 0 });
});

test("package gives projects with their own name and version, which run the provider's", async (context) => {
  needs(context, PYTHON);
  const cwd = scratchFolder();
  const about = [
    "--name",
    "@example/acme",
    "--package-version",
    "7.0.0-beta.1",
    "--license",
    "MIT",
    "--repository",
    "https://example.com/a",
  ];
  expect(
    await mustCli(["package", ...PULUMI, ...about, "--language", "typescript", "--language", "python"], { cwd }),
  ).toContain("import example_acme");

  const folder = join(cwd, "package", "typescript");
  expect(readJson(folder, "package.json")).toMatchObject({
    name: "@example/acme",
    version: "7.0.0-beta.1",
    license: "MIT",
  });
  const schema = pulumiLab.readPackageSchema(join(folder, "schema.json"));
  expect(schema.version).toBe("2.1.0");
  expect(await pulumiLab.sweepWire({ language: "node", folder }, schema)).toEqual({ subjects: 3, faults: [] });

  const site = join(cwd, "site");
  await mustRun(
    await pulumiLab.pulumiPython(),
    ["-m", "pip", "install", "-q", "--no-deps", "--target", site, "package/python/"],
    { cwd },
  );
  const program = `import example_acme as sdk, importlib.metadata as metadata
about = metadata.metadata("example-acme")
print(about["Version"], about["License-Expression"], sdk.DnsZoneSoaArgs(min_ttl=1).min_ttl, sdk._utilities.get_version())`;
  expect(await pulumiLab.runPython([{ language: "python", folder: site }], ["-c", program])).toBe(
    "7.0.0b1 MIT 1 2.1.0\n",
  );
});
