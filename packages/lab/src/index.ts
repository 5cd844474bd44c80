export * from "./cli";
export * from "./peer";
export * from "./places";
export * from "./project";
export * from "./python";
export * from "./run";
export * from "./terraform";
export * from "./testing/needs";
