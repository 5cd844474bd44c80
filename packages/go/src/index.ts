export { type GoPlace, goKeystone, printGo } from "./files";
export { findGeneratedGo } from "./inherited";
export { CONSTRUCTS_PATH, importPathOf, isImportPath, runtimePath } from "./places";
