import { createHash } from "node:crypto";
import { context, getOctokit } from "@actions/github";
import type { Provider } from "@gen-bindings/library";
import { isFromFork } from "./event";
import type { Inputs } from "./inputs";
import { info, messageOf, warn } from "./log";
import { type RequestFailure, rateLimitSeconds, withRetries } from "./retry";

/** GitHub refuses a comment of more than 65,536 characters. */
export const COMMENT_BYTES = 60_000;
const WORKFLOW_BOT = "github-actions[bot]";
const ATTEMPT_MS = 60_000;

type Client = ReturnType<typeof getOctokit>;

export interface Comment {
  readonly providers: readonly Provider[];
  readonly report: string;
  /** With nothing to say, a comment that is there is brought up to date, but none is added. */
  readonly isNews: boolean;
}

/** Keeps this step's one comment on the pull request. A failure is a warning: the summary has the same report. */
export async function keepComment(inputs: Inputs, comment: Comment): Promise<void> {
  const number = context.payload.pull_request?.number;
  const { token } = inputs;
  if (!inputs.comment || number === undefined) return;
  if (token === undefined) return warn("There is no token to comment with. The report is in the job summary.");
  try {
    const connect = (): Client => getOctokit(token, { request: { signal: AbortSignal.timeout(ATTEMPT_MS) } });
    info(await withRetries(() => upsert(connect(), number, inputs, comment)));
  } catch (error) {
    const failure = error as RequestFailure;
    const isRefused = failure.status === 403 && rateLimitSeconds(failure) === undefined;
    if (isRefused && isFromFork()) return info("A fork's token cannot comment. The report is in the job summary.");
    const remedy = isRefused ? " Give the job the permission pull-requests: write, or set comment: false." : "";
    const reason = `${failure.status ?? "no answer"}: ${messageOf(error).slice(0, 300)}`;
    warn(`Cannot comment on the pull request (${reason}). The report is in the job summary.${remedy}`);
  }
}

async function upsert(client: Client, number: number, inputs: Inputs, comment: Comment): Promise<string> {
  const marker = markerOf(inputs, comment.providers);
  const body = `${marker}\n${comment.report}`.trimEnd();
  const issue = { ...context.repo, issue_number: number };
  const all = await client.paginate(client.rest.issues.listComments, { ...issue, per_page: 100 });
  const marked = all.filter((other) => other.body?.startsWith(marker));
  // Anyone can write the marker, and a token with write access could edit their comment.
  const author = marked.length > 0 ? (inputs.commentAuthor ?? (await loginOf(client))) : "";
  const own = marked.find(({ user }) => user?.login.toLowerCase() === author.toLowerCase());
  if (own?.body === body) return "The comment is up to date.";
  if (own) await client.rest.issues.updateComment({ ...context.repo, comment_id: own.id, body });
  else if (comment.isNews) await client.rest.issues.createComment({ ...issue, body });
  else return "There is nothing to comment on.";
  return own ? "Updated the comment." : "Commented on the pull request.";
}

/** Differs between the steps and matrix jobs of a pull request, and stays when the provider's version moves. */
function markerOf({ mode, workingDirectory, options, commentKey }: Inputs, providers: readonly Provider[]): string {
  const { language, runtime, out, config } = options;
  const step = [mode, workingDirectory, language, runtime, out, config, providers.map(({ name }) => name)];
  const key = JSON.stringify([context.workflow, context.job, commentKey ?? step]);
  return `<!-- gen-bindings:1:${createHash("sha256").update(key).digest("hex").slice(0, 16)} -->`;
}

/** A workflow's own token is no user, and may not ask. */
async function loginOf(client: Client): Promise<string> {
  try {
    return (await client.rest.users.getAuthenticated()).data.login;
  } catch (error) {
    const failure = error as RequestFailure;
    if ((failure.status ?? 500) >= 500 || rateLimitSeconds(failure) !== undefined) throw error;
    return WORKFLOW_BOT;
  }
}
