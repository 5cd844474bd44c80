import { existsSync } from "node:fs";
import { join } from "node:path";
import { cli, scratchFolder } from "@gen-bindings/lab";
import { expect, test } from "vitest";
import { useRunner } from "./runner";

const runner = useRunner();
const PROVIDER = "upcloudltd/upcloud@5.10.0";

test.each([
  ["python", "imports/upcloud/tag.py"],
  ["go", "generated/upcloudltd/upcloud/tag/bindings.go"],
])("with no npm package at hand, the Action writes the %s that the command does", async (language, file) => {
  const cwd = scratchFolder({ "go.mod": "module example.com/app\n" });
  const inputs = { provider: PROVIDER, language, only: "upcloud_tag", offline: "true", baseline: "none" };
  expect(await runner.step(inputs, { cwd })).toMatchObject({ status: 0 });
  expect(existsSync(join(cwd, file))).toBe(true);
  // The Action's Node.js is another release than this one, and the tarballs must not show it.
  const flags = ["--provider", PROVIDER, "--language", language, "--only", "upcloud_tag", "--offline", "--check"];
  expect(await cli(flags, { cwd })).toMatchObject({ status: 0 });
});
