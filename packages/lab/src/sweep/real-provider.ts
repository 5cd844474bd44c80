// Gives the swept configurations to the real provider's `terraform validate`.
import { TERRAFORM } from "../places";
import { scratchFolder, writeTree } from "../project";
import { mustRun } from "../run";
import { mirrorEnvironment } from "../terraform";
import { VARIANTS, type Variant } from "./configurations";
import type { Outcome } from "./driver";
import { type Diagnostic, describeError, validationErrors } from "./validate";

/**
 * What Terraform itself says when a configuration does not fit the schema. The rest comes from the provider, which
 * also knows patterns, ranges and conflicts between fields that no schema shows and made-up values cannot meet.
 */
const STRUCTURAL = [
  /^(Extraneous JSON object property|Incorrect JSON value type|Incorrect attribute value type|Missing block label)/,
  /^(Unsupported (argument|block type|attribute)|Duplicate \S+ block|Extraneous label|Missing name for)/,
  // With a dotted path these two are the older SDK's, about flags inside an object type, which no schema shows.
  /^Value for unconfigurable attribute: Can't configure a value for "[^".]+"/,
  /^Missing required argument: The argument "[^".]+" is required, but no definition was found/,
  /^(Insufficient \S+ blocks: At least \d+ "|Too many \S+ blocks: No more than \d+ ")/,
  /^(Missing \S+ block: A block of type|Invalid (resource type|data source|ephemeral resource|action type))/,
  /^(Invalid Configuration for Read-Only Attribute|Missing Configuration for Req)/,
];
const SUBJECTS_PER_RUN = 150;
const USERS = "users.tf.json";

export interface ProviderVerdict {
  readonly faults: { subject: string; path: string; problem: string }[];
  /** Errors about the made-up values, which are no faults of the bindings. */
  readonly valueComplaints: string[];
}

/** The plugin framework asks for what a single block requires even where the block, which is optional, is left out. */
const INSIDE_BLOCK = /^Missing Configuration for Required Attribute: Must set a configuration value for the \w+\.\w/;

function isStructural(error: Diagnostic, variant: Variant | undefined): boolean {
  const description = describeError(error);
  if (variant === "fewest" && INSIDE_BLOCK.test(description)) return false;
  return STRUCTURAL.some((pattern) => pattern.test(description));
}

/** A module may require a provider only once. */
function withoutSettings(text: string, syntax: "json" | "hcl"): string {
  if (syntax === "hcl") return text.replace(/^terraform \{.*?(?=^provider ")/ms, "");
  return JSON.stringify({ ...JSON.parse(text), terraform: undefined }, null, 1);
}

/** Terraform validates a provider block only if something uses it. The swept resources use the default one. */
function usersOfAliases(name: string, outcomes: readonly Outcome[]): object {
  const [kind, type] = outcomes.find(({ label }) => /^(resource|data)\./.test(label))?.label.split(".") ?? [];
  const users = VARIANTS.map((alias) => [`uses_${alias}`, { provider: `${name}.${alias}` }]);
  return kind && type ? { [kind]: { [type]: Object.fromEntries(users) } } : {};
}

export async function judgeWithProvider(
  source: string,
  outcomes: readonly Outcome[],
  mirror: string,
  syntax: "json" | "hcl",
): Promise<ProviderVerdict> {
  const env = mirrorEnvironment(mirror);
  const name = source.replace(/.*\//, "");
  const requirement = { terraform: { required_providers: { [name]: { source } } } };
  const faults: ProviderVerdict["faults"] = [];
  const valueComplaints: string[] = [];
  for (let start = 0; start < outcomes.length; start += SUBJECTS_PER_RUN) {
    const batch = outcomes.slice(start, start + SUBJECTS_PER_RUN);
    const files = batch.flatMap(({ label, files }, index) => {
      const extension = label.startsWith("list.") ? "tfquery.json" : syntax === "json" ? "tf.json" : "tf";
      return files.map((text, variant) => [`${index}-${variant}.${extension}`, withoutSettings(text, syntax)]);
    });
    const cwd = scratchFolder({ ...Object.fromEntries(files), "providers.tf.json": requirement });
    if (start === 0) writeTree(cwd, { [USERS]: usersOfAliases(name, outcomes) });
    await mustRun(TERRAFORM, ["init", "-no-color", "-input=false"], { cwd, env });
    for (const error of await validationErrors(cwd, env, ["-query"])) {
      if (error.range?.filename === USERS) continue;
      const [index = -1, variant = -1] = (error.range?.filename.match(/\d+/g) ?? []).map(Number);
      const subject = batch[index]?.label;
      if (subject && !isStructural(error, VARIANTS[variant]))
        valueComplaints.push(`${subject} ${describeError(error)}`);
      else faults.push({ subject: subject ?? source, path: "", problem: describeError(error) });
    }
  }
  return { faults, valueComplaints };
}
