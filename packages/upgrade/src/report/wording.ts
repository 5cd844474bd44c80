import { type DiffReport, type Finding, isBreaking, type SourcePlace } from "../findings";
import { code, counted, inert } from "../text";

// The sentences that all formats share.

const LANGUAGE_NAMES: Readonly<Record<string, string>> = {
  typescript: "TypeScript",
  javascript: "JavaScript",
  python: "Python",
  go: "Go",
  java: "Java",
  csharp: "C#",
};

export function subject(report: DiffReport): string {
  const versions = [report.old.version, report.new.version];
  const range = versions.every((version) => version === null)
    ? ""
    : ` ${versions.map((version) => version ?? "(no version)").join(" to ")}`;
  return inert(report.provider.name + range);
}

export function verdict({ bump }: DiffReport): string {
  return bump === "none" ? "no release needed" : `a ${bump} release`;
}

export function tally({ findings }: DiffReport): string {
  if (findings.length === 0) return "The API of the bindings does not change.";
  const breaking = findings.filter(isBreaking);
  const counts = `${counted(breaking.length, "breaking change")} and ${counted(findings.length - breaking.length, "other")}.`;
  if (findings[0]?.uses === null) return counts;
  const touched = breaking.filter(({ uses }) => uses?.length).length;
  return breaking.length === 0 ? counts : `${counts} The project touches ${touched || "none"} of those that break.`;
}

export function messageOf({ message, languages }: Finding): string {
  const names = languages?.map((language) => LANGUAGE_NAMES[language] ?? code(language));
  return names ? `${message} This concerns only ${new Intl.ListFormat("en").format(names)}.` : message;
}

export function remedyOf({ remedy, migratable }: Finding): string {
  return migratable ? `${remedy} \`gen-bindings migrate\` does this for TypeScript.` : remedy;
}

/** As it goes into the config file. */
export function overrideOf({ override }: Finding): string | undefined {
  if (!override) return undefined;
  const members = Object.entries(override).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  return inert(`"overrides": [{ ${members.join(", ")} }]`);
}

export function placeText({ file, line, column }: SourcePlace): string {
  return inert(`${file}:${line}:${column}`);
}

export function exampleLines({ example }: Finding): string[] {
  const lines = (sign: string, text: string): string[] => text.split("\n").map((line) => `${sign} ${inert(line)}`);
  return example ? [...lines("-", example.before), ...lines("+", example.after)] : [];
}
