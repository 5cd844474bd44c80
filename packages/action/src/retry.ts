import { setTimeout as sleep } from "node:timers/promises";
import { info } from "./log";

const ATTEMPTS = 4;
/** A comment is not worth holding a runner for longer. */
const LONGEST_WAIT_SECONDS = 60;

/** What Octokit throws. It gives a failed connection the status 500. */
export interface RequestFailure {
  readonly status?: number;
  readonly message: string;
  readonly response?: { readonly headers: Readonly<Record<string, string | undefined>> };
}

/** The wait that GitHub's documentation asks for, if this is a rate limit. */
export function rateLimitSeconds({ status, message, response }: RequestFailure): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const headers = response?.headers ?? {};
  if (headers["retry-after"] !== undefined) return Number(headers["retry-after"]);
  if (headers["x-ratelimit-remaining"] === "0")
    return Math.max(1, Number(headers["x-ratelimit-reset"]) - Date.now() / 1000);
  return status === 429 || /rate limit/i.test(message) ? 60 : undefined;
}

/**
 * Repeats all of `work` after a rate limit or a server's error. Octokit's retry plugin repeats single requests,
 * which posts a comment twice when the first was saved and only the answer was lost.
 */
export async function withRetries<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      const failure = error as RequestFailure;
      const seconds = (failure.status ?? 0) >= 500 ? 2 ** (attempt - 2) : rateLimitSeconds(failure);
      if (seconds === undefined || !(seconds <= LONGEST_WAIT_SECONDS) || attempt === ATTEMPTS) throw error;
      info(`GitHub answered ${failure.status}. Trying again in ${Math.ceil(seconds)} s.`);
      await sleep(seconds * 1000);
    }
  }
}
