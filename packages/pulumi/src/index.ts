export { exportedNames } from "./exported-names";
export { type SdkLanguage, sdkFiles, sdkImport, sdkKeystone } from "./files";
export { DEFAULT_PLUGIN_VERSION } from "./parameter";
export type * from "./plan/model";
export { planPulumi } from "./plan/plan";
export { isInput } from "./plan/properties";
export type { SdkOptions } from "./sdk";
