import { relative } from "node:path";
import { generatePackage, type PackageOptions, type PackageResult } from "@gen-bindings/library";
import type { Command } from "commander";
import { addFetchFlags, type FetchFlags, schemaInput, withFetchOptions } from "../fetching";
import { addGenerationFlags, collect } from "../flags";
import { printResult } from "../terminal";

interface Flags extends FetchFlags, Omit<PackageOptions, "schema" | keyof FetchFlags> {
  readonly provider?: string[];
  readonly schema?: string;
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  gen-bindings package --provider hashicorp/random@3.9.0 --name @example/provider-random --package-version 1.0.0
  gen-bindings package --provider example/acme@1.2.0 --provider-binary ./terraform-provider-acme \\
    --name provider-acme --name go=example.com/acme --package-version 1.2.0 --language typescript --language go`;

export function addPackageCommand(program: Command): void {
  const command = program
    .command("package")
    .description("write a package of one provider's bindings, ready to publish")
    .option("--provider <[NAME=]SOURCE[@CONSTRAINT]>", "the provider (default: the config file's)", collect)
    .requiredOption("--name <[LANGUAGE=]NAME>", "the package's name; repeat it for a language's own", collect)
    .requiredOption("--package-version <X.Y.Z>", "the package's version")
    .option("--language <LANGUAGE>", "typescript (default), python, go, java or csharp; repeat it for more", collect)
    .option("--out <DIR>", "the package's folder; with several languages, DIR/LANGUAGE (default: package)")
    .option("--license <SPDX>", "the license to name in the manifest")
    .option("--repository <URL>", "the git repository to name in the manifest")
    .addHelpText("after", EXAMPLES);
  addFetchFlags(addGenerationFlags(command)).action(run);
}

async function run(flags: Flags): Promise<void> {
  const schema = await schemaInput(flags.schema);
  const result = await withFetchOptions(flags, (fetching) =>
    generatePackage({ ...flags, ...fetching, providers: flags.provider, schema }),
  );
  printResult(flags.json ? JSON.stringify(result, undefined, 2) : summary(result));
}

function summary({ packages }: PackageResult): string {
  const lines = packages.map(
    ({ name, version, language, runtime, out, import: line }) =>
      `Wrote ${name} ${version} (${language}, ${runtime}) in ${relative(".", out) || "."}. Its users start with: ${line}`,
  );
  return lines.join("\n");
}
