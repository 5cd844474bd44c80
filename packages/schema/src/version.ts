/** Terraform's version constraints. They differ from npm's: `1.2` means 1.2.0, and `~> 1.2` allows 1.3. */

interface Version {
  readonly numbers: readonly number[];
  readonly prerelease: string;
}

const VERSION = /^(\d+(?:\.\d+){0,2})(?:-([0-9A-Za-z.-]+))?(?:\+[0-9A-Za-z.-]+)?$/;
const TERM = /^(=|!=|>=|<=|>|<|~>)? ?(.*)$/s;

export function isVersion(text: string): boolean {
  return VERSION.test(text);
}

export function isConstraint(text: string): boolean {
  return termsOf(text).every(({ version }) => isVersion(version));
}

/** The one version that a constraint allows, if it pins one. */
export function exactVersion(constraint: string | undefined): string | undefined {
  const pin = termsOf(constraint ?? "").find(({ operator, version }) => operator === "=" && isVersion(version));
  if (!pin) return undefined;
  const { numbers, prerelease } = parseVersion(pin.version);
  const version = [0, 1, 2].map((index) => numbers[index] ?? 0).join(".") + (prerelease && `-${prerelease}`);
  return satisfiesTerms(version, constraint ?? "") ? version : undefined;
}

export function satisfies(version: string, constraint: string | undefined): boolean {
  // Only an exact term selects a prerelease.
  if (parseVersion(version).prerelease) return exactVersion(constraint) === version;
  return constraint === undefined || satisfiesTerms(version, constraint);
}

export function compareVersions(left: string, right: string): number {
  const a = parseVersion(left);
  const b = parseVersion(right);
  for (const index of [0, 1, 2]) {
    const difference = (a.numbers[index] ?? 0) - (b.numbers[index] ?? 0);
    if (difference !== 0) return difference;
  }
  if (a.prerelease === b.prerelease) return 0;
  if (a.prerelease === "" || b.prerelease === "") return a.prerelease === "" ? 1 : -1;
  return a.prerelease < b.prerelease ? -1 : 1;
}

function satisfiesTerms(version: string, constraint: string): boolean {
  return termsOf(constraint).every((term) => {
    const order = compareVersions(version, term.version);
    if (term.operator === "!=") return order !== 0;
    if (term.operator !== "~>") return term.operator.includes(order === 0 ? "=" : order > 0 ? ">" : "<");
    const { numbers } = parseVersion(term.version);
    const fixed = numbers.slice(0, Math.max(1, numbers.length - 1));
    return order >= 0 && fixed.every((number, index) => number === parseVersion(version).numbers[index]);
  });
}

function termsOf(constraint: string): { operator: string; version: string }[] {
  return constraint.split(",").map((term) => {
    const [, operator = "=", version = ""] = TERM.exec(term.trim()) ?? [];
    return { operator, version };
  });
}

function parseVersion(text: string): Version {
  const [, numbers = "", prerelease = ""] = VERSION.exec(text) ?? [];
  return { numbers: numbers.split(".").map(Number), prerelease };
}
