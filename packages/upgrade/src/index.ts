export type { Change } from "./compare/changes";
export { comparePlans } from "./compare/plans";
export * from "./findings";
export { comparePulumiPlans } from "./pulumi/plans";
export { renderMarkdown } from "./report/markdown";
export { renderText } from "./report/terminal";
export * from "./rules";
export { code, counted, inert } from "./text";
