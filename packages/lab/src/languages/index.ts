export * from "./assemblies";
export * from "./csharp";
export * from "./declarations";
export * from "./java";
export * from "./oracle";
export { PACMAK } from "./runtime-sources";
