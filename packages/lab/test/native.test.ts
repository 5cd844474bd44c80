import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { RUNTIME_APIS } from "@gen-bindings/generator";
import { describe, expect, test } from "vitest";
import { mergedCases } from "../../generator/test/conformance/schemas";
import { CDK_RUNTIMES, mustCli, mustRun, needs, PYTHON, ROOT, writeTree } from "../src";
import {
  bindingsIn,
  deriveRuntimeApi,
  generateBindings,
  missingOrChanged,
  NATIVE_LANGUAGES,
  nativeProject,
  pacmakBindings,
  planOfFile,
  readApi,
  stackFrom,
  stackFromTypeScript,
  sweepElements,
} from "../src/native";

const UPCLOUD = join(ROOT, "schemas", "upcloud-5.10.0.json");

test.each(CDK_RUNTIMES)("what we know of %s is what its assembly says", (runtime) => {
  expect(RUNTIME_APIS[runtime]).toEqual(deriveRuntimeApi(runtime));
});

test("the comparison finds what is missing, changed or broken, and lets additions pass", () => {
  const ours = { api: { "a.B": "class", "a.B.c": "str", "a.B.new": "str" }, broken: { z: "SyntaxError" } };
  const theirs = { api: { "a.B": "class", "a.B.c": "int", "a.B.d": "str" }, broken: {} };
  expect(missingOrChanged(ours, theirs)).toEqual([
    "z does not load: SyntaxError",
    "a.B.c is str, and not int",
    "a.B.d is missing",
  ]);
});

describe.each(NATIVE_LANGUAGES)("%s", (language) => {
  const tool = language === "go" ? "go" : PYTHON;

  test("the cases have pacmak's API, and their configurations give the JSON of TypeScript", async (context) => {
    needs(context, tool);
    const schema = mergedCases();
    const plan = await planOfFile(schema, "cdktf");
    const ours = await generateBindings(schema, plan, language);
    if (language === "go") expect(await mustRun("gofmt", ["-l", ours.folder])).toBe("");
    const elements = sweepElements(schema, plan);
    expect(await stackFrom(ours, plan, elements)).toEqual(await stackFromTypeScript(schema, plan, elements));

    const theirs = await readApi(await pacmakBindings(plan, ours));
    expect(Object.keys(theirs.broken)).toEqual(PACMAK_BREAKS[language]);
    expect(Object.keys(theirs.api).length).toBeGreaterThan(3000);
    // pacmak prints acme_sun_roof into the package of acme_sunroof, where only one of them can be used.
    const isMoved = (fault: string) => /^sunroof\.(New)?SunRoof/.test(fault);
    expect(missingOrChanged(await readApi(ours), theirs).filter((fault) => !isMoved(fault))).toEqual([]);
  });

  test("upcloud's custom_plan is a list, and a folder that pacmak wrote is taken over", async (context) => {
    needs(context, tool);
    const only = ["upcloud_kubernetes_node_group"];
    const plan = await planOfFile(UPCLOUD, "cdktf", only);
    const ours = bindingsIn(nativeProject(), language, plan);
    cpSync((await pacmakBindings(plan, ours)).folder, ours.folder, { recursive: true });
    // As `cdktf get` does.
    rmSync(join(ours.folder, "go.mod"), { force: true });
    const own = language === "go" ? "provider/mine.go" : "provider/mine.txt";
    writeTree(ours.folder, { [own]: "package provider\n" });
    await mustCli(["--schema", UPCLOUD, "--language", language, "--only", ...only], { cwd: ours.project });

    const fresh = await generateBindings(UPCLOUD, plan, language);
    const list = (folder: string) => readdirSync(folder, { recursive: true, encoding: "utf8" });
    const extra = list(ours.folder).filter((path) => !existsSync(join(fresh.folder, path)));
    expect(extra.filter((path) => path !== "provider")).toEqual([own]);

    const elements = sweepElements(UPCLOUD, plan);
    const stack: any = await stackFrom(ours, plan, elements);
    expect(stack).toEqual(await stackFromTypeScript(UPCLOUD, plan, elements));
    const [group] = Object.values<any>(stack.resource.upcloud_kubernetes_node_group);
    expect(group.custom_plan).toEqual([expect.objectContaining({ cores: expect.any(Number) })]);
  });
});

/** The modules of the cases for which pacmak's code does not load. */
const PACMAK_BREAKS = { python: [], go: ["func"] };
