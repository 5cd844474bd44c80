import { CDK_RUNTIMES, compileUnder, SETTING_NAMES } from "@gen-bindings/lab";
import { describe, expect, test } from "vitest";
import { caseNames, mergedCases } from "./schemas";

const range = <Value>(length: number, prefix: string, value: (index: number) => Value) =>
  Object.fromEntries(Array.from({ length }, (_, index) => [`${prefix}_${index}`, value(index)]));
const attributes = (length: number) => range(length, "field", () => ({ type: "string", optional: true }));

/** More fields than a Java method has parameters, and more structs than `cdktf get` keeps in one file. */
function large() {
  const blocks = range(410, "part", () => ({ nesting_mode: "single", block: { attributes: attributes(1) } }));
  return { acme_large: { block: { attributes: attributes(260), block_types: blocks } } };
}

describe.each(CDK_RUNTIMES)("the bindings of all cases for %s", (runtime) => {
  test.each(SETTING_NAMES)("compile under %s", async (setting) => {
    // Size has nothing to do with the runtime, and takes most of the time.
    const file = mergedCases(caseNames, runtime === "cdktf" ? large() : {});
    const { status, stdout, stderr } = await compileUnder(setting, file, runtime);
    expect(status, stdout + stderr).toBe(0);
  });
});
