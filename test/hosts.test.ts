import { filesOf, skillText } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { project } from "./support/project.js";

const QUOTED_BOOLEAN = filesOf({ fields: 'user-invocable: "true"' });
const ONLY = ["--pack", "portability"];

test("a fault that one host minds is a warning, and an error once that host is named", () => {
  const { json } = project(QUOTED_BOOLEAN);
  expect(json(ONLY)).toMatchObject({ status: 0, found: ["portability/field-type:warning:4"] });
  expect(json([...ONLY, "--host", "codex,opencode"]).status).toBe(0);
  expect(json([...ONLY, "--host", "copilot-cli"])).toMatchObject({
    status: 1,
    found: ["portability/field-type:error:4"],
  });
});

test("the config names hosts, and --host takes their place", () => {
  const { run } = project({ ...QUOTED_BOOLEAN, "skillcheck.config.ts": 'export default { hosts: ["copilot-cli"] };' });
  expect(run(ONLY).status).toBe(1);
  expect(run([...ONLY, "--host", "codex"]).status).toBe(0);
});

test("an unknown host is refused, on the command line and in the config", () => {
  const { run, write } = project(QUOTED_BOOLEAN);
  expect(run(["--host", "copilot"])).toMatchObject({ status: 2, stderr: expect.stringContaining('"copilot-cli"') });
  write({ "skillcheck.config.ts": 'export default { hosts: ["copilot"] };' });
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining("copilot-cli") });
});

test.each([["--host=codex"], ["--host-table"]])("%s does not pass without the pack", (flag) => {
  const { status, stderr } = project(QUOTED_BOOLEAN).run(["--pack", "spec", flag]);
  expect(status).toBe(2);
  expect(stderr).toContain("needs the portability pack");
});

test("the table has a row for each skill, and says what a host lists instead", () => {
  const { stdout } = project({
    ...filesOf({ description: "Prints tides --- all of them." }),
    ".claude/commands/ebb.md": "Say when the tide ebbs.\n",
  }).run([...ONLY, "--host-table", "--host", "cursor"]);
  expect(stdout).toMatch(/^Claude Code +Codex .* Cursor +Skill\n[\d. ]+from docs$/m);
  expect(stdout).toMatch(/^degraded( +loads){6} +skills\/tide-table$/m);
  expect(stdout).toMatch(/^loads( +-){6} +\.claude\/commands\/ebb\.md$/m);
  expect(stdout).toContain(
    'Claude Code: degraded, as three hyphens inside the frontmatter end it early; listed as "Prints tides"',
  );
});

test("on disk, Codex follows a link to a folder but not to a SKILL.md", () => {
  const { report } = project({
    "kept/ebb/SKILL.md": skillText({ name: "ebb" }),
    "kept/flood.md": skillText({ name: "flood" }),
    ".agents/skills/ebb": { link: "../../kept/ebb" },
    ".agents/skills/flood/SKILL.md": { link: "../../../kept/flood.md" },
  }).json([...ONLY, ".agents"]);
  expect(Object.fromEntries(report.skills.map(({ name, hosts }) => [name, hosts.codex.status]))).toEqual({
    ebb: "loads",
    flood: "dropped",
  });
});
