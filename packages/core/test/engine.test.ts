import { describe, expect, test } from "vitest";
import {
  allFindings,
  applyFixes,
  check,
  defineCollectionRule,
  definePack,
  defineQuestion,
  defineRule,
  defineSetting,
  edit,
  memoryTree,
  option,
} from "../src/index.js";

const text = (name, body = "Ebb and flood") => `---\nname: ${name}\n---\n${body}\n`;
const ONE = { "a/SKILL.md": text("a") };

/** A rule that reports each match of a pattern in the body. */
const finds = (name, pattern, more = {}, extras = {}) =>
  defineRule({
    name,
    severity: "warning",
    summary: "Finds nothing.",
    messages: { found: ({ found }: { found: string }) => `Found ${found}.` },
    check({ skill, report }) {
      for (const match of skill.body.passage.findAll(pattern)) report("found", match, { found: match.text }, extras);
    },
    ...more,
  });

const run = (rules, files = ONE, config = {}, pack = {}) =>
  check(memoryTree(files), { packs: [definePack({ name: "own", rules, ...pack })], ...config });
const ids = (result) => allFindings(result).map(({ rule }) => rule);

describe("rules", () => {
  test("findings come in the order of the text, with their place", () => {
    const { skills, summary } = run([finds("late", "flood"), finds("early", "Ebb")]);
    expect(skills[0].findings).toMatchObject([
      { rule: "own/early", file: "a/SKILL.md", line: 4, column: 1, endColumn: 4 },
      { rule: "own/late", column: 9, excerpt: { text: "Ebb and flood" } },
    ]);
    expect(summary).toEqual({ skills: 1, errors: 0, warnings: 2, suggestions: 0 });
  });

  test("the more specific rule supersedes the general one at its place only", () => {
    const result = run([finds("general", /Ebb|flood/), finds("specific", "Ebb and", { supersedes: ["own/general"] })]);
    expect(allFindings(result).map(({ message }) => message)).toEqual(["Found Ebb and.", "Found flood."]);
  });

  test.each([
    ["is left as it is", undefined, ["own/specific"]],
    ["has a chosen severity", "error", ["own/general", "own/specific"]],
    ["has a chosen option", ["on", { limit: 1 }], ["own/general", "own/specific"]],
  ])("a lowered finding, where the rule that it supersedes %s", (_how, setting, expected) => {
    const lowered = { found: () => ({ message: "Found.", severity: "suggestion" }) };
    const rules = [
      finds("general", "Ebb", { options: { limit: option.count(5, "A limit.") } }),
      finds("specific", "Ebb", { supersedes: ["own/general"], messages: lowered }),
    ];
    expect(ids(run(rules, ONE, { rules: { "own/general": setting } }))).toEqual(expected);
  });

  test("a finding takes over the criteria of one that it supersedes", () => {
    const result = run([
      finds("general", "Ebb", { covers: ["A"] }),
      finds("specific", "Ebb", { covers: ["B"], supersedes: ["own/general"] }),
    ]);
    expect(allFindings(result)).toMatchObject([{ rule: "own/specific", covers: ["B", "A"] }]);
  });

  test.each([
    ["throws", () => JSON.parse("{")],
    ["is asynchronous", async () => {}],
    ["reports an unknown message", ({ skill, report }) => report("other", skill.at)],
  ])("a rule that %s is reported, and the others still run", (_how, broken) => {
    const result = run([finds("broken", "", { check: broken }), finds("sound", "Ebb")]);
    expect(ids(result)).toEqual(["skillcheck/rule-crashed", "own/sound"]);
    expect(result.skills[0].skippedRules).toEqual(["own/broken"]);
  });

  test("a skill that no rule could read is no pass", () => {
    const result = run([finds("fields", "Ebb"), finds("text", "Ebb", { needs: "text" })], { "a/SKILL.md": "Ebb" });
    expect(ids(result)).toEqual(["own/text", "skillcheck/not-checked"]);
    expect(result.skills[0]).toMatchObject({ obstacle: "frontmatter", skippedRules: ["own/fields"] });
  });

  test("a rule sees commands only where it says so", () => {
    const result = run([finds("skills", "Ebb"), finds("both", "Ebb", { appliesTo: ["skill", "command"] })], {
      ".claude/commands/x.md": "Ebb",
    });
    expect(ids(result)).toEqual(["own/both"]);
  });

  test("a reported secret is masked in every finding", () => {
    const result = run([finds("secret", "s3cr3t-value", {}, { isSecret: true }), finds("other", /Ebb.*/)], {
      "a/SKILL.md": text("a", "Ebb s3cr3t-value"),
    });
    expect(JSON.stringify(result)).not.toContain("s3cr3t");
    expect(result.skills[0].findings[0].excerpt?.text).toBe("Ebb ************");
  });

  test("a pack that is not active still has its secrets masked", () => {
    const vault = definePack({ name: "vault", rules: [], findSecrets: (line) => line.match(/flood/g) ?? [] });
    const result = check(
      memoryTree(ONE),
      { packs: [definePack({ name: "own", rules: [finds("any", /E.*/)] })] },
      { catalog: { packs: [vault], defaults: [] } },
    );
    expect(allFindings(result)).toMatchObject([{ message: "Found Ebb and *****." }]);
  });

  test("a question stays open, and is no finding", () => {
    const question = defineQuestion({
      name: "clear",
      severity: "error",
      summary: "It is clear.",
      question: "Is it clear?",
      passages: ({ skill }) => skill.body.prose,
    });
    const result = check(
      memoryTree(ONE),
      { packs: [definePack({ name: "own", rules: [question] })] },
      { quotePassages: true },
    );
    expect(result.summary.errors).toBe(0);
    expect(result.skills[0].questions).toMatchObject([
      { rule: "own/clear", passages: [{ line: 4, text: "Ebb and flood" }] },
    ]);
  });

  test("a collection is one parent folder, or one plugin", () => {
    const together = defineCollectionRule({
      name: "together",
      severity: "warning",
      summary: "Lists a collection.",
      messages: { with: ({ names }) => names },
      collect: ({ skill }) => skill.field("name")?.passage?.at,
      check({ collection: { members }, report }) {
        report("with", { member: members[0], at: members[0].fact }, { names: members.map(({ name }) => name).join() });
      },
    });
    const files = {
      "x/a/SKILL.md": text("a"),
      "x/b/SKILL.md": text("b"),
      "p/.claude-plugin/plugin.json": "{}",
      "p/one/c/SKILL.md": text("c"),
      "p/two/d/SKILL.md": text("d"),
    };
    expect(allFindings(run([together], files))).toMatchObject([
      { message: "c,d", file: "p/one/c/SKILL.md", line: 2, column: 7 },
      { message: "a,b", file: "x/a/SKILL.md" },
    ]);
  });

  test("a pack's last step may raise a finding and add to the result", () => {
    const unit = defineSetting("unit", option.string("m", "The unit."));
    function finish({ findings, add, setting }) {
      for (const finding of findings) finding.severity = "error";
      add("height", `2 ${setting(unit)}`);
    }
    const result = run([finds("any", "Ebb")], ONE, { unit: "ft" }, { settings: [unit], finish });
    expect(result.skills[0]).toMatchObject({ height: "2 ft", findings: [{ severity: "error" }] });
  });

  test("fixes keep the BOM and line ends, and one that touches another waits", () => {
    const replacing = (name, pattern) =>
      finds(name, "", {
        check({ skill, report }) {
          const match = skill.body.passage.find(pattern);
          report(
            "found",
            match,
            { found: name },
            { fix: { safety: "safe", title: name, edits: [edit.replace(match, `${name}\n`)] } },
          );
        },
      });
    const stored = `\uFEFF${text("a").replaceAll("\n", "\r\n")}`;
    const fixes = allFindings(
      run([replacing("x", "Ebb"), replacing("y", "b and"), replacing("z", "flood")], { "a/SKILL.md": stored }),
    ).map(({ fix }) => fix);
    expect(applyFixes(stored, fixes).text).toBe("\uFEFF---\r\nname: a\r\n---\r\nx\r\n and z\r\n\r\n");
  });
});

describe("config", () => {
  const sized = finds("sized", "Ebb", {
    options: { max: option.count(1, "The most."), unit: option.oneOf(["metre", "foot"], "metre", "The unit.") },
  });
  const severities = (result) => result.skills.map(({ findings }) => findings[0]?.severity);

  test("overrides apply by path, and later ones win", () => {
    const files = { "new/a/SKILL.md": text("a"), "old/b/SKILL.md": text("b"), "old/c/SKILL.md": text("c") };
    const overrides = [
      { files: "old", rules: { "own/sized": "suggestion" } },
      { files: ["**/{c,d}/SKILL.md"], rules: { "own/sized": "off" } },
    ];
    expect(severities(run([sized], files, { rules: { "own/sized": "error" }, overrides }))).toEqual([
      "error",
      "suggestion",
      undefined,
    ]);
  });

  test("a config comes after what it extends and after a pack's retuning, and keeps their options", () => {
    const shows = {
      ...sized,
      check: ({ skill, options, report }) => report("found", skill.at, { found: `${options.max} ${options.unit}` }),
    };
    const config = { extends: { rules: { "own/sized": ["error", { max: 7 }] } }, rules: { "own/sized": "suggestion" } };
    const result = run([shows], ONE, config, {
      retune: { "own/sized": ["off", { unit: "foot" }], "absent/rule": "off" },
    });
    expect(allFindings(result)).toMatchObject([{ severity: "suggestion", message: "Found 7 foot." }]);
  });

  test.each([
    [{ rules: { "own/sizde": "off" } }, 'Did you mean "own/sized"?'],
    [{ rules: { "own/sized": ["error", { mxa: 1 }] } }, 'Did you mean "max"?'],
    [{ rules: { "own/sized": ["error", { max: "1" }] } }, "takes a whole number"],
    [{ rules: { "own/sized": ["error", { unit: "meter" }] } }, 'Did you mean "metre"?'],
    [{ rules: { "own/sized": "warn" } }, 'rules.own/sized must be "error", "warning"'],
    [{ overrides: [{ files: "nowhere", rules: { "own/other": "off" } }] }, "Unknown rule"],
    [{ overrides: [{ file: "a", rules: {} }] }, "an override has files and rules"],
    [{ ignores: [] }, 'Did you mean "ignore"?'],
    [{ packs: "own" }, "packs must be a list"],
    [{ packs: [] }, "No pack is chosen"],
    [{ packs: [{ name: "own", rules: [{ name: "raw" }] }] }, "defineRule"],
    [{ packs: [{ name: "own", rules: [sized, sized] }] }, 'Two rules are named "own/sized"'],
  ])("a bad config is refused with its cause: %#", (config, message) => {
    expect(() => run([sized], ONE, config)).toThrow(message);
  });
});
