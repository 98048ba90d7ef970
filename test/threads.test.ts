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

test("the report is the same however many threads share the work", () => {
  const config = 'console.error("loaded"); export default { rules: { "spec/reference-missing": "warning" } };';
  const { run } = project({ ...SKILLS, ".gitignore": "build/", "skillcheck.config.ts": config });
  const [alone, shared] = ["1", "3"].map((threads) =>
    run(["--format", "json"], { env: { SKILLCHECK_THREADS: threads } }),
  );
  expect(JSON.parse(alone.stdout).summary).toMatchObject({ skills: 300, suppressed: 300 });
  expect(shared).toEqual(alone);
});

test("a thread that fails leaves its share to the main one", () => {
  const config =
    'import { isMainThread } from "node:worker_threads"; if (!isMainThread) throw new Error("no"); export default {};';
  const { json } = project({ ...SKILLS, "skillcheck.config.ts": config });
  expect(json([], { env: { SKILLCHECK_THREADS: "2" } })).toMatchObject({
    stderr: "",
    report: { summary: { skills: 300 } },
  });
});
