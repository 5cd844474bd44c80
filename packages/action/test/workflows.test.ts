import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { needs, ROOT, run, scratchFolder, TOOLS, writeTree } from "@gen-bindings/lab";
import { expect, test } from "vitest";
import { METADATA } from "./runner";

const ACTIONLINT = join(TOOLS, "action", "bin", "actionlint");
const textsIn = (folder: string) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => /\.(?:md|yml)$/.test(name))
    .map((name) => readFileSync(join(ROOT, folder, name), "utf8"));

/** With the Action as a local one, actionlint checks its metadata, and each input and output that a workflow names. */
function lint(workflows: string[]) {
  const cwd = scratchFolder({ "action.yml": readFileSync(join(ROOT, "action.yml")), [METADATA.runs.main]: "" });
  mkdirSync(join(cwd, ".git"));
  for (const [index, text] of workflows.entries()) {
    writeTree(cwd, { [`.github/workflows/${index}.yml`]: text.replaceAll("OWNER/gen-bindings@COMMIT", "./") });
  }
  return run(ACTIONLINT, ["-no-color"], { cwd });
}

test("actionlint accepts our workflows and those in the docs", async (context) => {
  needs(context, ACTIONLINT);
  const blocks = textsIn("docs").flatMap((text) =>
    [...text.matchAll(/```yaml\n(.*?)```/gs)].map(([, block = ""]) => block),
  );
  const examples = blocks.filter((block) => /^jobs:/m.test(block));
  expect(examples.length).toBeGreaterThanOrEqual(3);
  const workflows = [...textsIn(".github/workflows"), ...examples];
  expect(await lint(workflows)).toEqual({ status: 0, stdout: "", stderr: "" });
  const misspelt = await lint(workflows.map((text) => text.replaceAll("outputs.next-version", "outputs.next")));
  expect(misspelt.stdout).toContain('property "next" is not defined');
});

test("the docs name every input and output", () => {
  const page = readFileSync(join(ROOT, "docs", "action.md"), "utf8");
  expect(
    Object.keys({ ...METADATA.inputs, ...METADATA.outputs }).filter((name) => !page.includes(`\`${name}\``)),
  ).toEqual([]);
});
