import { relative } from "node:path";
import {
  type GeneratedBindings,
  type GenerateResult,
  generate,
  type ImportExtension,
  type Language,
  type Runtime,
} from "@gen-bindings/library";
import { type Command, Option } from "commander";
import { addFetchFlags, collect, type FetchFlags, schemaInput, withFetchOptions } from "../fetching";
import { counted, printResult } from "../terminal";

interface Flags extends FetchFlags {
  readonly provider?: string[];
  readonly schema?: string;
  readonly out?: string;
  readonly language?: Language[];
  readonly runtime?: Runtime;
  readonly only?: string[];
  readonly importExtension?: ImportExtension;
  readonly pulumiPluginVersion?: string;
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  gen-bindings --provider upcloudltd/upcloud@5.10.0
  gen-bindings --provider hashicorp/random --provider "hashicorp/tls@~> 4.0" --out src/generated
  gen-bindings --provider hashicorp/dns --provider other-dns=example/dns
  gen-bindings --provider hashicorp/aws --only "aws_eks_*" --runtime cdktn
  terraform providers schema -json | gen-bindings --schema -`;

export function addGenerateCommand(program: Command): void {
  const command = program
    .command("generate", { isDefault: true })
    .description("write bindings for providers")
    .option("--provider <[NAME=]SOURCE[@CONSTRAINT]>", "a provider; repeat it for more", collect)
    .option("--schema <FILE|->", "a saved schema, instead of fetching one")
    .option("--out <DIR>", "the output folder (default: .gen, or what is usual for the language)")
    .option(
      "--language <LANGUAGE>",
      "typescript (default), javascript, python, go, java or csharp; repeat it for more",
      collect,
    )
    .addOption(
      new Option("--runtime <RUNTIME>", "default: the one that the project depends on, else cdktf").choices([
        "cdktf",
        "cdktn",
        "pulumi",
      ]),
    )
    .option("--only <GLOB>", "only the Terraform types that match; repeat it for more", collect)
    .addOption(
      new Option("--import-extension <STYLE>", "how relative imports end (default: as the project needs)").choices([
        "none",
        "js",
        "ts",
      ]),
    )
    .option("--pulumi-plugin-version <X.Y.Z>", "the release of Pulumi's terraform-provider plugin that an SDK asks for")
    .option("--json", "print the result as JSON")
    .addHelpText("after", EXAMPLES);
  addFetchFlags(command).action(run);
}

async function run(flags: Flags): Promise<void> {
  const { provider: providers, out, language, runtime, only, importExtension, pulumiPluginVersion } = flags;
  const schema = await schemaInput(flags.schema);
  const result = await withFetchOptions(flags, (fetching) =>
    generate({ ...fetching, providers, schema, out, language, runtime, only, importExtension, pulumiPluginVersion }),
  );
  printResult(flags.json ? JSON.stringify(result, undefined, 2) : summary(result));
}

function summary({ bindings, files }: GenerateResult): string {
  const changes =
    files.written + files.removed === 0
      ? "All files are up to date."
      : `${counted(files.written, "file")} written, ${files.unchanged} unchanged, ${files.removed} removed.`;
  return [changes, ...bindings.map(describe)].join("\n");
}

function describe(bindings: GeneratedBindings): string {
  const { name, version, language, runtime, resources, dataSources } = bindings;
  const what = `${counted(resources, "resource")} and ${counted(dataSources, "data source")} of ${name}${version ? ` ${version}` : ""}`;
  return `Generated ${what} (${language}, ${runtime}) in ${relative(".", bindings.out) || "."}. Start with: ${bindings.import}`;
}
