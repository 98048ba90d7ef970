import { check, definePack, defineRule, edit, memoryTree } from "@skillcheck/core";
import { filesOf } from "@skillcheck/testing";

export const OPTIONS = { repositoryPath: (path) => `team/${path}`, version: "1.2.3" };

/** Text that means something in at least one of the formats. */
export const HOSTILE =
  "100%0A, a::b\r\n::stop-commands::x\n</testcase>]]>&amp;\"' {0} [go](https://evil.example) \\[go\\](1) @all \0\x1B[2J\u202E\uFFFF\uD800";
export const HOSTILE_FOLDER = 'a b#?%2F,c::d\n::error::"<é>&\x1B';

const word = (name, severity) =>
  defineRule({
    name,
    severity,
    summary: `No skill says ${name}.`,
    why: "It misleads sailors.",
    help: "Say ebb.",
    source: "The harbour master",
    messages: { said: () => `It says ${name}.` },
    check({ skill, report }) {
      for (const found of skill.main.passage.findAll(name)) {
        report("said", found, {}, { fix: { safety: "safe", title: "Say ebb", edits: [edit.replace(found, "ebb")] } });
      }
    },
  });

const rules = [word("squall", "error"), word("drizzle", "warning"), word("breeze", "suggestion")];

export const resultOf = (...sketches) =>
  check(memoryTree(filesOf(...sketches)), { packs: [definePack({ name: "sea", rules })] });

/** An error on line 12, a warning on 13 and a suggestion on 14, and a clean skill. */
export const mixed = () => resultOf({ more: "A squall.\nSome drizzle.\nA breeze." }, { name: "calm" });

export function hostile() {
  const say = defineRule({
    name: "say",
    severity: "error",
    summary: "Never holds.",
    messages: { said: () => ({ message: HOSTILE, help: HOSTILE }) },
    check: ({ skill, report }) => report("said", skill.at),
  });
  const files = filesOf({ path: `${HOSTILE_FOLDER}/SKILL.md` });
  return check(memoryTree(files), { packs: [definePack({ name: "sea", rules: [say] })] });
}

/** One finding that counts, one that is suppressed, and three in the baseline. */
export function partlySetAside() {
  const result = resultOf({ more: "A squall.\nAnother squall." });
  const [skill] = result.skills;
  const [first, second] = skill.findings;
  return {
    ...result,
    summary: { ...result.summary, errors: 1, suppressed: 1, baselined: 3 },
    skills: [{ ...skill, findings: [second], suppressed: [{ ...first, reason: "a <quoted> forecast" }] }],
  };
}
export const SET_ASIDE = "Not counted: 1 finding suppressed by comments and 3 findings in the baseline.";

export const noSkills = () => ({
  ...mixed(),
  skills: [],
  summary: { skills: 0, errors: 0, warnings: 0, suggestions: 0 },
});
