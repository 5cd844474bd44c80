export { defaultCacheFolder } from "./cache";
export type { Dump } from "./dump";
export { type FetchOptions, fetchDump } from "./fetch";
export { describeBuild, dumpLocalBuild } from "./local-build";
export { bundledSnapshot } from "./snapshots";
