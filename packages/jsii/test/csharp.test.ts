import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  cli,
  compileCSharp,
  DOTNET,
  DOTNET_ENVIRONMENT,
  mustCli,
  mustRun,
  needs,
  ROOT,
  scratchFolder,
} from "@gen-bindings/lab";
import { expect, test } from "vitest";
import { awkwardSchema, program } from "./awkward";

test("awkward names and texts compile, in files that every file system can hold", async (context) => {
  needs(context, DOTNET);
  const cwd = scratchFolder();
  await mustCli(["--schema", awkwardSchema(), "--language", "csharp", "--runtime", "cdktn"], { cwd });
  const out = join(cwd, ".gen");
  await compileCSharp([out], "cdktn");
  const paths = readdirSync(out, { recursive: true, encoding: "utf8" });
  expect(paths).toContain(join("google_beta", "google_beta.csproj"));
  expect(new Set(paths.map((path) => path.toLowerCase())).size).toBe(paths.length);
  expect(paths.filter((path) => /(^|[\\/])(com1|con|aux|nul)([\\/.]|$)/i.test(path))).toEqual([]);
  const lines = readFileSync(join(out, "acme", "acme", "Texts", "ITextsConfig.cs"), "utf8").split(/[\n\r\u0085\u2028]/);
  const starts = lines.filter((line) => line.includes("broken")).map((line) => /\/\/\/|Obsolete\("/.exec(line)?.[0]);
  expect(new Set(starts)).toEqual(new Set(["///", 'Obsolete("']));
});

test("MSBuild reads the NuGet project, and a program that uses it compiles", async (context) => {
  needs(context, DOTNET);
  const cwd = scratchFolder({ "Program.cs": program("csharp-custom-plan/Program.cs") });
  const source = ["--schema", join(ROOT, "schemas", "upcloud-5.10.0.json"), "--only", "upcloud_kubernetes_*"];
  const naming = ["--name", "@example/provider-upcloud", "--package-version", "1.2.3", "--license", "MIT"];
  const { status, stderr } = await cli(["package", ...source, "--language", "csharp", ...naming], {
    cwd,
    env: { PATH: "" },
  });
  expect(stderr).toContain("needs the .NET SDK");
  expect(status).toBe(0);
  await compileCSharp([cwd], "cdktf");

  const questions = [
    "-getProperty:PackageId,PackageVersion,PackageLicenseExpression",
    "-getItem:EmbeddedResource,PackageReference",
  ];
  const env = { ...DOTNET_ENVIRONMENT, DOTNET_CLI_HOME: scratchFolder(), MSBUILDDISABLENODEREUSE: "1" };
  const { Properties, Items } = JSON.parse(
    await mustRun(DOTNET, ["msbuild", ...questions], { cwd: join(cwd, "package"), env }),
  );
  expect(Properties).toEqual({
    PackageId: "Example.ProviderUpcloud",
    PackageVersion: "1.2.3",
    PackageLicenseExpression: "MIT",
  });
  expect(Items.PackageReference.map(({ Identity }) => Identity)).toContain("HashiCorp.Cdktf");
  const manifest = await mustRun("tar", ["-xzOf", Items.EmbeddedResource[0].FullPath, "package/package.json"]);
  expect(JSON.parse(manifest)).toMatchObject({ name: "@example/provider-upcloud", version: "1.2.3" });
});
