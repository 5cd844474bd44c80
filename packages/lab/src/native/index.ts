// Not in the lab's own index: these load the product's source, which most tests do without.
export * from "./api";
export * from "./bindings";
export * from "./configurations";
export * from "./projects";
export * from "./runtime-api";
