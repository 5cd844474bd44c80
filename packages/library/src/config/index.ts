export { retiringOthers, shieldedFromGet } from "./app-output";
export { loadConfig, type ProjectConfig } from "./config";
export { writeLock } from "./lock-file";
export {
  configFor,
  type LoadedProject,
  loadProject,
  type ProjectOptions,
  patternsFor,
  type ResolvedProviders,
  resolveProviders,
  settingsFor,
} from "./resolve";
