export * from "./assembly";
export * from "./pacmak";
export * from "./peers";
export * from "./runtimes";
export * from "./tarball";
