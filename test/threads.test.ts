import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { project } from "./support/project.js";

const LONG_BODY = "Read the **gauge**, and note its `level`.\n\n".repeat(150);
const SKILLS = filesOf(
  ...Array.from({ length: 300 }, (_, index) => ({
    name: `tides-${index}`,
    more: `${LONG_BODY}<!-- skillcheck-disable-next-line spec/reference-missing -->\n[a](a.md)\n\n[b](b-${index}.md)`,
    files: { "build/out.txt": "" },
  })),
);

/**
 * A config whose own pack logs, in checked.log, which thread checks each skill. With WAIT set, the main thread holds on to
 * its first skill until a worker has begun one, so a slow start cannot leave the workers without any.
 */
const configWith = ({ threadSafe = true, onWorker = "" } = {}) => `
  import { appendFileSync, readFileSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  import { definePack, defineRule } from "skillcheck";

  console.error("loaded");
  let tries = process.env.WAIT ? 2000 : 0;
  const logged = defineRule({
    name: "logged",
    severity: "suggestion",
    summary: "Logs the thread.",
    messages: { seen: ({ name }) => "Saw " + name },
    check({ skill, report }) {
      appendFileSync("checked.log", isMainThread ? "main\\n" : "worker\\n");
      if (!isMainThread) { ${onWorker} }
      while (isMainThread && tries-- > 0 && !readFileSync("checked.log", "utf8").includes("worker")) {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
      }
      report("seen", skill.at, { name: skill.name });
    },
  });
  const own = definePack({ name: "own", rules: [logged], threadSafe: ${threadSafe} });
  export default {
    packs: ["spec", "best-practices", "claude-code", "security", "portability", own],
    rules: { "spec/reference-missing": "warning" },
  };`;

function runOn(config, env) {
  const { run, read } = project({ ...SKILLS, ".gitignore": "build/", "skillcheck.config.ts": config });
  const output = run(["--format", "json"], { env });
  const log = read("checked.log").split("\n");
  const [byMain, byWorkers] = ["main", "worker"].map((thread) => log.filter((line) => line === thread).length);
  return { output, summary: JSON.parse(output.stdout).summary, byMain, byWorkers };
}

test("workers deliver their share, and the report is the same as from one thread", () => {
  const alone = runOn(configWith(), { SKILLCHECK_THREADS: "1" });
  expect(alone).toMatchObject({ summary: { skills: 300, suppressed: 300 }, byMain: 300, byWorkers: 0 });

  const shared = runOn(configWith(), { SKILLCHECK_THREADS: "3", WAIT: "1" });
  expect(shared.output).toEqual(alone.output);
  expect(shared.byWorkers).toBeGreaterThan(0);
  // The main thread would check an undelivered skill again, and the sum would be larger.
  expect(shared.byMain + shared.byWorkers).toBe(300);
});

test("an own pack that has not opted in sees every skill on the main thread", () => {
  const { byMain, byWorkers } = runOn(configWith({ threadSafe: false }), { SKILLCHECK_THREADS: "3" });
  expect([byMain, byWorkers]).toEqual([300, 0]);
});

test("the main thread checks the skill that a worker dies on", () => {
  const ended = runOn(configWith({ onWorker: "process.exit(1);" }), { SKILLCHECK_THREADS: "2", WAIT: "1" });
  expect(ended).toMatchObject({ summary: { skills: 300 }, byMain: 300, byWorkers: 1 });
});

test("a worker that fails to load the config leaves its share to the main thread", () => {
  const config =
    'import { isMainThread } from "node:worker_threads"; if (!isMainThread) throw new Error("no"); export default {};';
  const { json } = project({ ...SKILLS, "skillcheck.config.ts": config });
  expect(json([], { env: { SKILLCHECK_THREADS: "2" } })).toMatchObject({
    stderr: "",
    report: { summary: { skills: 300 } },
  });
});
