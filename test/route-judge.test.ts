import { execFile } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { provider } from "../packages/judge/test/provider.js";
import { BIN, project } from "./support/project.js";

const TOKEN = ["ghp", "k3Jd9sLq0Zx7Vb2Nm5Rt8Yw1Ec4Ua6Hf0PgQ"].join("_");
const FILES = {
  "skills/tides/SKILL.md": `---\nname: tides\ndescription: Predicts high water with ${TOKEN}.\n---\n\nRead the table.\n`,
  "skills/knots/SKILL.md": "---\nname: knots\ndescription: Ties ropes.\n---\n\nPull.\n",
  "skills/tides/evals/triggers.json": JSON.stringify([
    { query: `When is the ebb? ${TOKEN}`, should_trigger: true },
    { query: "Bake bread", should_trigger: false },
  ]),
};
const picking = (skill) => ({ text: JSON.stringify({ skill }) });

/** The command runs beside the server, which a synchronous run would block. It inherits no key and no URL. */
async function routing(play) {
  const { url, requests } = await provider(play);
  const { root } = project(FILES);
  const route = (...args: string[]) =>
    new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
      const argv = [BIN, "route", ...args, "--judge", "openai:local", "--judge-url", url, "--judge-concurrency", "1"];
      execFile(
        process.execPath,
        argv,
        { cwd: root, env: { XDG_CACHE_HOME: join(root, ".cache") } },
        (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
      );
    });
  return { route, requests };
}

test("a model picks from the listing, the runs give rates, and each run is cached", async () => {
  const picks = ["tides", "knots", "tides", "tides", "none", "tides"];
  const { route, requests } = await routing((_, index) => picking(picks[index]));
  const args = ["--evals", "--runs", "3", "--min-rate", "1", "--format", "json"];
  const first = await route(...args);
  expect(first.status).toBe(1);
  expect(JSON.parse(first.stdout)).toMatchObject({
    judge: { model: "openai:local", runs: 3, host: { id: "claude-code" } },
    queries: [
      { picked: "tides", expectation: { passed: true, triggerRate: 2 / 3 } },
      { picked: "tides", expectation: { passed: false, triggerRate: 2 / 3 } },
    ],
  });
  expect(await route(...args)).toEqual(first);
  expect(requests).toHaveLength(6);
  expect(requests[0].user).toContain("- knots: Ties ropes.");
  expect(requests[0].user).not.toMatch(/k3Jd|Read the table/);
});

test("a failed call is no pass, not even where nothing should be picked", async () => {
  const { route, requests } = await routing(() => ({ status: 400, message: "Your credit balance is too low." }));
  const { status, stdout, stderr } = await route("--evals");
  expect([status, requests.length]).toEqual([2, 1]);
  expect(stdout).toContain("0 of 2 expectations met");
  expect(stderr).toMatch(/2 calls to the judge failed: .*credit balance/);
});

test("one request shows the picks, and what the budget cut", async () => {
  const { route, requests } = await routing(() => picking("none"));
  const { status, stdout } = await route("Bake bread", "--budget", "10");
  expect([status, JSON.parse(requests[0].user).skills]).toEqual([0, ["- knots", "- tides"]]);
  expect(stdout).toMatch(/Picked: no skill \(1\)[^]*by name alone.*skills\/knots and skills\/tides/);
});
