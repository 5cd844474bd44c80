import type { SchemaOrigin } from "@gen-bindings/schema";

export interface GeneratedFile {
  /** Relative to the output folder, with `/` between its parts. */
  readonly path: string;
  readonly content: string | Uint8Array;
}

/** What the manifest says about one provider's bindings in one language, apart from their files. */
export interface UnitRecord {
  readonly name: string;
  readonly source: string;
  readonly address: string;
  readonly version?: string | undefined;
  readonly constraint?: string | undefined;
  readonly origin: SchemaOrigin;
  readonly language: string;
  readonly runtime: string;
  /** The options that shaped the API, such as `only`. */
  readonly options: Readonly<Record<string, unknown>>;
}

/** The files that are written, replaced and removed together. */
export interface OutputUnit {
  readonly record: UnitRecord;
  readonly files: Iterable<GeneratedFile>;
  /** A file without which the others do not load. It is away while they are replaced, so a half-done update cannot run. */
  readonly keystone?: string;
  /** Lists files that a generator left and that may go. Asked when the manifest does not know this unit. */
  readonly findInherited?: (out: string) => Iterable<string>;
}

/** A file that other units and other tools add to as well, such as `versions.json`. It is never removed. */
export interface SharedFile {
  readonly path: string;
  readonly update: (current: string | undefined) => string;
}

export interface Output {
  readonly units: readonly OutputUnit[];
  readonly shared?: readonly SharedFile[];
  /** Tells which other units in the manifest to remove. By default they all stay. */
  readonly retire?: (record: UnitRecord) => boolean;
}

/** How the folder differs from an `Output`. Paths are relative to the folder. */
export interface Changes {
  readonly added: readonly string[];
  readonly changed: readonly string[];
  readonly removed: readonly string[];
  readonly unchanged: number;
  readonly bytes: number;
  readonly warnings: readonly string[];
}
