import { describe, expect, it } from "vitest";
import { project } from "./support/project.js";

const skill = (name, description, more = "") => ({
  [`skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: ${description}\n${more}---\n\nDo the work.\n`,
});
const SKILLS = {
  ...skill("tides", "Predicts high water for a harbour and writes a report."),
  ...skill("knots", "Shows how to tie ropes.", "when_to_use: Mooring a boat in a harbour.\n"),
  ...skill("scuttle", "Sinks the boat.", "disable-model-invocation: true\n"),
};

function withQueries(queries, ...args) {
  const { json } = project({ ...SKILLS, "q.json": JSON.stringify(queries) });
  const { status, report } = json(["route", "--queries", "q.json", ...args]);
  return { status, report, expectations: report.queries.map(({ expectation }) => expectation) };
}

describe("route QUERY", () => {
  it("ranks the skills, shows the words, and says what it is and what it left out", () => {
    const { status, stdout } = project(SKILLS).run(["route", "moor my boat in the harbour", "skills"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/1\. knots +[\d.]+ +.*moor.*\n +2\. tides +[\d.]+ +harbour\n/);
    expect(stdout).toContain("skills/scuttle: it is only started by hand");
    expect(stdout).toContain("word-based stand-in for a model's choice");
  });

  it("writes JSON to a file", () => {
    const { run, read } = project(SKILLS);
    expect(run(["route", "predicting tides", "--format", "json", "--out", "r.json"]).stdout).toBe("");
    expect(JSON.parse(read("r.json"))).toMatchObject({
      version: 1,
      queries: [{ query: "predicting tides", picked: "tides", matches: [{ name: "tides", path: "skills/tides" }] }],
      leftOut: [{ name: "scuttle" }],
    });
  });

  it("passes when nothing matches, and names a skill that it cannot read", () => {
    const { status, stdout } = project({ ...SKILLS, "skills/bare/SKILL.md": "Bakes bread." }).run(["route", "bread"]);
    expect(status).toBe(0);
    expect(stdout).toContain("No skill shares a word");
    expect(stdout).toContain("skills/bare: it has no frontmatter");
  });

  it("prints a skill's control characters as text", () => {
    const { run } = project({ "x/SKILL.md": '---\nname: "a\\e[2Jb"\ndescription: Reads tides.\n---\n' });
    expect(run(["route", "tides"]).stdout).toContain("a\\u{1b}[2Jb");
  });

  it.each([[[]], [[" "]], [["skills/tides"]]])("asks for a request, given %j", (args) => {
    const { status, stderr } = project(SKILLS).run(["route", ...args]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("Give a request first")]);
  });
});

describe("route --queries", () => {
  it("passes where every expectation holds", () => {
    const { status, report } = withQueries([
      { query: "tie a rope", skill: "knots" },
      { query: "tie a rope in the harbour", skill: "tides", should_trigger: false },
      { query: "bake bread", should_trigger: false },
      { query: "sink it", skill: "scuttle", should_trigger: false },
      { query: "anything" },
    ]);
    expect([status, report.summary]).toEqual([0, { skills: 2, passed: 4, failed: 0 }]);
  });

  it("fails, and says what happened", () => {
    const { status, expectations } = withQueries([
      { query: "tie a rope in the harbour", skill: "tides" },
      { query: "tie a rope", skill: "knots", should_trigger: false },
      { query: "sink it", skill: "scuttle" },
      { query: "bake bread", should_trigger: true },
    ]);
    expect(status).toBe(1);
    expect(expectations.map(({ passed, message }) => [passed, message])).toEqual([
      [false, '"knots" is picked; "tides" is in place 2.'],
      [false, '"knots" is picked.'],
      [false, 'A model cannot pick "scuttle": it is only started by hand (disable-model-invocation).'],
      [false, "No skill is picked."],
    ]);
  });

  it("takes should_trigger alone to be about the one skill, which one word in passing does not trigger", () => {
    const queries = [
      { query: "when is high water?", should_trigger: true },
      { query: "write a sonnet about autumn leaves", should_trigger: false },
    ];
    const { status, expectations } = withQueries(queries, "skills/tides");
    expect([status, expectations.map((expectation) => expectation.skill)]).toEqual([0, ["tides", "tides"]]);
  });

  it("explains a failure where the one skill is started by hand", () => {
    const { run } = project({ ...SKILLS, "q.json": '[{"query": "sink it", "should_trigger": true}]' });
    const { status, stdout } = run(["route", "--queries", "q.json", "skills/scuttle"]);
    expect([status, stdout]).toEqual([1, expect.stringContaining('Expected "scuttle". A model cannot pick')]);
  });

  it.each([
    ["q.json", 'The nearest name is "tides"'],
    ["none.json", "Cannot read none.json: no such file"],
  ])("cannot rank with %s", (file, message) => {
    const { run } = project({ ...SKILLS, "q.json": '[{"query": "high water", "skill": "tydes"}]' });
    expect(run(["route", "--queries", file])).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

describe("route --evals", () => {
  const TOKEN = ["ghp", "k3Jd9sLq0Zx7Vb2Nm5Rt8Yw1Ec4Ua6Hf0PgQ"].join("_");
  const evals = [{ prompt: "When is high water?" }, { prompt: `Can I moor my boat at the ebb? ${TOKEN}` }];
  const FILES = { ...SKILLS, "skills/tides/evals/evals.json": JSON.stringify({ evals }) };

  it("ranks a skill that is named alone among its siblings, and shows no secret", () => {
    const { status, stdout } = project(FILES).run(["route", "--evals", "skills/tides"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/fail +tides +picked for 1 of 2 prompts\n +Went to: knots \(1\)\n.* lacks: moor, boat, ebb/);
    expect(stdout).not.toMatch(/k3Jd/i);
  });

  it.each([
    ["50%", 0],
    ["0.51", 1],
    ["50", 2],
  ])("with --min-rate %s exits with %i", (rate, status) => {
    expect(project(FILES).run(["route", "--evals", "--min-rate", rate]).status).toBe(status);
  });

  it.each([
    [SKILLS, "ships prompts"],
    [{ ...FILES, "skills/knots/evals/evals.json": "{" }, "skills/knots/evals/evals.json is not valid JSON"],
  ])("never passes what it could not test", (files, message) => {
    const { status, stderr } = project(files).run(["route", "--evals"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
