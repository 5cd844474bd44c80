import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { version } from "../../../package.json";
import { addDiffCommand } from "./commands/diff";
import { addGenerateCommand } from "./commands/generate";
import { addMigrateCommand } from "./commands/migrate";
import { addPackageCommand } from "./commands/package";
import { addSchemaCommand } from "./commands/schema";
import { EXIT, reportFailure } from "./failure";

// A run is over before deep inlining pays for its compile time: without it, aws takes a tenth less.
setFlagsFromString("--no-turbo-inlining");

const program = new Command("gen-bindings")
  .description("Turns a Terraform provider's schema into typed bindings.")
  .version(version)
  .showHelpAfterError("Run with --help for the options.")
  .exitOverride()
  .addHelpText(
    "after",
    `
With no command, it runs generate. See \`gen-bindings generate --help\` for its options.

Examples:
  gen-bindings --provider upcloudltd/upcloud@5.10.0
  gen-bindings --provider "hashicorp/aws@~> 6.0" --only "aws_eks_*"
  gen-bindings schema --provider hashicorp/random --out random.json

Exit status: 0 done, 1 failed, 2 wrong usage, 100 findings.`,
  );

addGenerateCommand(program);
addSchemaCommand(program);
addDiffCommand(program);
addPackageCommand(program);
addMigrateCommand(program);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") reportFailure(error);
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
  else reportFailure(error);
});
