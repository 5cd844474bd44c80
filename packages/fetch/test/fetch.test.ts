import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, truncateSync } from "node:fs";
import { createServer } from "node:https";
import { dirname, join } from "node:path";
import { CLI, cli, mustCli, mustRun, needs, PROVIDER_MIRROR, scratchFolder, TERRAFORM, TOFU } from "@gen-bindings/lab";
import { describe, expect, test, vi } from "vitest";

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => join(folder, path));
const NO_TERRAFORM = { PATH: "" };

/** Runs `generate --json` with a cache of its own, unless `env` names one. */
async function generate(args, env = {}) {
  const cwd = scratchFolder();
  const result = await cli([...args, "--json"], { cwd, env: { GEN_BINDINGS_CACHE_DIR: scratchFolder(), ...env } });
  return { ...result, ...JSON.parse(result.stdout), cwd };
}

function program(script) {
  const path = join(scratchFolder({ terraform: `#!/bin/sh\n${script}\n` }), "terraform");
  chmodSync(path, 0o755);
  return path;
}

const cliConfig = (text) => ({ TF_CLI_CONFIG_FILE: join(scratchFolder({ "cli.tfrc": text }), "cli.tfrc") });

describe.for([
  { name: "Terraform", binary: TERRAFORM },
  { name: "OpenTofu", binary: TOFU },
])("with $name", ({ name, binary }) => {
  test("it reads the chosen version, under variables that would break the run", async (context) => {
    needs(context, binary);
    const TF_DATA_DIR = join(scratchFolder(), "data");
    const hostile = {
      TF_CLI_ARGS: "-input=false",
      TF_CLI_ARGS_init: "-lockfile=readonly",
      TF_WORKSPACE: "a b",
      TF_REATTACH_PROVIDERS: "{",
      TF_LOG: "debug",
      TF_DATA_DIR,
    };
    const TMPDIR = scratchFolder();
    const { bindings, warnings, cwd } = await generate(["--provider", "hashicorp/random@~> 3.0", "--binary", binary], {
      ...hostile,
      TMPDIR,
    });
    expect(bindings).toMatchObject([{ name: "random", version: "3.9.0", origin: "fetched" }]);
    expect(Object.values(JSON.parse(readFileSync(join(cwd, ".gen/versions.json"), "utf8")))).toEqual(["3.9.0"]);
    expect(warnings).toEqual(
      name === "OpenTofu" ? [expect.stringContaining("does not report resource identities, actions")] : [],
    );
    expect([existsSync(TF_DATA_DIR), filesIn(TMPDIR, /^gen-bindings/)]).toEqual([false, []]);
  });

  test.for([
    ["acme/nothing", "provider-not-found"],
    ["hashicorp/random@99.0.0", "version-not-found"],
  ])("%s gives %s", async ([provider, code], context) => {
    needs(context, binary);
    const { status, error, stderr } = await generate(["--provider", provider, "--binary", binary]);
    expect([status, error.code]).toEqual([1, code]);
    expect(stderr).toContain(error.remedy);
  });

  test("a development override is used, and is neither cached nor answered from the cache", async (context) => {
    needs(context, binary);
    const cache = { GEN_BINDINGS_CACHE_DIR: scratchFolder() };
    const args = ["--provider", "hashicorp/null@3.3.0", "--binary", binary];
    await generate(args, cache);
    const [build] = filesIn(PROVIDER_MIRROR, /terraform-provider-null/);
    const config = cliConfig(`provider_installation {
      dev_overrides { "hashicorp/null" = "${dirname(build)}" }
      filesystem_mirror { path = "${scratchFolder()}" }
    }`);
    const { bindings } = await generate(args, { ...cache, ...config });
    expect(bindings).toMatchObject([{ version: null, resources: 1 }]);
    expect(filesIn(cache.GEN_BINDINGS_CACHE_DIR, /\.schema$/)).toHaveLength(1);
  });
});

test("a private registry gets the user's token, and one that is down has its own message", async (context) => {
  needs(context, TERRAFORM, "openssl");
  const cwd = scratchFolder();
  const options =
    "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  await mustRun("openssl", options.split(" "), { cwd });
  const [key, cert] = ["key.pem", "cert.pem"].map((file) => readFileSync(join(cwd, file)));
  const server = createServer({ key, cert }, (request, response) => {
    response.setHeader("content-type", "application/json");
    if (request.url.includes(".well-known")) response.end('{"providers.v1":"/v1/"}');
    else if (request.headers.authorization !== "Bearer sesame") response.writeHead(401).end("{}");
    else response.end('{"versions":[{"version":"1.0.0"}]}');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;
  const ask = async (env) => {
    const base = { ...cliConfig(""), SSL_CERT_FILE: join(cwd, "cert.pem"), TF_REGISTRY_DISCOVERY_RETRY: "0" };
    return (await generate(["--provider", `${host}/acme/shop@2.0.0`], { ...base, ...env })).error;
  };
  try {
    expect((await ask({})).remedy).toContain("TF_TOKEN_");
    expect((await ask({ [`TF_TOKEN_${host}`]: "sesame" })).code).toBe("version-not-found");
  } finally {
    server.close();
  }
  expect((await ask({})).code).toBe("network");
});

test("two providers of one name need a name each", async (context) => {
  needs(context, TERRAFORM);
  const clash = await generate(["--provider", "hashicorp/null", "--provider", "acme/null"]);
  expect([clash.status, clash.error.remedy]).toEqual([2, expect.stringContaining("other-null=acme/null")]);
  const { bindings } = await generate(["--provider", "hashicorp/null", "--provider", "spare=hashicorp/null"]);
  expect(bindings.map((each) => each.import)).toEqual([
    expect.stringContaining("NullProvider"),
    expect.stringContaining("SpareProvider"),
  ]);
});

test("runs share the cache, and a pinned version then needs no Terraform", async (context) => {
  needs(context, TERRAFORM);
  const log = join(scratchFolder(), "log");
  const binary = program(`echo "$1" >> ${log}; exec ${TERRAFORM} "$@"`);
  const cache = { GEN_BINDINGS_CACHE_DIR: scratchFolder() };
  const args = ["--provider", "hashicorp/time@0.14.0", "--binary", binary];
  const both = await Promise.all([generate(args, cache), generate(args, cache)]);
  expect(both.map(({ status }) => status)).toEqual([0, 0]);
  truncateSync(log);
  expect((await generate(args, cache)).status).toBe(0);
  expect((await generate(["--provider", "hashicorp/time@~> 0.1", "--offline"], cache)).bindings[0].version).toBe(
    "0.14.0",
  );
  expect(readFileSync(log, "utf8")).toBe("");

  const [entry, ...others] = filesIn(cache.GEN_BINDINGS_CACHE_DIR, /\.(schema|part)$/);
  expect(others).toEqual([]);
  truncateSync(entry, 500);
  expect((await generate([...args, "--offline"], cache)).error.code).toBe("not-cached");
  expect((await generate(args, cache)).status).toBe(0);
});

test("a cache entry of format 1 opens", async () => {
  const dump = '{"format_version":"1.0","provider_schemas":{"registry.terraform.io/acme/shop":{}}}';
  const header = JSON.stringify({
    formatVersion: 1,
    tool: { name: "Terraform", version: "1.9.8" },
    checksum: 1775337358,
  });
  const cache = scratchFolder({ "schemas-v1/default-registry/acme/shop/1.0.0/0.schema": `${header}\n${dump}` });
  const { bindings, warnings } = await generate(["--provider", "acme/shop", "--offline"], {
    GEN_BINDINGS_CACHE_DIR: cache,
  });
  expect(bindings).toMatchObject([{ version: "1.0.0" }]);
  expect(warnings).toEqual([expect.stringContaining("Terraform 1.9.8 does not report ephemeral resources")]);
});

test("without a binary, only the exact version of a bundled snapshot can be had", async () => {
  const { status, bindings, stderr } = await generate(["--provider", "UpCloudLtd/upcloud@5.10.0"], NO_TERRAFORM);
  expect([status, bindings[0].origin]).toEqual([0, "snapshot"]);
  expect(stderr).toContain("bundled snapshot");
  expect((await generate(["--provider", "upcloudltd/upcloud@~> 5.10"], NO_TERRAFORM)).error.code).toBe(
    "binary-missing",
  );
  expect((await generate(["--provider", "acme/shop", "--binary", "./none"])).error.code).toBe("binary-missing");
});

test("`schema` saves a file that knows its version", async (context) => {
  needs(context, TERRAFORM);
  const cwd = scratchFolder();
  await mustCli(["schema", "--provider", "hashicorp/null", "--out", "saved/null.json"], { cwd });
  const { bindings } = await generate(["--schema", join(cwd, "saved/null.json")], NO_TERRAFORM);
  expect(bindings).toMatchObject([{ name: "null", version: "3.3.0", origin: "file" }]);
});

test("a Terraform that hangs is stopped at the time limit", async () => {
  const TMPDIR = scratchFolder();
  const { error } = await generate(
    ["--provider", "acme/shop", "--binary", program("exec sleep 600"), "--timeout", "1"],
    { TMPDIR },
  );
  expect([error.code, readdirSync(TMPDIR)]).toEqual(["timeout", []]);
});

test("Ctrl-C stops Terraform and removes the scratch folder", async () => {
  const [TMPDIR, cwd] = [scratchFolder(), scratchFolder()];
  const pidFile = join(scratchFolder(), "pid");
  const args = [
    CLI,
    "--provider",
    "upcloudltd/upcloud@5.10.0",
    "--binary",
    program(`echo $$ > ${pidFile}; exec sleep 600`),
  ];
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, TMPDIR } });
  const pid = await vi.waitFor(() => Number(/\d+/.exec(readFileSync(pidFile, "utf8"))[0]), { timeout: 60_000 });
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect([readdirSync(TMPDIR), readdirSync(cwd)]).toEqual([[], []]);
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
});
