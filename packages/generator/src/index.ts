export { declarationsOf } from "./api/declarations";
export type * from "./api/types";
export * from "./naming/go";
export * from "./naming/python";
export { elementPath, planBindings, unmatchedOverrides } from "./plan/plan";
export type * from "./plan/types";
export * from "./typescript/files";
export { findGeneratedTypeScript } from "./typescript/inherited";
