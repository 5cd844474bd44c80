import { cli, scratchFolder } from "@gen-bindings/lab";
import { expect, test } from "vitest";

const SNAPSHOT = ["--provider", "upcloudltd/upcloud@5.9.0", "--offline"];

test.each([
  [[], 2, "--provider"],
  [["--frob"], 2, "unknown option"],
  [["schema"], 2, "required option"],
  [["--provider", "a/b@^1"], 2, "not a Terraform version constraint"],
  [[...SNAPSHOT, "--language", "cobol"], 2, "Choose among: typescript"],
  [[...SNAPSHOT, "--timeout", "soon"], 2, "number of seconds"],
  [[...SNAPSHOT, "--only", "router"], 1, "such as upcloud_router"],
  [["--schema", "missing.json"], 1, "no such file"],
  [[...SNAPSHOT, "--out", "taken/out"], 1, "file that is in the way"],
])("%j exits with %i", async (args, status, message) => {
  const result = await cli(args, { cwd: scratchFolder({ taken: "" }) });
  expect(result).toEqual({ status, stdout: "", stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

test.each([[[]], [["generate"]], [["schema"]]])("%j --help has examples", async (command) => {
  expect(await cli([...command, "--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Examples:\n  gen-bindings"),
  });
});
