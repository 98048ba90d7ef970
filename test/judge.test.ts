import { execFile } from "node:child_process";
import { join } from "node:path";
import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { answersTo, provider } from "../packages/judge/test/provider.js";
import { BIN, project } from "./support/project.js";

const TOKEN = ["ghp", "k3Jd9sLq0Zx7Vb2Nm5Rt8Yw1Ec4Ua6Hf0PgQ"].join("_");
const CONCISE = "best-practices/concise-body";

/** The command runs beside the server, which a synchronous run would block. It inherits no key and no URL. */
async function judging(play, files = filesOf({})) {
  const { url, requests } = await provider(play);
  const made = project(files);
  const env = { XDG_CACHE_HOME: join(made.root, ".cache"), ANTHROPIC_API_KEY: "made-up-key" };
  const judge = (model, args: string[] = [], more = {}) =>
    new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
      const argv = [BIN, "--judge", model, "--judge-url", url, ...args];
      execFile(process.execPath, argv, { cwd: made.root, env: { ...env, ...more } }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout, stderr }),
      );
    });
  return { ...made, judge, requests };
}

test.each(["anthropic:claude-next", "openai:local"])(
  "%s judges a skill once, and never sees its secret",
  async (model) => {
    const { judge, requests } = await judging(
      (seen) =>
        answersTo(seen, {
          [CONCISE]: { answer: "no", reason: "Needless.", quotes: ["in local time"] },
          "best-practices/clear-name": { answer: "no", quotes: ["made up"] },
        }),
      filesOf({ more: `Sign in with ${TOKEN}.` }),
    );
    const first = await judge(model, ["--format", "json"]);
    const [skill] = JSON.parse(first.stdout).skills;
    expect(skill.findings).toMatchObject([{ rule: CONCISE, line: 10, judgedBy: model }, { severity: "error" }]);
    expect(skill.questions).toMatchObject([{ unanswered: { cause: "rejected" } }]);
    expect([first.status, skill.security.decision]).toEqual([1, "block"]);
    expect(await judge(model, ["--format", "json"])).toEqual(first);
    expect(requests).toHaveLength(1);
    expect(requests[0].user).toContain("Sign in with ghp_****");
  },
);

test("a failed call leaves REVIEW and says why", async () => {
  const { judge } = await judging(() => ({ status: 401, message: "invalid x-api-key" }));
  const { status, stdout, stderr } = await judge("anthropic:claude-next", ["--format", "compliance"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/R2\.5 .*REVIEW .*The judge did not answer: .* replied 401/);
  expect(stderr).toMatch(/^skillcheck: The judge left questions open for skills\/tide-table: .*ANTHROPIC_API_KEY\.\n$/);
});

test("its answers can be kept in a file, and what a file settles is not asked again", async () => {
  const { judge, requests } = await judging((seen, index) =>
    answersTo(seen, index === 0 ? { [CONCISE]: { answer: "unsure" } } : {}),
  );
  await judge("openai:local", ["--format", "review:review.json"]);
  const { stdout } = await judge("openai:local", ["--answers", "review.json"]);
  expect(requests[1].rules).toEqual([CONCISE]);
  expect(stdout).toMatch(/^Judged by a model: \d passed and 0 failed\.\n/);
});

test("without its key nothing is checked or sent", async () => {
  const { judge, requests } = await judging(undefined);
  const outcome = await judge("anthropic:claude-next", [], { ANTHROPIC_API_KEY: "" });
  expect(outcome).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("ANTHROPIC_API_KEY") });
  expect(requests).toEqual([]);
});
