import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  applyStack,
  buildJava,
  installRuntimeJar,
  JAVA_TOOLS,
  LAB_MODULES,
  loadJavaClasses,
  maven,
  mustCli,
  mustRun,
  needs,
  ROOT,
  runJava,
  scratchFolder,
  scratchProject,
  TERRAFORM,
} from "@gen-bindings/lab";
import { expect, test } from "vitest";
import { awkwardSchema, program } from "./awkward";

const MAIN = "src/main/java/Main.java";

test("Terraform applies what a Java program synthesizes, in a project that cdktf.json describes", async (context) => {
  needs(context, ...JAVA_TOOLS, TERRAFORM);
  const cwd = scratchFolder({
    "cdktf.json": { language: "java", app: "mvn", terraformProviders: ["random", "hashicorp/tls", "null"] },
    [MAIN]: program("java-apply/Main.java"),
  });
  await mustCli([], { cwd });
  expect(JSON.parse(readFileSync(join(cwd, "imports", "versions.json"), "utf8"))).toMatchObject({
    "registry.terraform.io/hashicorp/tls": "4.3.0",
  });
  await runJava(await buildJava(cwd, "cdktf"), "Main", cwd);
  const { name, pem, triggers } = await applyStack(join(cwd, "out", "stacks", "stack"));
  expect(name).toMatch(/^java(-\w+){3}$/);
  expect(new X509Certificate(pem).subject).toBe(`CN=${name}`);
  expect(triggers).toEqual({ "Common-Name": name });
});

test("Maven builds the package, and with it custom_plan gives the same JSON as in TypeScript", async (context) => {
  needs(context, ...JAVA_TOOLS);
  const source = ["--schema", join(ROOT, "schemas", "upcloud-5.10.0.json"), "--provider", "UpCloudLtd/upcloud@5.10.0"];
  const cwd = scratchProject({
    [MAIN]: program("java-custom-plan/Main.java"),
    "main.ts": program("java-custom-plan/main.ts"),
  });
  const naming = ["--name", "java=com.example:provider-upcloud", "--package-version", "1.2.3", "--license", "MIT"];
  await mustCli(["package", ...source, "--language", "java", "--only", "upcloud_kubernetes_*", ...naming], { cwd });
  await installRuntimeJar("cdktf");
  await maven(["package", "-Dmaven.javadoc.skip"], join(cwd, "package"));
  const jar = join(cwd, "package", "target", "provider-upcloud-1.2.3.jar");
  const fromJava = JSON.parse(await runJava(await buildJava(cwd, "cdktf", [jar]), "Main", cwd));

  await mustCli(source, { cwd });
  const tsx = join(LAB_MODULES, "tsx", "dist", "cli.mjs");
  expect(fromJava).toEqual(JSON.parse(await mustRun(process.execPath, [tsx, "main.ts"], { cwd })));
  expect(fromJava.resource.upcloud_kubernetes_node_group.group.custom_plan).toEqual([
    { cores: 4, memory: 8192, storage_size: 50 },
  ]);
});

test("awkward names and texts build, load and arrive, on cdktn", async (context) => {
  needs(context, ...JAVA_TOOLS);
  const cwd = scratchFolder({ [MAIN]: program("java-awkward/Main.java", "cdktn") });
  await mustCli(["--schema", awkwardSchema(), "--language", "java", "--runtime", "cdktn"], { cwd });
  const classPath = await buildJava(cwd, "cdktn");
  expect(await loadJavaClasses(classPath)).toBeGreaterThan(300);

  const { resource, provider } = JSON.parse(await runJava(classPath, "Main", cwd));
  expect(Object.keys(provider)).toEqual(["acme", "google-beta", "http"]);
  expect(resource.acme_wide.wide).toEqual({ field0: "first", field259: "last" });
  expect(resource.acme_clashes.clashes).toEqual({
    ...Object.fromEntries(["default", "default_value", "a_bc", "a_b_c", "java"].map((name) => [name, name])),
    com: expect.stringContaining('provider::acme::echo("com")'),
    top_up: { size: "top_up" },
    topup: { size: "topup" },
  });

  const members = await mustRun("javap", ["-v", "-p", "-cp", classPath[0], "imports.acme.texts.TextsConfig"]);
  expect(members).not.toContain("broken");
  const deprecated = members.split("\n\n").filter((member) => member.includes("Deprecated: true"));
  expect(deprecated.map((member) => /get(\w+)\(\);/.exec(member)?.[1])).toEqual([
    "Old0",
    "Old1",
    "Old2",
    "Old3",
    "Old4",
  ]);
});
