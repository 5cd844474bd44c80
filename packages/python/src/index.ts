export { printPython, pythonKeystone } from "./files";
export { findGeneratedPython } from "./inherited";
export { pythonProgram } from "./program";
