export type { ManualStep, Rewrite } from "./codemod/types";
export type { Change } from "./compare/changes";
export { comparePlans } from "./compare/plans";
export * from "./findings";
export { comparePulumiPlans } from "./pulumi/plans";
export { renderMarkdown } from "./report/markdown";
export { renderText } from "./report/terminal";
export * from "./rules";
export { code, counted, inert } from "./text";

/** ts-morph takes a second to load, which only a command that reads the user's program should pay. */
export function loadProjectTools(): Promise<typeof import("./project")> {
  return import("./project");
}
