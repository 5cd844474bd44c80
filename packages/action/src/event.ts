import { context } from "@actions/github";
import { GenBindingsError } from "@gen-bindings/schema";
import { git } from "./git";

/** The head of a deleted fork has no repository. */
export function isFromFork(): boolean {
  const { pull_request: request } = context.payload;
  return request !== undefined && request.head?.repo?.full_name !== request.base?.repo?.full_name;
}

export function hasLabel(name: string | undefined): boolean {
  const labels: readonly { name: string }[] = context.payload.pull_request?.labels ?? [];
  return labels.some((label) => label.name === name);
}

/** Reading a schema runs the provider that the checkout names, and this event holds secrets and a token that can write. */
export function refuseUntrustedCheckout(): void {
  if (context.eventName !== "pull_request_target" || !isFromFork()) return;
  const head = git("rev-parse", "HEAD");
  if (head === undefined || head === context.sha) return;
  throw new GenBindingsError(
    "untrusted-checkout",
    "Under pull_request_target the checkout is not the base branch, so a fork could choose the provider that runs here.",
    "Use the pull_request event.",
  );
}
