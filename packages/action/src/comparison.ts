import { context } from "@actions/github";
import { type DiffReport, diff, type Provider } from "@gen-bindings/library";
import { languagesOf, patternsFor, placeOf } from "@gen-bindings/library/internal";
import { GenBindingsError } from "@gen-bindings/schema";
import { type BaselineSearch, givenBaseline, recordedBaseline } from "./baseline";
import type { Inputs } from "./inputs";
import { warn } from "./log";
import { lastRelease, type Release } from "./release";

/** `initial`: there is no release yet. `unknown`: there is one, but nothing to compare with. */
export type Bump = DiffReport["bump"] | "initial" | "unknown";

export interface Comparison {
  readonly reports: readonly DiffReport[];
  /** The names of the providers that have no baseline. */
  readonly uncompared: readonly string[];
  readonly tag: string | undefined;
  readonly currentVersion: string | undefined;
  readonly bump: Bump;
  readonly nextVersion: string | undefined;
  readonly breakingCount: number;
}

const FIRST_VERSION = "1.0.0";

export async function compareWithBaseline(search: BaselineSearch): Promise<Comparison> {
  const { inputs, project } = search;
  const { release, isKnown } = findRelease(inputs);
  const reports: DiffReport[] = [];
  const uncompared: string[] = [];
  for (const provider of project.providers) {
    const old = baselineOf(provider, release, search);
    if (old === undefined) uncompared.push(provider.name);
    else reports.push(await compare(old, provider, search));
  }
  if (release && inputs.baseline === undefined && uncompared.length > 0) {
    warn(
      `The tag ${release.tag} records no version of ${uncompared.join(", ")}. Commit the lock file, or give the input baseline.`,
    );
  }
  const currentVersion = inputs.currentVersion ?? release?.version;
  const isFirst = isKnown && currentVersion === undefined;
  // Beside providers that the release has, one that it lacks is an addition.
  const isAdded = inputs.baseline === undefined && reports.length > 0 && uncompared.length > 0;
  const bumps = [...reports.map(({ bump }) => bump), ...(isAdded ? ["minor"] : [])];
  const bump =
    (["major", "minor", "patch", "none"] as const).find((size) => bumps.includes(size)) ??
    (isFirst ? "initial" : "unknown");
  return {
    reports,
    uncompared,
    tag: inputs.baseline === undefined ? release?.tag : undefined,
    currentVersion,
    bump,
    nextVersion: isFirst ? FIRST_VERSION : currentVersion && nextVersion(currentVersion, bump),
    breakingCount: reports.flatMap(({ findings }) => findings).filter((finding) => finding.bump === "major").length,
  };
}

/** Below 1.0.0 each bump moves one place down, as `^` ranges expect. */
export function nextVersion(current: string, bump: Bump): string | undefined {
  const [major = 0, minor = 0, patch = 0] = current.split(".").map(Number);
  const [nextMinor, nextPatch] = [`${major}.${minor + 1}.0`, `${major}.${minor}.${patch + 1}`];
  if (bump === "major") return major === 0 ? nextMinor : `${major + 1}.0.0`;
  if (bump === "minor") return major === 0 ? nextPatch : nextMinor;
  if (bump === "patch") return nextPatch;
  return bump === "none" ? current : undefined;
}

function findRelease({ baseline, currentVersion, tagPrefix, failOn }: Inputs): {
  release?: Release | undefined;
  isKnown: boolean;
} {
  if (baseline !== undefined && currentVersion !== undefined) return { isKnown: true };
  try {
    return { release: lastRelease(tagPrefix, context.ref), isKnown: true };
  } catch (error) {
    // A gate must not pass because it could not look.
    if (!(error instanceof GenBindingsError) || (baseline === undefined && failOn !== "never")) throw error;
    warn(`${error.message}\n${error.remedy}`);
    return { isKnown: false };
  }
}

function baselineOf(provider: Provider, release: Release | undefined, search: BaselineSearch): string | undefined {
  const { baseline } = search.inputs;
  if (baseline === "none") return undefined;
  if (baseline !== undefined) return givenBaseline(baseline, provider, search.project.providers);
  return release && recordedBaseline(release, provider, search);
}

function compare(
  old: string,
  provider: Provider,
  { inputs: { options }, project }: BaselineSearch,
): Promise<DiffReport> {
  const [language = "typescript"] = languagesOf(options, project.config);
  const { runtime } = placeOf(language, options, project.config);
  const { binary, offline, snapshotFallback, onProgress, onWarning, config } = options;
  const only = options.only && patternsFor([provider], options.only);
  return diff({ old, new: provider, runtime, only, config, binary, offline, snapshotFallback, onProgress, onWarning });
}
