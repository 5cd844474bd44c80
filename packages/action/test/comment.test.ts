import { readFileSync } from "node:fs";
import { scratchFolder } from "@gen-bindings/lab";
import { describe, expect, test } from "vitest";
import { BOT, type Fault, TOKENS } from "./github";
import { fromLab, METADATA, schemaOf, UPGRADE, useRunner } from "./runner";

const runner = useRunner();
const STRANGER = { login: "stranger", type: "User" };
const FILES = { schema: "new.json", baseline: "old.json", "current-version": "1.0.0" };
const text = { type: "string", optional: true };
const small = () => ({
  cwd: scratchFolder({ "old.json": schemaOf({ acme_a: { x: text } }), "new.json": schemaOf({ acme_a: {} }) }),
});
const bodies = () => runner.github.comments.map(({ body }) => body);

/** What a step has left when only its comment failed. */
function expectNothingLost({ status, outputs, summary }: Awaited<ReturnType<typeof runner.step>>) {
  expect(status).toBe(0);
  expect(Object.keys(outputs)).toEqual(Object.keys(METADATA.outputs));
  expect(summary).toContain("acme_a.x");
}

test("upcloud 5.9.0 to 5.10.0 takes bindings from 14.9.0 to 15.0.0, in one comment that is kept up to date", async () => {
  const { status, outputs, summary, cwd } = await runner.step(UPGRADE);
  expect(status).toBe(0);
  expect(outputs).toMatchObject({
    changed: "true",
    bump: "major",
    "next-version": "15.0.0",
    "provider-version": "5.10.0",
    "output-path": `${cwd}/.gen`,
  });
  expect(summary.match(/^#### /gm)).toHaveLength(Number(outputs["breaking-count"]));
  expect(readFileSync(outputs["report-path"] as string, "utf8")).toBe(summary);
  expect(bodies()).toEqual([expect.stringContaining(summary.trimEnd())]);

  await runner.step(UPGRADE);
  expect(runner.github.writes()).toEqual(["POST"]);
  await runner.step({ ...UPGRADE, provider: "upcloudltd/upcloud@5.9.0" });
  expect(bodies()).toEqual([expect.stringContaining("No change since the baseline")]);
});

describe("the comment", () => {
  test("is found on the third page", async () => {
    for (let index = 0; index < 230; index++) runner.github.add(`Comment ${index}`, index % 2 ? STRANGER : null);
    await runner.step(FILES, small());
    await runner.step({ ...FILES, "current-version": "2.0.0" }, small());
    expect(runner.github.writes()).toEqual(["POST", "PATCH"]);
    expect(bodies()[230]).toContain("2.0.0 to 3.0.0");
  });

  test("is never someone else's with our marker", async () => {
    await runner.step(FILES, small());
    const copy = `${runner.github.comments.pop()?.body.split("\n")[0]}\nMine`;
    runner.github.add(copy, STRANGER);
    runner.github.add(copy, { login: "other-app[bot]", type: "Bot" });
    runner.github.add(`> ${copy}`, BOT);
    await runner.step(FILES, small());
    expect(bodies()).toEqual([copy, copy, `> ${copy}`, expect.stringContaining("acme_a.x")]);
  });

  test("of a personal token is found again", async () => {
    await runner.step({ ...FILES, token: TOKENS.personal }, small());
    await runner.step({ ...FILES, token: TOKENS.personal, "current-version": "2.0.0" }, small());
    expect(runner.github.writes()).toEqual(["POST", "PATCH"]);
  });

  test("is one for each job of a matrix", async () => {
    await runner.step(FILES, small());
    await runner.step({ ...FILES, language: "python" }, small());
    await runner.step({ ...FILES, "comment-key": "windows" }, small());
    expect(bodies()).toHaveLength(3);
  });

  test("is not added when nothing changed, when it is switched off, or on a push", async () => {
    await runner.step({ ...FILES, baseline: "new.json" }, small());
    expectNothingLost(await runner.step({ ...FILES, comment: "false" }, small()));
    const push = `${scratchFolder({ "event.json": { ref: "refs/heads/main" } })}/event.json`;
    expectNothingLost(
      await runner.step(FILES, { ...small(), env: { GITHUB_EVENT_NAME: "push", GITHUB_EVENT_PATH: push } }),
    );
    expect(runner.github.writes()).toEqual([]);
  });

  test("is cut at whole findings, and so is the summary, while the file has them all", async () => {
    const name = (index: number) => `setting_${index}_${"long_".repeat(20)}name`;
    const attributes = Object.fromEntries(Array.from({ length: 4000 }, (_, index) => [name(index), text]));
    const cwd = scratchFolder({ "old.json": schemaOf({ acme_a: attributes }), "new.json": schemaOf({ acme_a: {} }) });
    const { outputs, summary, warnings } = await runner.step(FILES, { cwd });
    const count = (report = "") => report.match(/^#### /gm)?.length ?? 0;
    expect([
      outputs["breaking-count"],
      count(readFileSync(outputs["report-path"] as string, "utf8")),
      warnings,
    ]).toEqual(["4000", 4000, []]);
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
    for (const report of [summary, bodies()[0]]) {
      expect(count(report)).toBeGreaterThan(50);
      expect(report).toContain(`Left out for lack of room: ${4000 - count(report)} findings`);
    }
  });
});

describe("a refusal", () => {
  test("of a fork's read-only token is no warning", async () => {
    const result = await runner.step(
      { ...FILES, token: TOKENS.readOnly },
      { ...small(), pullRequest: { head: { repo: { full_name: "fork/bindings" } } } },
    );
    expectNothingLost(result);
    expect([result.warnings, bodies()]).toEqual([[], []]);
  });

  test.each([
    [TOKENS.readOnly, "pull-requests: write"],
    ["expired", "401"],
  ])("of the token %s is a warning", async (token, message) => {
    const result = await runner.step({ ...FILES, token }, small());
    expectNothingLost(result);
    expect(result.warnings).toEqual([expect.stringContaining(message)]);
  });

  const limit = { message: "You have exceeded a secondary rate limit." };
  const spent = (seconds: number) => ({
    "x-ratelimit-remaining": "0",
    "x-ratelimit-reset": String(Math.ceil(Date.now() / 1000) + seconds),
  });

  test.each<[string, () => Fault]>([
    ["a secondary rate limit", () => ({ method: "POST", status: 403, body: limit, headers: { "retry-after": "1" } })],
    ["a primary rate limit", () => ({ method: "GET", status: 429, headers: spent(1) })],
  ])("by %s is waited out", async (_, fault) => {
    runner.github.faults.push(fault());
    const refused = fault().method === "GET" ? 0 : 1;
    expect((await runner.step(FILES, small())).warnings).toEqual([]);
    const [first, second] = runner.github.requests.slice(refused).map(({ at }) => at) as [number, number];
    expect([bodies().length, second - first >= 990]).toEqual([1, true]);
  });

  test("by a limit that lasts an hour is not", async () => {
    runner.github.faults.push({
      method: "GET",
      status: 403,
      body: { message: "API rate limit exceeded" },
      headers: spent(3600),
    });
    const result = await runner.step(FILES, small());
    expectNothingLost(result);
    expect([runner.github.requests.length, result.warnings]).toEqual([1, [expect.stringContaining("rate limit")]]);
  });

  test("by a dropped connection, and a 502 for a comment that was saved, leave one comment", async () => {
    runner.github.faults.push({ method: "GET", status: 0 }, { method: "POST", status: 502, after: true });
    expect((await runner.step(FILES, small())).warnings).toEqual([]);
    expect(bodies()).toHaveLength(1);
  });

  test("by a lasting 503 loses no output, and fail-on still decides", async () => {
    runner.github.faults.push(...Array(9).fill({ method: "GET", status: 503 }));
    const result = await runner.step({ ...FILES, "fail-on": "breaking" }, small());
    expectNothingLost({ ...result, status: 0 });
    expect([result.status, result.warnings, result.errors]).toEqual([
      1,
      [expect.stringContaining("503")],
      [expect.stringContaining("1 breaking change")],
    ]);
  });
});

describe("schema text", () => {
  const TEXT =
    "@octocat #12 <img src=x> [link](https://example.com) **bold** ` @octocat ``` </code>\n# Title\r::stop-commands::x\n  ::set-output name=bump::none\n##[add-path]x -->";

  function expectOnlyText(result: Awaited<ReturnType<typeof runner.step>>, reports: string[]) {
    expect(
      result.commands
        .map(({ name }) => name)
        .filter((name) => !["add-mask", "warning", "error", "debug"].includes(name)),
    ).toEqual([]);
    for (const report of reports) {
      const html: string = fromLab("markdown-it")({ html: true, linkify: true }).render(
        report.replace(/^<!-- [\w:-]+ -->/, ""),
      );
      expect(html).toContain("octocat");
      expect(html.replace(/<code.*?<\/code>/gs, "")).not.toMatch(/octocat|#12|<img|<a |bold|Title/);
    }
  }

  test("stays text in the report and the log", async () => {
    const deprecated = { ...text, deprecated: true, deprecation_message: TEXT, description: TEXT };
    const cwd = scratchFolder({
      "old.json": schemaOf({ acme_a: { x: text } }),
      "new.json": schemaOf({ acme_a: { x: deprecated } }),
      [`.gen/providers/acme/${TEXT.replaceAll("/", "")}`]: "",
    });
    const result = await runner.step({ ...FILES, mode: "check" }, { cwd });
    expectOnlyText(result, [result.summary, bodies()[0] as string]);
  });

  test("stays text in an error", async () => {
    const cwd = scratchFolder({
      "new.json": schemaOf({ acme_a: { x: { type: TEXT, optional: true } }, [TEXT]: { [TEXT]: 7 } }),
    });
    const result = await runner.step(FILES, { cwd });
    expect(result.status).toBe(1);
    expectOnlyText(result, [result.summary]);
  });
});
