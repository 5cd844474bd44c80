import type { Upgrade } from "@gen-bindings/library";

const MOST_PATHS = 3;

/** What `generate` ends with when it changed a provider's API. */
export function upgradeLine({ name, from, to, breaking, commands }: Upgrade): string {
  const subject = from !== to && from !== null && to !== null ? `${name} ${from} to ${to}` : name;
  if (breaking.length === 0) return `${subject} breaks nothing. See what changed: \`${commands.diff}\``;
  const shown = breaking.slice(0, MOST_PATHS).map((path) => (/^[\w.-]+$/.test(path) ? path : JSON.stringify(path)));
  const more = breaking.length > MOST_PATHS ? ` and ${breaking.length - MOST_PATHS} more` : "";
  const mend = commands.migrate ? ` Mend your code: \`${commands.migrate}\`` : "";
  return `${subject} breaks ${shown.join(", ")}${more}. See how: \`${commands.diff}\`${mend}`;
}
