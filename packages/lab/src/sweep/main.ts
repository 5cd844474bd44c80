import { basename, resolve } from "node:path";
import { Command, Option } from "commander";
import { CDK_RUNTIMES, type CdkRuntime } from "../peer";
import { removeScratchFolders } from "../project";
import { type SweepOptions, type SweepReport, sweep } from "./sweep";

type Flags = Omit<SweepOptions, "runtime"> & {
  readonly runtime?: CdkRuntime;
  readonly show: string;
  readonly complaints?: boolean;
};

function summarize(report: SweepReport): string {
  const faulty = new Set(report.faults.map(({ subject }) => subject)).size;
  return [
    `${report.faults.length} faults in ${faulty} of ${report.subjects} types`,
    `${report.references} references validated`,
    report.untyped.length > 0 && `${report.untyped.length} untyped blocks`,
    report.unsupported > 0 && `${report.unsupported} types of newer kinds without a class`,
    report.valueComplaints !== undefined && `${report.valueComplaints.length} complaints of the provider about values`,
    report.thinned.length > 0 && `validated without repeated blocks: ${report.thinned.join(" ")}`,
  ]
    .filter(Boolean)
    .join(", ");
}

async function sweepAll(schemas: readonly string[], flags: Flags): Promise<void> {
  for (const schema of schemas) {
    for (const runtime of flags.runtime ? [flags.runtime] : CDK_RUNTIMES) {
      const options = { ...flags, runtime, mirror: flags.mirror && resolve(flags.mirror) };
      const report = await sweep(resolve(schema), options).finally(removeScratchFolders);
      console.log(`${basename(schema, ".json")} ${runtime} ${flags.generator}: ${summarize(report)}`);
      for (const { check, subject, path, problem } of report.faults.slice(0, Number(flags.show))) {
        console.log(`  ${check} ${subject}${path && "."}${path} ${problem}`);
      }
      if (flags.complaints)
        for (const complaint of report.valueComplaints ?? []) console.log(`  complaint ${complaint}`);
      if (report.faults.length > 0) process.exitCode = 100;
    }
  }
}

void new Command("sweep")
  .description("Builds everything in each schema, reads every getter, and judges the result. Faults give exit 100.")
  .argument("<schema...>", "files from `terraform providers schema -json`, of one provider each")
  .addOption(new Option("--runtime <name>", "one runtime instead of both").choices(CDK_RUNTIMES))
  .addOption(new Option("--generator <name>", "whose bindings").choices(["ours", "peer"]).default("ours"))
  .option("--hcl", "synthesize HCL instead of JSON")
  .option("--mirror <dir>", "a filesystem mirror with the provider, which then validates the configurations too")
  .option("--complaints", "print what the provider says about the made-up values too")
  .option("--show <count>", "how many faults to print for each sweep", "20")
  .action(sweepAll)
  .parseAsync();
