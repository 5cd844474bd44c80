import { createHash } from "node:crypto";
import { basename } from "node:path";
import { bundledSnapshot, type Dump, fetchDump } from "@gen-bindings/fetch";
import {
  exactVersion,
  GenBindingsError,
  type Provider,
  type ProviderRequest,
  satisfies,
  sourceMatches,
} from "@gen-bindings/schema";
import { loadProviders, locallyBuilt, type ProviderOptions, providerOfDump } from "../providers";
import type { ProjectConfig } from "./config";
import { earlierVersion, TERRAFORM_LOCK, terraformLockedVersion } from "./earlier-versions";
import { type Lock, type LockEntry, lockPath, lockText, readLock, SNAPSHOT } from "./lock-file";
import { requestText } from "./provider-list";

export interface LockOptions extends ProviderOptions {
  /** Chooses the newest versions that the config file allows, whatever the lock file says. */
  readonly upgrade?: boolean | undefined;
}

export interface LockedProviders {
  readonly providers: readonly Provider[];
  /** What the lock file should hold, where it does not yet. */
  readonly newLock?: { readonly file: string; readonly lock: Lock } | undefined;
}

/** The providers of a config file, at the versions that the project is on. */
export async function loadLockedProviders(config: ProjectConfig, options: LockOptions): Promise<LockedProviders> {
  const schema = options.schema ?? config.schema;
  if (schema !== undefined) {
    return { providers: await loadProviders({ ...options, schema, providers: config.providers.map(requestText) }) };
  }
  const file = lockPath(config);
  const before = readLock(file);
  const lock = new Map<string, LockEntry>();
  const providers: Provider[] = [];
  const built = locallyBuilt(config.providers, options);
  for (const listed of config.providers) {
    const { name, source, constraint } = listed;
    const request = { name, source, constraint };
    let entry = before.get(name);
    if (listed === built) {
      providers.push(...(await loadProviders({ ...options, providers: [requestText(request)] })));
    } else {
      const holds =
        entry && !options.upgrade && sourceMatches(source, entry.source) && satisfies(entry.version, constraint);
      const dump =
        entry && holds ? await fetchLocked(request, entry, file, options) : await choose(config, request, options);
      providers.push(providerOfDump(request, dump, options));
      entry = entryFor(source, dump, entry);
      warnOfTerraformLock(config, request, dump, options);
    }
    if (entry) lock.set(name, entry);
  }
  return { providers, newLock: lockText(lock) === lockText(before) ? undefined : { file, lock } };
}

function choose(config: ProjectConfig, request: ProviderRequest, options: LockOptions): Promise<Dump> {
  const earlier = options.upgrade || exactVersion(request.constraint) ? undefined : earlierVersion(config, request);
  return fetchDump({ ...request, constraint: earlier ?? request.constraint }, options);
}

async function fetchLocked(
  request: ProviderRequest,
  entry: LockEntry,
  file: string,
  options: LockOptions,
): Promise<Dump> {
  const pinned = { ...request, constraint: entry.version };
  const release = `${request.source} ${entry.version}`;
  const mayUseSnapshot = options.offline || options.snapshotFallback !== false;
  const snapshot = entry.readBy === SNAPSHOT && mayUseSnapshot && bundledSnapshot(request.source, entry.version);
  if (snapshot) {
    options.onWarning?.(
      `${basename(file)} holds ${release} at its bundled snapshot, which has no descriptions. --upgrade fetches the real schema.`,
    );
    return snapshot;
  }
  // The hash vouches for a cached schema, whichever program printed it.
  const cached = await fetchDump(pinned, { ...options, offline: true, onWarning: undefined }).catch(() => undefined);
  if (cached?.tool && hashOf(cached) === entry.schemaHash) return cached;
  const dump = await fetchDump(pinned, options);
  if (!dump.tool) {
    throw new GenBindingsError(
      "snapshot-mismatch",
      `${file} records a fetched schema of ${release}, but only the bundled snapshot is at hand. It has no descriptions, so its bindings would differ.`,
      "Run where Terraform can fetch the provider, or take the snapshot with --upgrade.",
    );
  }
  if (dump.version === undefined || hashOf(dump) === entry.schemaHash) return dump;
  if (readerOf(dump) === entry.readBy) {
    throw new GenBindingsError(
      "lock-mismatch",
      `The schema of ${release} does not have the hash that ${file} records.`,
      "Check that your mirror or registry serves the right build. To accept this one, run with --upgrade.",
    );
  }
  options.onWarning?.(
    `${readerOf(dump)} gives another schema of ${release} than the locked one, from ${entry.readBy}.`,
  );
  return dump;
}

/** A development override has no version to lock, and an equal schema from another program changes nothing. */
function entryFor(source: string, dump: Dump, before: LockEntry | undefined): LockEntry | undefined {
  const { version } = dump;
  if (version === undefined) return before;
  const schemaHash = hashOf(dump);
  const readBy = before?.schemaHash === schemaHash ? before.readBy : readerOf(dump);
  return { source, version, schemaHash, readBy };
}

function warnOfTerraformLock(
  config: ProjectConfig,
  { source }: ProviderRequest,
  dump: Dump,
  options: LockOptions,
): void {
  const version = terraformLockedVersion(config.folder, source);
  if (version === undefined || dump.version === undefined || version === dump.version) return;
  options.onWarning?.(
    `${TERRAFORM_LOCK} has ${source} ${version}, but the bindings are for ${dump.version}. Move the older one, with \`terraform init -upgrade\` or \`gen-bindings --upgrade\`.`,
  );
}

const hashes = new WeakMap<Dump, string>();

function hashOf(dump: Dump): string {
  const hash = hashes.get(dump) ?? `sha256:${createHash("sha256").update(dump.bytes).digest("hex")}`;
  hashes.set(dump, hash);
  return hash;
}

function readerOf({ tool }: Dump): string {
  return tool ? `${tool.name} ${tool.version}` : SNAPSHOT;
}
