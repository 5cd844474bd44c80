import { relative } from "node:path";
import {
  type CheckResult,
  check,
  type GeneratedBindings,
  type GenerateResult,
  generate,
  type ImportExtension,
  type Language,
  type Runtime,
} from "@gen-bindings/library";
import { type Command, Option } from "commander";
import { EXIT } from "../failure";
import { addFetchFlags, type FetchFlags, schemaInput, withFetchOptions } from "../fetching";
import { addGenerationFlags, collect } from "../flags";
import { counted, printResult } from "../terminal";
import { upgradeLine } from "../upgrade-line";

interface Flags extends FetchFlags {
  readonly provider?: string[];
  readonly schema?: string;
  readonly out?: string;
  readonly language?: Language[];
  readonly runtime?: Runtime;
  readonly only?: string[];
  readonly importExtension?: ImportExtension;
  readonly pulumiPluginVersion?: string;
  readonly config?: string;
  readonly providerBinary?: string;
  readonly upgrade?: boolean;
  readonly check?: boolean;
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  gen-bindings                  (in a project with cdktf.json or gen-bindings.json)
  gen-bindings --check
  gen-bindings --provider upcloudltd/upcloud@5.10.0
  gen-bindings --provider hashicorp/random --provider "hashicorp/tls@~> 4.0" --out src/generated
  gen-bindings --provider hashicorp/dns --provider other-dns=example/dns
  gen-bindings --provider hashicorp/aws --only "aws_eks_*" --runtime cdktn
  gen-bindings --provider example/acme@1.2.0 --provider-binary ./terraform-provider-acme
  terraform providers schema -json | gen-bindings --schema -`;

export function addGenerateCommand(program: Command): void {
  const command = program
    .command("generate", { isDefault: true })
    .description("write bindings for providers")
    .option("--provider <[NAME=]SOURCE[@CONSTRAINT]>", "a provider; repeat it for more", collect)
    .option("--out <DIR>", "the output folder (default: .gen, or what is usual for the language)")
    .option(
      "--language <LANGUAGE>",
      "typescript (default), javascript, python, go, java or csharp; repeat it for more",
      collect,
    )
    .addOption(
      new Option("--import-extension <STYLE>", "how relative imports end (default: as the project needs)").choices([
        "none",
        "js",
        "ts",
      ]),
    )
    .option("--check", "write nothing; name the files that are out of date, and exit 100 if there are any")
    .addHelpText("after", EXAMPLES);
  addFetchFlags(addGenerationFlags(command)).action(run);
}

async function run(flags: Flags): Promise<void> {
  const { provider: providers, out, language, runtime, only, importExtension, config, upgrade, providerBinary } = flags;
  const schema = await schemaInput(flags.schema);
  const options = {
    providers,
    schema,
    out,
    language,
    runtime,
    only,
    importExtension,
    config,
    upgrade,
    providerBinary,
    pulumiPluginVersion: flags.pulumiPluginVersion,
  };
  if (flags.check) {
    const result = await withFetchOptions(flags, (fetching) => check({ ...fetching, ...options }));
    printResult(flags.json ? JSON.stringify(result, undefined, 2) : findings(result));
    if (!result.upToDate) process.exitCode = EXIT.findings;
  } else {
    const result = await withFetchOptions(flags, (fetching) => generate({ ...fetching, ...options }));
    printResult(flags.json ? JSON.stringify(result, undefined, 2) : summary(result));
  }
}

function findings({ upToDate, changed, missing, leftOver }: CheckResult): string {
  if (upToDate) return "All files are up to date.";
  const lines = [
    ...changed.map((path) => `changed    ${path}`),
    ...missing.map((path) => `missing    ${path}`),
    ...leftOver.map((path) => `left over  ${path}`),
  ];
  const strays = leftOver.length > 0 ? " It removes only files that it wrote: delete any others yourself." : "";
  return [
    ...lines,
    `${counted(lines.length, "file")} out of date. Run the command again without --check.${strays}`,
  ].join("\n");
}

function summary({ bindings, files, upgrades }: GenerateResult): string {
  const changes =
    files.written + files.removed === 0
      ? "All files are up to date."
      : `${counted(files.written, "file")} written, ${files.unchanged} unchanged, ${files.removed} removed.`;
  return [changes, ...bindings.map(describe), ...upgrades.map(upgradeLine)].join("\n");
}

function describe(bindings: GeneratedBindings): string {
  const { name, version, language, runtime, resources, dataSources } = bindings;
  const what = `${counted(resources, "resource")} and ${counted(dataSources, "data source")} of ${name}${version ? ` ${version}` : ""}`;
  return `Generated ${what} (${language}, ${runtime}) in ${relative(".", bindings.out) || "this folder"}. Start with: ${bindings.import}`;
}
