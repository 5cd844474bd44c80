import { exactVersion, GenBindingsError, type ProviderRequest, splitSource } from "@gen-bindings/schema";
import { findBinary, missingBinary } from "./binary";
import { defaultCacheFolder, SchemaCache } from "./cache";
import { type Dump, unreportedFeaturesWarning } from "./dump";
import { mayHaveDevOverride } from "./environment";
import { bundledSnapshot } from "./snapshots";
import { dumpWithTerraform } from "./terraform";
import { type RunLimits, Workspace } from "./workspace";

export interface FetchOptions extends RunLimits {
  /** `terraform`, `tofu` or a path. The default is whichever of the two is on the PATH. */
  readonly binary?: string | undefined;
  /** Takes schemas from the cache and the bundled snapshots alone, and starts no Terraform. */
  readonly offline?: boolean | undefined;
  /** Whether a bundled snapshot may stand in for a version that cannot be fetched. The default is true. */
  readonly snapshotFallback?: boolean | undefined;
  /** The default is `GEN_BINDINGS_CACHE_DIR`, or else a folder in the user's cache folder. */
  readonly cacheDir?: string | undefined;
  /** Told of each step that may take a while. */
  readonly onProgress?: ((message: string) => void) | undefined;
  /** Told of each warning as it arises. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

/** A provider's schema: from the cache, from Terraform, or failing both from a bundled snapshot. */
export async function fetchDump(request: ProviderRequest, options: FetchOptions): Promise<Dump> {
  try {
    const dump = await cachedOrFresh(request, options);
    const unreported = dump.tool && unreportedFeaturesWarning(dump.tool);
    if (unreported) options.onWarning?.(unreported);
    return dump;
  } catch (error) {
    const mayFallBack = options.offline || options.snapshotFallback !== false;
    if (!mayFallBack || !(error instanceof GenBindingsError) || error.code === "interrupted") throw error;
    const snapshot = bundledSnapshot(request.source, exactVersion(request.constraint));
    if (!snapshot) throw error;
    const [reason] = error.message.split("\n");
    options.onWarning?.(
      `${reason} Using the bundled snapshot of ${request.source} ${snapshot.version}, which has no descriptions.`,
    );
    return snapshot;
  }
}

async function cachedOrFresh(request: ProviderRequest, options: FetchOptions): Promise<Dump> {
  const { source, constraint } = request;
  const wanted = constraint === undefined ? source : `${source} ${constraint}`;
  const cache = new SchemaCache(options.cacheDir ?? defaultCacheFolder(), source);
  const binary = findBinary(options.binary);
  const exact = exactVersion(constraint);
  if (options.offline) {
    const cached = cache.readNewest(constraint, binary);
    if (cached) return cached;
    throw new GenBindingsError(
      "not-cached",
      `${wanted} is not in the schema cache.`,
      "Run once without --offline, or give a saved schema with --schema.",
    );
  }
  if (!binary) {
    const cached = exact !== undefined && options.binary === undefined ? cache.readNewest(exact, undefined) : undefined;
    if (cached) return cached;
    throw missingBinary(options.binary);
  }
  let cached =
    exact === undefined || mayHaveDevOverride(splitSource(source).type) ? undefined : cache.read(exact, binary);
  if (cached) return cached;
  options.onProgress?.(`Fetching ${wanted}`);
  const workspace = new Workspace(binary, request, options);
  try {
    const dump = await dumpWithTerraform(workspace, request, (version) => {
      cached = cache.read(version, binary);
      return cached;
    });
    const warning = dump === cached ? undefined : cache.write(dump, binary);
    if (warning) options.onWarning?.(warning);
    return dump;
  } finally {
    workspace.remove();
  }
}
