export { type Comparison, compareOutput } from "./compare";
export { explainDiskError, listFiles, readIfPresent } from "./disk";
export { MANIFEST_PATH, type ManifestUnit, manifestText, readManifest, unitId } from "./manifest";
export { isDeviceName, STATE_FOLDER, shortenName } from "./paths";
export * from "./types";
export { writeOutput } from "./write";
