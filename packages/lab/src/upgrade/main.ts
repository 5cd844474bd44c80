import { basename, resolve } from "node:path";
import { Command } from "commander";
import { removeScratchFolders } from "../project";
import { type Compiled, compareWithJsiiDiff, compileSchema } from "./jsii-diff";

async function compareAll(schemas: readonly string[]): Promise<void> {
  const earlier = new Map<string, Compiled>();
  for (const schema of schemas) {
    const [name, compiled] = [basename(schema, ".json"), await compileSchema(resolve(schema))];
    for (const [otherName, other] of earlier) {
      await compare(`${otherName} to ${name}`, other, compiled);
      await compare(`${name} to ${otherName}`, compiled, other);
    }
    earlier.set(name, compiled);
  }
}

async function compare(title: string, old: Compiled, next: Compiled): Promise<void> {
  const { complaints, undeprecated, uncovered, breaking, unmentioned, unconfirmed } = await compareWithJsiiDiff(
    old,
    next,
  );
  console.log(
    `${title}: ${complaints} complaints, ${uncovered.length} not covered; ${breaking} breaking findings, ${unconfirmed.length} not confirmed`,
  );
  if (undeprecated > 0) console.log(`  left aside: ${undeprecated} complaints that something is no longer deprecated`);
  if (unmentioned > 0) console.log(`  confirmed by the assemblies alone: ${unmentioned}`);
  for (const line of uncovered) console.log(`  not covered: ${line}`);
  for (const { rule, path } of unconfirmed) console.log(`  not confirmed: ${rule} ${path}`);
  if (uncovered.length + unconfirmed.length > 0) process.exitCode = 100;
}

void new Command("lab:jsii-diff")
  .description(
    "Compares our breaking findings with jsii-diff's, for each pair in both directions. A mismatch gives exit 100.",
  )
  .argument("<schema...>", "files from `terraform providers schema -json`, for versions of one provider")
  .action((schemas: string[]) => compareAll(schemas).finally(removeScratchFolders))
  .parseAsync();
