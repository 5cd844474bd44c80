import { differences } from "./differences";
import { isDataSource, type PackageSchema, TYPE_REFERENCE } from "./package-schema";

export interface RecordingComparison {
  readonly differences: readonly string[];
  /** Our types for what the plugin mistypes, because another type has the same name. */
  readonly clashes: readonly string[];
}

const PROSE = new Set(["description", "attribution", "repository"]);

/** Compares our package schema with what the real plugin printed, apart from prose and the functions that we leave out. */
export function compareWithRecording(ours: PackageSchema, recorded: PackageSchema): RecordingComparison {
  const theirTypes = new Set(Object.keys(recorded.types ?? {}));
  const contested = (token: string): string => token.replace(/\/(.+)V\d+:\1V\d+$/, "/$1:$1");
  const clashes = Object.keys(ours.types ?? {}).filter(
    (token) => !theirTypes.has(token) && theirTypes.has(contested(token)),
  );
  const isExcused = (path: readonly string[], actual: unknown, expected: unknown): boolean => {
    const [section, token = ""] = path;
    const key = path.at(-1) ?? "";
    if (PROSE.has(key) && typeof (actual ?? expected) === "string") return true;
    if (section === "provider" && token === "methods") return true;
    if (path.length === 1) return expected === undefined && JSON.stringify(actual) === "{}";
    if (path.length === 2 && section === "types") return clashes.includes(token);
    if (path.length === 2 && section === "functions") return !actual && !isDataSource(token, expected as object);
    const target = String(actual).slice(TYPE_REFERENCE.length);
    return key === "$ref" && clashes.includes(target) && TYPE_REFERENCE + contested(target) === expected;
  };
  return { differences: differences(ours, recorded, [], isExcused), clashes };
}
