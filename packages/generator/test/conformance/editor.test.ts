import { createRequire } from "node:module";
import { join } from "node:path";
import { LAB_MODULES, mustCli, scratchProject } from "@gen-bindings/lab";
import { beforeAll, expect, test } from "vitest";
import { mergedCases } from "./schemas";

const ts = createRequire(join(LAB_MODULES, "index.js"))("typescript");
/** What an editor shows for a type or one of its members. */
let hover: (type: string, member?: string) => { text: string; tags: Record<string, string> };

beforeAll(async () => {
  const cwd = scratchProject();
  await mustCli(["--schema", mergedCases(["descriptions", "ephemeral-and-write-only"]), "--out", "gen"], { cwd });
  const files = ["sign", "vault"].map((folder) => join(cwd, "gen", "providers", "acme", folder, "index.ts"));
  const program = ts.createProgram(files, { noResolve: true, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const exported = files.flatMap((file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))),
  );
  hover = (type, member) => {
    const owner = exported.find(({ name }) => name === type);
    const symbol = member ? checker.getDeclaredTypeOfSymbol(owner).getProperty(member) : owner;
    const tags = symbol.getJsDocTags(checker).map(({ name, text }: any) => [name, ts.displayPartsToString(text)]);
    return { text: ts.displayPartsToString(symbol.getDocumentationComment(checker)), tags: Object.fromEntries(tags) };
  };
});

test("descriptions of resources, blocks and computed attributes show", () => {
  expect(hover("Sign").text).toContain("A sign by the road.");
  expect(hover("SignConfig", "frame").text).toContain("Holds the sign.");
  expect(hover("Sign", "plateNo").text).toContain("Stamped at the works.");
});

test("comment ends and tags in a description stay text", () => {
  expect(hover("SignConfig", "pattern").text).toMatch(/Matches \*.*\/ and \/\* and """ and \\+u00zz\./);
  expect(hover("SignConfig", "owner").text).toContain("is only a word here.");
  expect(hover("SignConfig", "owner").tags).not.toHaveProperty("internal");
});

test("deprecations, sensitive values and write-only attributes are marked", () => {
  expect(hover("SignConfig", "oldFont").tags.deprecated).toBe("Use face.");
  expect(hover("SignConfig", "frame").tags).toHaveProperty("deprecated");
  expect(hover("SignConfig", "doorCode").text).toMatch(/sensitive/i);
  expect(hover("VaultDoorKeypadOutputReference", "digitsWo").tags.deprecated).toMatch(/write-only/);
  expect(hover("VaultDoorKeypad", "digitsWo").tags).not.toHaveProperty("deprecated");
});
