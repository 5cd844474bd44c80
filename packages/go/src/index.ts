export { type GoPlace, goKeystone, printGo } from "./files";
export { findGeneratedGo } from "./inherited";
export { CONSTRUCTS_PATH, importPathOf, isImportPath, JSII_RUNTIME_PATH, runtimePath } from "./places";
export { goProgram } from "./program";
