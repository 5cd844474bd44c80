export { defaultCacheFolder } from "./cache";
export type { Dump } from "./dump";
export { type FetchOptions, fetchDump } from "./fetch";
