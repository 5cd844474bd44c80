export * from "./assembly";
export * from "./packaging";
export * from "./pacmak";
export * from "./peers";
export * from "./runtimes";
export * from "./tarball";
