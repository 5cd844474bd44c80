import { exportedNames, sdkFiles } from "@gen-bindings/pulumi";
import fc from "fast-check";
import { expect, test } from "vitest";
import { block, body, optional, planOf, schemaOf } from "./schemas";

// Few words, and those that SDKs add themselves, so that names clash often.
const word = fc.constantFrom(
  "a",
  "b",
  "ab",
  "args",
  "dict",
  "state",
  "result",
  "output",
  "get",
  "init",
  "provider",
  "v2",
);
const name = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join("_"));
const blocks = (inner: fc.Arbitrary<object>) =>
  fc
    .dictionary(name, fc.tuple(fc.constantFrom("single", "list"), inner), { maxKeys: 3, noNullPrototype: true })
    .map((all) =>
      body({}, Object.fromEntries(Object.entries(all).map(([key, [mode, shape]]) => [key, block(mode, shape)]))),
    );
const leaf = fc.constantFrom(body({ x: optional() }), body({ y: optional() }));
const types = fc.dictionary(
  name.map((own) => `acme_${own}`),
  blocks(blocks(leaf)),
  { minKeys: 1, maxKeys: 8 },
);

const repeats = (names: string[]) => names.filter((each, index) => names.indexOf(each) !== index);

/** The names that the files at `paths` declare. */
function declared(
  files: { path: string; content: string | Uint8Array }[],
  paths: RegExp,
  declaration: RegExp,
): string[] {
  const text = files
    .filter(({ path }) => paths.test(path))
    .map(({ content }) => content)
    .join("\n");
  return [...text.matchAll(declaration)].map(([, each]) => each);
}

test("whatever the names, each namespace declares a name once, and --only moves none", () => {
  const property = fc.property(types, types, (resources, dataSources) => {
    const plan = planOf(resources, { dataSources });
    const options = { version: "1.0.0", pluginVersion: "1.1.3" };
    const [python, node] = [[...sdkFiles(plan, "python", options)], [...sdkFiles(plan, "node", options)]];
    const [inPython, inNode] = [/^(?:class|def) ([^_]\w*)/gm, /^export (?:interface|declare \w+) (\w+)/gm];
    expect([
      ...repeats(
        [...python, ...node].map(({ path }) => path.toLowerCase()).filter((path) => !/^(schema|readme)\./.test(path)),
      ),
      ...repeats(declared(python, /^pulumi_acme\/(?:_input_types\/)?[a-z]\w*\.py$/, inPython)),
      ...repeats(declared(python, /_output_types/, inPython)),
      ...[/^\w+\.d\.ts$/, /inputs\//, /outputs\//].flatMap((paths) => repeats(declared(node, paths, inNode))),
    ]).toEqual([]);

    const last = plan.resources.at(-1) ?? plan.provider;
    const part = planOf(resources, { dataSources, only: [last.terraformName] });
    const [whole, narrow] = [schemaOf(plan), schemaOf(part)];
    expect(whole).toMatchObject({ types: narrow.types, resources: narrow.resources, functions: narrow.functions });
    const references = [...JSON.stringify(narrow).matchAll(/"#\/types\/([^"]+)"/g)].map(([, token]) => token);
    expect(new Set(references)).toEqual(new Set(Object.keys(narrow.types)));
    expect(exportedNames(part).python(last)).toEqual(exportedNames(plan).python(last));
  });
  fc.assert(property, { seed: 9, numRuns: 100 });
});
