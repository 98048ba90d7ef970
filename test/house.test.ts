import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { project } from "./support/project.js";

const HOUSE = ["--pack", "spec,house"];
const WITH_BEST_PRACTICES = ["--pack", "spec,best-practices,house"];
const routing = (boundary) => `Use when asked about tides. ${boundary}`;

test("a clean skill passes, with its questions still open", () => {
  const { status, found, report } = project(filesOf({})).json(HOUSE);
  expect([status, found]).toEqual([0, []]);
  expect(report.skills[0].questions.map(({ rule }) => rule)).toContain("house/padding");
});

test("the pack is off unless chosen", () => {
  const { found } = project(filesOf({ description: "This skill prints tides. Use when asked about tides." })).json();
  expect(found.filter((finding) => finding.startsWith("house/"))).toEqual([]);
});

test("a boundary resolves to skills that the run was not given", () => {
  const { json, write } = project({
    ...filesOf({
      path: "plugins/sea/skills/tide-table/SKILL.md",
      description: routing("Not for wind -> sea-weather, logs -> /sea:log, or stars -> sky-chart."),
    }),
    "plugins/sea/.claude-plugin/plugin.json": "{}",
  });
  const args = ["plugins/sea/skills/tide-table", ...HOUSE];
  expect(json(args).found).toEqual(Array(3).fill("house/boundary-target-unresolved:error:3"));
  write({
    ...filesOf(
      { name: "sea-weather", path: "plugins/sea/skills/sea-weather/SKILL.md" },
      { name: "sky-chart", path: "plugins/sky/skills/sky-chart/SKILL.md" },
    ),
    "plugins/sea/commands/log.md": "Log the trip.",
    "plugins/sky/.claude-plugin/plugin.json": "{}",
  });
  expect(json(args).found).toEqual([]);
  expect(json(HOUSE, { cwd: "plugins/sea/skills/tide-table" }).found).toEqual([]);
});

test("a boundary does not resolve to a skill outside the repository", () => {
  const { json } = project({
    ...filesOf(
      { path: "boat/skills/tide-table/SKILL.md", description: routing("Not for wind -> gale.") },
      { name: "gale" },
    ),
    "boat/.git/HEAD": "",
  });
  expect(json(["boat", ...HOUSE]).found).toEqual(["house/boundary-target-unresolved:error:3"]);
});

test("the warning for a field of Claude Code names the pack that knows it", () => {
  const { findings } = project(filesOf({ fields: "context: fork\nmodel: haiku" })).json(HOUSE);
  const unknown = findings.filter(({ rule }) => rule === "spec/unknown-field");
  expect(unknown.map(({ message }) => message)).toEqual(Array(2).fill(expect.stringContaining("the claude-code pack")));
});

test("a missing bundled path is raised to an error in SKILL.md alone", () => {
  const { json } = project(
    filesOf({
      more: "If the port is on a river, read `references/rivers.md`, then `references/ports.md`.",
      files: { "references/ports.md": "See [depths](depths.md)." },
    }),
  );
  expect(json(["--pack", "spec"]).found).toEqual([
    "spec/reference-missing:warning:12",
    "spec/reference-missing:warning:1",
  ]);
  expect(json(HOUSE).found).toEqual(["spec/reference-missing:error:12", "spec/reference-missing:warning:1"]);
});

test.each([
  ["body-too-long", "body-too-long", { more: "Check the tide.\n".repeat(501) }],
  ["vague-wording", "description-vague", { description: routing("Helps with harbours.") }],
  ["folder-not-permitted", "nonstandard-folder", { files: { "stuff/ports.csv": "Dover" } }],
  ["options-without-default", "options-without-default", { more: "You can use matplotlib, plotly, or bokeh." }],
  ["path-outside-skill", "path-outside-skill", { more: "Open `/Users/skipper/tides/ports.csv`." }],
  [
    "nested-fence",
    "unclosed-fence",
    { more: "```markdown\n```sh\nls\n```\n```\n\n## Units\n\nUse metres.\n\nRound up." },
  ],
])("house/%s takes the place of best-practices/%s", (own, other, sketch) => {
  const { json } = project(filesOf(sketch));
  const rulesWith = (args) => json(args).findings.map(({ rule }) => rule);
  expect(rulesWith(["--pack", "best-practices"])).toContain(`best-practices/${other}`);
  const both = rulesWith(WITH_BEST_PRACTICES);
  expect(both).toContain(`house/${own}`);
  expect(both).not.toContain(`best-practices/${other}`);
});

test("alternative phrasings are not asked for", () => {
  const { json } = project(filesOf({}));
  const askedWith = (args) => json(args).report.skills[0].questions.map(({ rule }) => rule);
  expect(askedWith(["--pack", "best-practices"])).toContain("best-practices/alternative-phrasings");
  expect(askedWith(WITH_BEST_PRACTICES)).not.toContain("best-practices/alternative-phrasings");
});
