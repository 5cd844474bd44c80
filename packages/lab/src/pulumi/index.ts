export { type PackageSchema, readPackageSchema } from "./package-schema";
export { compareWithRecording } from "./recording";
export * from "./sdk";
export { sweepWire } from "./wire";
