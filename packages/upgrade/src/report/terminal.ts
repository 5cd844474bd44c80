import { type DiffReport, type Finding, isBreaking } from "../findings";
import { inert } from "../text";
import { exampleLines, messageOf, overrideOf, placeText, remedyOf, subject, tally, verdict } from "./wording";

const safe = (text: string): string => text.split("`").map(inert).join("`");

function usesOf({ uses }: Finding): string[] {
  return (uses ?? []).map((place) => `used at ${placeText(place)}`);
}

/** The rule leads each entry, so that no line starts with the schema's text. */
function headline(finding: Finding): string {
  return `  [${finding.rule}] ${inert(finding.path)}: ${safe(messageOf(finding))}`;
}

function breakingEntry(finding: Finding): string {
  const override = overrideOf(finding);
  const details = [
    ...exampleLines(finding),
    safe(remedyOf(finding)),
    ...(override ? [`To keep the old API, add to gen-bindings.json: ${override}`] : []),
    ...(finding.uses?.length === 0 ? ["The project does not touch it."] : usesOf(finding)),
  ];
  return [headline(finding), ...details.map((line) => `      ${line}`)].join("\n");
}

function otherEntry(finding: Finding): string {
  const details = finding.uses?.length ? [safe(finding.remedy), ...usesOf(finding)] : [];
  return [headline(finding), ...details.map((line) => `      ${line}`)].join("\n");
}

export function renderText(report: DiffReport): string {
  const breaking = report.findings.filter(isBreaking).map(breakingEntry);
  const others = report.findings.filter((finding) => !isBreaking(finding)).map(otherEntry);
  const sections = [
    `${subject(report)}: ${verdict(report)}. ${tally(report)}`,
    ...(breaking.length > 0 ? [`Breaking:\n${breaking.join("\n\n")}`] : []),
    ...(others.length > 0 ? [`Not breaking:\n${others.join("\n")}`] : []),
  ];
  return `${sections.join("\n\n")}\n`;
}
