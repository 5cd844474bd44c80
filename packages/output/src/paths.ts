import { createHash } from "node:crypto";

/** Our own folder inside the output folder. Compilers' globs pass over a name that starts with a dot. */
export const STATE_FOLDER = ".gen-bindings";

const ESCAPES_FOLDER = /(?:^|\/)\.{0,2}(?:\/|$)|[\\:\0]/;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/i;

export function staysInside(path: string): boolean {
  return !ESCAPES_FOLDER.test(path);
}

/** Windows cannot have a file or folder of this name, with any extension. */
export function isDeviceName(stem: string): boolean {
  return WINDOWS_DEVICE.test(stem);
}

/** Shortens an ASCII name to `limit` characters, keeping different names different. */
export function shortenName(name: string, limit: number): string {
  if (name.length <= limit) return name;
  return name.slice(0, limit - 8) + createHash("sha256").update(name).digest("hex").slice(0, 8);
}
