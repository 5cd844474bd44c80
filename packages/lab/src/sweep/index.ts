export * from "./configurations";
export * from "./differences";
export * from "./subjects";
export * from "./sweep";
export * from "./validate";
