import type { Override } from "@gen-bindings/generator";
import { type Bump, RULES, type RuleId } from "./rules";

/** A place in the user's program. Lines and columns start at 1. */
export interface SourcePlace {
  /** Relative to the working directory, with `/` between its parts. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** One cause of change. Its effects on other members get no findings of their own. */
export interface Finding {
  /** The id of its rule. Later releases may add rules. */
  readonly rule: string;
  readonly bump: "major" | "minor";
  /** As in overrides: `TYPE.block.field`, `data.TYPE`, `provider.field`. Also `function.NAME` and `identity.TYPE`. */
  readonly path: string;
  /** One line. Names and the schema's own words are between backticks. */
  readonly message: string;
  readonly remedy: string;
  /** The only languages that it concerns, or null for all. */
  readonly languages: readonly string[] | null;
  /** TypeScript, unless `languages` leaves that out. */
  readonly example: { readonly before: string; readonly after: string } | null;
  /** The override that would keep the old API. */
  readonly override: Override | null;
  /** Whether `migrate` knows how to mend it. */
  readonly migratable: boolean;
  /** Where the project touches it, or null if no project was given. */
  readonly uses: readonly SourcePlace[] | null;
}

/** What `diff` gives. schemas/diff-report.schema.json describes it. */
export interface DiffReport {
  readonly formatVersion: 1;
  readonly provider: { readonly name: string; readonly address: string };
  readonly runtime: string;
  readonly old: { readonly version: string | null };
  readonly new: { readonly version: string | null };
  /** With no findings it is `patch` if the provider's version differs, and else `none`. */
  readonly bump: Bump;
  /** The breaking ones come first. */
  readonly findings: readonly Finding[];
}

export type FindingDetails = Partial<Pick<Finding, "languages" | "example" | "override" | "migratable" | "remedy">>;

/** @param message Schema text in it goes through `code`. */
export function finding(rule: RuleId, path: string, message: string, details: FindingDetails = {}): Finding {
  const { bump, remedy } = RULES[rule];
  const { languages = null, example = null, override = null, migratable = false } = details;
  return {
    rule,
    bump,
    path,
    message,
    remedy: details.remedy ?? remedy,
    languages,
    example,
    override,
    migratable,
    uses: null,
  };
}

export function isBreaking({ bump }: Finding): boolean {
  return bump === "major";
}

export function makeReport(
  sides: Pick<DiffReport, "provider" | "runtime" | "old" | "new">,
  findings: readonly Finding[],
): DiffReport {
  const unchanged = sides.old.version === sides.new.version ? "none" : "patch";
  const bump = findings.some(isBreaking) ? "major" : findings.length > 0 ? "minor" : unchanged;
  const sorted = findings.toSorted(
    (a, b) => Number(isBreaking(b)) - Number(isBreaking(a)) || Number(a.path > b.path) - Number(a.path < b.path),
  );
  return { formatVersion: 1, ...sides, bump, findings: sorted };
}
