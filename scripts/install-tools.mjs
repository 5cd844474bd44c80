// Takes the programs that the tests use from conda-forge into .tools/. Without them those tests are skipped, except in CI.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const tools = fileURLToPath(new URL("../.tools", import.meta.url));
const environments = JSON.parse(readFileSync(new URL("tools.json", import.meta.url), "utf8"));
const installer = ["micromamba", "mamba", "conda"].find((name) => spawnSync(name, ["--version"]).status === 0);

function install(name, packages) {
  const prefix = join(tools, name);
  const stamp = join(prefix, "installed.txt");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === packages.join("\n")) return;
  if (!installer) return "none of micromamba, mamba and conda is on the PATH";
  console.error(`Installing ${packages.join(", ")} into .tools/${name}`);
  const options = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
  if (spawnSync(installer, [...options, ...packages], { stdio: "inherit" }).status !== 0) return `${installer} failed`;
  writeFileSync(stamp, packages.join("\n"));
}

for (const [name, packages] of Object.entries(environments)) {
  const obstacle = install(name, packages);
  if (!obstacle) continue;
  console.error(`Skipped ${packages.join(", ")}: ${obstacle}. The tests that need them cannot run.`);
  if (process.env.CI) process.exitCode = 1;
}
