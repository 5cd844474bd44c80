import { createHash, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { compareVersions, isVersion, satisfies, splitSource, systemCode } from "@gen-bindings/schema";
import type { Binary } from "./binary";
import type { Dump, Tool } from "./dump";

/** An entry is this header on one line, and then the dump. */
interface Header {
  readonly formatVersion: number;
  readonly tool: Tool;
  readonly checksum: number;
}

const CACHE_FORMAT = 1;

export function defaultCacheFolder(): string {
  const { GEN_BINDINGS_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (GEN_BINDINGS_CACHE_DIR) return GEN_BINDINGS_CACHE_DIR;
  if (XDG_CACHE_HOME) return join(XDG_CACHE_HOME, "gen-bindings");
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "gen-bindings", "Cache");
  return join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache", "gen-bindings");
}

/**
 * The schemas of one provider, by version and by the program that printed them: a newer Terraform reports more.
 * An entry arrives whole by a rename and never changes, so runs share the cache without a lock.
 */
export class SchemaCache {
  private readonly folder: string;

  constructor(root: string, source: string) {
    const { host = "default-registry", namespace, type } = splitSource(source);
    this.folder = join(root, `schemas-v${CACHE_FORMAT}`, host.replace(":", "_"), namespace, type);
  }

  read(version: string, binary: Binary): Dump | undefined {
    return readEntry(this.entryPath(version, binary), version);
  }

  /** The newest version that fits, by `binary` if it printed one, else by the program that did so last. */
  readNewest(constraint: string | undefined, binary: Binary | undefined): Dump | undefined {
    const versions = list(this.folder).filter((version) => isVersion(version) && satisfies(version, constraint));
    for (const version of versions.sort(compareVersions).reverse()) {
      const files = list(join(this.folder, version))
        .filter((name) => name.endsWith(".schema"))
        .map((name) => join(this.folder, version, name))
        .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
      for (const file of binary ? [this.entryPath(version, binary), ...files] : files) {
        const dump = readEntry(file, version);
        if (dump) return dump;
      }
    }
    return undefined;
  }

  /** Gives a warning if the cache cannot be written, which need not stop the run. */
  write({ bytes, version, tool }: Dump, binary: Binary): string | undefined {
    if (version === undefined || tool === undefined) return undefined;
    const file = this.entryPath(version, binary);
    const draft = `${file}.${randomBytes(6).toString("hex")}.part`;
    const header: Header = { formatVersion: CACHE_FORMAT, tool, checksum: crc32(bytes) };
    try {
      mkdirSync(join(this.folder, version), { recursive: true });
      writeFileSync(draft, Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), bytes]));
      renameSync(draft, file);
      return undefined;
    } catch (error) {
      if (existsSync(draft)) rmSync(draft);
      return `Cannot write to the schema cache ${this.folder} (${systemCode(error)}). Set GEN_BINDINGS_CACHE_DIR to another folder.`;
    }
  }

  private entryPath(version: string, binary: Binary): string {
    return join(
      this.folder,
      version,
      `${createHash("sha256").update(binary.fingerprint).digest("hex").slice(0, 16)}.schema`,
    );
  }
}

function list(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** A missing or damaged entry is a miss. */
function readEntry(file: string, version: string): Dump | undefined {
  try {
    const entry = readFileSync(file);
    const start = entry.indexOf("\n") + 1;
    const header = JSON.parse(entry.toString("utf8", 0, start)) as Header;
    const bytes = entry.subarray(start);
    return header.formatVersion === CACHE_FORMAT && header.checksum === crc32(bytes)
      ? { bytes, version, tool: header.tool }
      : undefined;
  } catch {
    return undefined;
  }
}
