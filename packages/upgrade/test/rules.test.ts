import { readFileSync } from "node:fs";
import { join } from "node:path";
import { planBindings, printJavaScript } from "@gen-bindings/generator";
import { mustRun, needs, PYTHON, ROOT, scratchFolder, writeTree } from "@gen-bindings/lab";
import { generate, loadProviders } from "@gen-bindings/library";
import { beforeAll, describe, expect, test } from "vitest";
import { comparePlans, isBreaking, RULES } from "../src";
import { compile, project } from "./projects";
import { RULE_CASES } from "./rule-cases";

const PRELUDE = `import * as acme from "./bindings";
declare const scope: never;
declare const t: acme.thing.Thing;
declare const provider: acme.provider.AcmeProvider;
const make = (config: acme.thing.ThingConfig) => new acme.thing.Thing(scope, "", config);
`;

const planOf = async (schema: object, options = {}) =>
  planBindings((await loadProviders({ schema }))[0] as never, options);
const cases = await Promise.all(
  RULE_CASES.map(async (item, index) => {
    const plans = { old: await planOf(item.old), new: await planOf(item.new, { runtime: item.newRuntime }) };
    const findings = comparePlans(plans.old, plans.new).map(({ finding }) => finding);
    return { ...item, index, rule: item.rules[0], plans, findings };
  }),
);
let errors: string[];

beforeAll(async () => {
  const folder = project({}, { noUnusedLocals: false });
  writeTree(folder, {
    "main.ts": cases
      .flatMap(({ index }) => [`import "./${index}/old/use";`, `import "./${index}/new/use";`])
      .join("\n"),
  });
  for (const { index, plans, program } of cases) {
    for (const [side, plan] of Object.entries(plans)) {
      const files = [...printJavaScript(plan, { prefix: "bindings/" })].filter(({ path }) => path.endsWith(".d.ts"));
      writeTree(join(folder, `${index}/${side}`), {
        ...Object.fromEntries(files.map(({ path, content }) => [path, content])),
        "use.ts": PRELUDE + program,
      });
    }
  }
  errors = (await compile(folder)).split("\n");
});

test("each rule has a case", () => {
  expect(new Set(cases.map(({ rule }) => rule))).toEqual(new Set(Object.keys(RULES)));
});

describe.each(cases)("$index $rule", (item) => {
  const { index, rules, plans, findings } = item;

  test("is reported once, and the compiler agrees", () => {
    expect(findings.map(({ rule }) => rule).sort()).toEqual(rules.toSorted());
    expect(errors.filter((line) => line.startsWith(`${index}/old/`))).toEqual([]);
    const breaksTypeScript = findings.some((finding) => isBreaking(finding) && finding.languages === null);
    expect(errors.some((line) => line.startsWith(`${index}/new/use.ts`))).toBe(breaksTypeScript);
  });

  test("is not found between a schema and itself", async () => {
    expect(comparePlans(plans.old, await planOf(item.old))).toEqual([]);
    expect(comparePlans(await planOf(item.new), await planOf(item.new))).toEqual([]);
  });

  const overrides = findings.flatMap(({ override }) => override ?? []);
  if (overrides.length > 0) {
    test("is avoided by the override that it prints", async () => {
      const rest = comparePlans(plans.old, await planOf(item.new, { overrides }));
      expect(rest.map(({ finding }) => finding).filter(isBreaking)).toEqual([]);
    });
  }

  const { python } = item;
  if (python) {
    test("takes a parameter's name away in Python", async (context) => {
      needs(context, PYTHON);
      const [module, owner, name, keyword] = python;
      const script = `import ast, sys
tree = ast.parse(sys.stdin.read())
owner = next(node for node in tree.body if getattr(node, "name", "") == "${owner}")
print(*[arg.arg for node in owner.body if getattr(node, "name", "") == "${name}" for arg in node.args.args])`;
      const parameters = async (schema: object) => {
        const out = scratchFolder();
        await generate({ schema, out, language: "python" });
        const input = readFileSync(join(out, "acme", `${module}.py`));
        return (await mustRun(PYTHON, ["-c", script], { input })).trim().split(" ");
      };
      expect(await parameters(item.old)).toContain(keyword);
      expect(await parameters(item.new)).not.toContain(keyword);
    });
  }
});

test("the docs list the rules as they are", async () => {
  const file = join(ROOT, "docs", "upgrades.md");
  const rows = Object.entries(RULES).map(
    ([id, { bump, when, remedy }]) => `| \`${id}\` | ${bump} | ${when} | ${remedy} |\n`,
  );
  const table = `| Rule | Bump | When | Remedy |\n|---|---|---|---|\n${rows.join("")}`;
  // `vitest run packages/upgrade/test/rules.test.ts --update` rewrites the table.
  await expect(readFileSync(file, "utf8").replace(/\| Rule \|.*\n(?:\|.*\n)*/, () => table)).toMatchFileSnapshot(file);
});
