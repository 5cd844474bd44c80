import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

// GitHub's REST API for issue comments, after its documentation: pages, permissions, rate limits and errors.

export interface Comment {
  id: number;
  body: string;
  user: { login: string; type: string } | null;
}

export interface Answer {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

/** Answers the next request with this method instead. With `after`, the request takes effect first. */
export interface Fault extends Answer {
  method: string;
  after?: boolean;
}

export const BOT = { login: "github-actions[bot]", type: "Bot" };
export const TOKENS = { workflow: "ghs_workflow", readOnly: "ghs_readonly", personal: "ghp_personal" };
const PERSON = { login: "release-account", type: "User" };
const FORBIDDEN = { status: 403, body: { message: "Resource not accessible by integration" } };
const NOT_FOUND = { status: 404, body: { message: "Not Found" } };

export class GitHub {
  readonly comments: Comment[] = [];
  readonly faults: Fault[] = [];
  readonly requests: { line: string; at: number }[] = [];
  url = "";
  private readonly server = createServer(async (request, response) => {
    const { status, body, headers } = this.answer(request, await text(request));
    if (status === 0) request.socket.destroy();
    else
      response
        .writeHead(status, { "content-type": "application/json; charset=utf-8", ...headers })
        .end(JSON.stringify(body ?? {}));
  });

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }

  add(body: string, user: Comment["user"]) {
    const comment = { id: this.comments.length + 1, body, user };
    this.comments.push(comment);
    return comment;
  }

  writes() {
    return this.requests.map(({ line }) => line.replace(/ .*/, "")).filter((method) => method !== "GET");
  }

  private answer(request: IncomingMessage, body: string): Answer {
    this.requests.push({ line: `${request.method} ${request.url}`, at: Date.now() });
    const fault = this.faults[0]?.method === request.method ? this.faults.shift() : undefined;
    const answer = !fault || fault.after ? this.route(request, body) : fault;
    return fault ?? answer;
  }

  private route({ method, url = "", headers }: IncomingMessage, json: string): Answer {
    const token = headers.authorization?.replace(/^(?:token|Bearer) /, "");
    if (!Object.values(TOKENS).includes(token ?? "")) return { status: 401, body: { message: "Bad credentials" } };
    const { pathname, searchParams } = new URL(url, this.url);
    if (pathname === "/user") return token === TOKENS.personal ? { status: 200, body: PERSON } : FORBIDDEN;
    const isList = pathname === "/repos/example/bindings/issues/7/comments";
    if (method === "GET") return isList ? this.page(pathname, searchParams) : NOT_FOUND;
    if (token === TOKENS.readOnly) return FORBIDDEN;
    const { body } = JSON.parse(json);
    if (body.length > 65_536) {
      return {
        status: 422,
        body: { message: "Validation Failed", errors: [{ field: "body", message: "Body is too long" }] },
      };
    }
    if (method === "POST" && isList)
      return { status: 201, body: this.add(body, token === TOKENS.personal ? PERSON : BOT) };
    // With write access, anyone's comment can be edited.
    const comment = this.comments.find(({ id }) => pathname === `/repos/example/bindings/issues/comments/${id}`);
    return method === "PATCH" && comment ? { status: 200, body: Object.assign(comment, { body }) } : NOT_FOUND;
  }

  private page(path: string, query: URLSearchParams): Answer {
    const size = Math.min(100, Number(query.get("per_page") ?? 30));
    const page = Number(query.get("page") ?? 1);
    const link = `<${this.url}${path}?per_page=${size}&page=${page + 1}>; rel="next"`;
    const headers = page * size < this.comments.length ? { link } : undefined;
    return { status: 200, body: this.comments.slice((page - 1) * size, page * size), headers };
  }
}
