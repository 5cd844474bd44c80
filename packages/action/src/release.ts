import { relative } from "node:path";
import { compareVersions, GenBindingsError } from "@gen-bindings/schema";
import { git, gitBytes } from "./git";
import { isRelease } from "./inputs";

export interface Release {
  readonly tag: string;
  readonly version: string;
  /** A file as it was at the tag. */
  readonly read: (file: string) => Buffer | undefined;
}

type Tag = Pick<Release, "tag" | "version">;

const WAYS_ROUND = "Or give the inputs baseline and current-version.";

/**
 * The highest release tag in the history of the checkout. A shallow clone has no history, so there it is the remote's highest.
 * @param ref What started the workflow. A tag that is being released is not its own baseline.
 */
export function lastRelease(prefix: string, ref: string | undefined): Release | undefined {
  const isShallow = git("rev-parse", "--is-shallow-repository");
  if (isShallow === undefined) {
    const remedy = `Run actions/checkout first, with git installed. ${WAYS_ROUND}`;
    throw new GenBindingsError("no-history", "Cannot look for the last release: git finds no repository here.", remedy);
  }
  const [releasing] = releaseTags(ref ?? "", prefix);
  const highest = (refs: string): Tag | undefined =>
    releaseTags(refs, prefix).find(({ version }) => !releasing || compareVersions(version, releasing.version) < 0);
  const localTags = (...filter: string[]): string =>
    git("for-each-ref", "--format=%(refname)", ...filter, "refs/tags") ?? "";
  // A whole clone may have been made without tags.
  if (git("remote", "get-url", "origin") === undefined || (isShallow === "false" && localTags() !== "")) {
    const found = highest(localTags("--merged=HEAD"));
    return found && releaseAt(found, `refs/tags/${found.tag}`);
  }
  const found = highest(git("ls-remote", "--tags", "--refs", "origin") ?? unreachable("list the tags"));
  if (!found) return undefined;
  const depth = isShallow === "true" ? ["--depth=1"] : [];
  const fetched = git("fetch", "--no-tags", "--no-recurse-submodules", ...depth, "origin", `refs/tags/${found.tag}`);
  const commit = fetched === undefined ? undefined : git("rev-parse", "FETCH_HEAD^{commit}");
  return releaseAt(found, commit ?? unreachable(`fetch the tag ${found.tag}`));
}

/** Highest first. Prereleases, and tags that move such as `v1`, are none. */
function releaseTags(refs: string, prefix: string): Tag[] {
  const tags = [...refs.matchAll(/(?:^|\s)refs\/tags\/(\S+)/g)].map(([, tag = ""]) => tag);
  return tags
    .filter((tag) => tag.startsWith(prefix))
    .map((tag) => ({ tag, version: tag.slice(prefix.length).replace(/^v/, "") }))
    .filter(({ version }) => isRelease(version))
    .sort((a, b) => compareVersions(b.version, a.version));
}

function releaseAt(tag: Tag, revision: string): Release {
  const read = (file: string): Buffer | undefined =>
    gitBytes("cat-file", "blob", `${revision}:./${relative(".", file).replaceAll("\\", "/")}`);
  return { ...tag, read };
}

/** Taking this for "no release yet" would publish 1.0.0 again. */
function unreachable(what: string): never {
  const remedy = `Check out with fetch-depth: 0, or keep persist-credentials on. ${WAYS_ROUND}`;
  throw new GenBindingsError("network", `Cannot find the last release: git could not ${what} of origin.`, remedy);
}
