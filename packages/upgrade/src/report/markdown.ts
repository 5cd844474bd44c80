import template from "../../../../templates/diff-report.md.hbs";
import { type DiffReport, type Finding, isBreaking } from "../findings";
import { code, counted, inert } from "../text";
import { exampleLines, messageOf, overrideOf, placeText, remedyOf, subject, tally, verdict } from "./wording";

const MOST_USES = 20;

/**
 * Keeps a message's code spans, in which GitHub acts on nothing, and escapes the rest.
 * No escape stops a mention or a link, so a word that could be one becomes code too.
 */
function prose(message: string): string {
  return message.replace(/`([^`]+)`|[^\s`]+|[^ ]/g, (part, span: string | undefined) => {
    if (span !== undefined) return code(span);
    if (/@|#\d|:\/\/|www\.|::/.test(part)) return ` ${code(part)} `;
    return inert(part).replace(/[\\*_[\]<>&~|!$]/g, "\\$&");
  });
}

function findingView(finding: Finding): object {
  const places = finding.uses?.slice(0, MOST_USES).map((place) => code(placeText(place))) ?? [];
  const more = (finding.uses?.length ?? 0) - places.length;
  return {
    path: code(finding.path),
    rule: code(finding.rule),
    message: prose(messageOf(finding)),
    remedy: prose(remedyOf(finding)),
    example: exampleLines(finding),
    override: overrideOf(finding) ?? "",
    uses: places.join(", ") + (more > 0 ? ` and ${more} more` : ""),
    untouched: finding.uses?.length === 0,
  };
}

/** @param maxBytes Findings that do not fit are left out whole, from the end. The verdict always stays. */
export function renderMarkdown(report: DiffReport, maxBytes: number = Number.POSITIVE_INFINITY): string {
  const { findings } = report;
  const breaking = findings.filter(isBreaking).map(findingView);
  const others = findings.filter((finding) => !isBreaking(finding)).map(findingView);
  const render = (shown: number): string => {
    const hiddenBreaking = Math.max(0, breaking.length - shown);
    const ofThem = hiddenBreaking > 0 ? `, ${hiddenBreaking} of them breaking` : "";
    return template({
      subject: code(subject(report)),
      verdict: verdict(report).replace(/^./, (letter) => letter.toUpperCase()),
      tally: tally(report),
      breaking: breaking.slice(0, shown),
      others: others.slice(0, Math.max(0, shown - breaking.length)),
      leftOut: shown < findings.length ? `${counted(findings.length - shown, "finding")}${ofThem}` : "",
    });
  };
  const whole = render(findings.length);
  if (Buffer.byteLength(whole) <= maxBytes) return whole;
  let [fits, tooMany] = [0, findings.length];
  while (tooMany - fits > 1) {
    const middle = (fits + tooMany) >> 1;
    if (Buffer.byteLength(render(middle)) <= maxBytes) fits = middle;
    else tooMany = middle;
  }
  return render(fits);
}
