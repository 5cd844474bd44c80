import { renderDiff } from "@gen-bindings/library";
import { code, counted } from "@gen-bindings/upgrade";
import template from "../../../templates/action/report.md.hbs";
import type { Comparison } from "./comparison";
import type { Work } from "./work";

const MOST_FILES = 30;
const LONGEST_PATH = 250;

/** The verdict, and then each provider's findings. Those that do not fit in `maxBytes` are left out whole, and counted. */
export async function renderReport(
  comparison: Comparison,
  work: Work,
  maxBytes: number = Number.POSITIVE_INFINITY,
): Promise<string> {
  const head = renderHead(comparison, work, Number.isFinite(maxBytes) ? MOST_FILES : Number.POSITIVE_INFINITY);
  const parts = await Promise.all(
    comparison.reports.map(async (report) => ({ report, text: await renderDiff(report, { format: "markdown" }) })),
  );
  // Short reports go first, and leave what they do not need to the long ones.
  let room = maxBytes - Buffer.byteLength(head) - parts.length;
  for (const [index, part] of parts.toSorted((a, b) => a.text.length - b.text.length).entries()) {
    const share = Math.floor(room / (parts.length - index));
    if (Buffer.byteLength(part.text) > share)
      part.text = await renderDiff(part.report, { format: "markdown", maxBytes: share });
    room -= Buffer.byteLength(part.text);
  }
  return [head, ...parts.map(({ text }) => text)].join("\n");
}

export function releaseSentence({ bump, currentVersion, nextVersion, breakingCount, tag }: Comparison): string {
  if (bump === "unknown") return "";
  if (bump === "initial") return `There is no release yet. The first will be ${nextVersion}.`;
  const since = tag === undefined ? "the baseline" : code(tag);
  if (bump === "none") return `No change since ${since}.`;
  const step = currentVersion === undefined ? "" : `: ${currentVersion} to ${nextVersion}`;
  return `${counted(breakingCount, "breaking change")} since ${since}. The bindings need a ${bump} release${step}.`;
}

export function driftedFiles({ drift }: Work): { state: string; path: string }[] {
  const states = { changed: drift?.changed, missing: drift?.missing, "left over": drift?.leftOver };
  return Object.entries(states).flatMap(([state, paths = []]) => paths.map((path) => ({ state, path })));
}

function renderHead(comparison: Comparison, work: Work, mostFiles: number): string {
  const files = driftedFiles(work);
  return template({
    release: releaseSentence(comparison),
    outcome: work.outcome,
    uncompared: comparison.bump === "initial" ? "" : comparison.uncompared.map(code).join(", "),
    files: files.slice(0, mostFiles).map(({ state, path }) => ({ state, path: code(path.slice(-LONGEST_PATH)) })),
    moreFiles: Math.max(0, files.length - mostFiles),
  });
}
