import { findPlaceholders, isEnglish } from "@skillcheck/analysis";
import { defineRule, lengthOf, option, plural } from "@skillcheck/core";
import { leadsTo } from "../file-mentions.js";
import { REAL_SKILLS } from "../sources.js";

/** The body passes the work on: to another skill or command, a file outside the skill, or a web page. */
const HANDS_OVER = /(?:^|[\s`(])(?:[/$@][a-z][\w:-]{2,}|@?(?:\.\.|~)\/\S)|\bskills?\/\S|`[\w:-]+` skill\b|https?:\/\//;

/** It names what to call: a tool, a command with its arguments, or a file of the project. */
const NAMES_A_CALL = /\bSkill tool\b|\bmcp__\w|`[a-z][\w.-]{0,40}[ /][^`\n]{1,200}`/;

export const bodyTooThin = defineRule({
  name: "body-too-thin",
  severity: "warning",
  summary: "The body gives the agent something to go by.",
  why: "A body of a few words adds nothing to the description. Headings and comments do not count as guidance. A body that hands over to a file, another skill, a tool, a command or a page may be short. Since one sentence can be a whole instruction, this is a warning only where there is nothing but headings.",
  help: "Add the steps, rules or examples that the agent would not know by itself.",
  source: REAL_SKILLS,
  options: { minLength: option.count(120, "The fewest characters of guidance that a body may have.") },
  messages: {
    thin: ({ length, isEmpty }: { length: number; isEmpty: boolean }) => ({
      message: `The body has only ${plural(length, "character")} of guidance.`,
      severity: isEmpty ? ("warning" as const) : ("suggestion" as const),
    }),
  },
  check({ skill, options, report }) {
    const { body, main, supportingFiles } = skill;
    if (body.text.trim() === "" || body.tooDeepAt) return;
    const asides = [...body.nodes("heading"), ...body.nodes("html").filter(({ value }) => value.startsWith("<!--"))];
    const length = asides.reduce((left, node) => left - lengthOf(body.passageOf(node).text), body.counts.characters);
    const guidance = Math.max(0, length - (body.text.length - body.text.trim().length));
    if (guidance >= options.minLength || !isEnglish(body.text) || findPlaceholders(skill).length > 0) return;
    if (HANDS_OVER.test(body.text) || NAMES_A_CALL.test(body.text)) return;
    if (supportingFiles.some((file) => leadsTo(main, file))) return;
    const isEmpty = body.text.split("\n").every((line) => line.trim() === "" || line.startsWith("#"));
    report("thin", skill.at, { length: guidance, isEmpty });
  },
  examples: {
    valid: [
      { title: "Three steps" },
      { title: "A body that hands over to a file", body: "Run `scripts/tides.py`.", files: { "scripts/tides.py": "" } },
      { title: "A body that hands over to another skill", body: "Start `/sea-state` for the user's harbour." },
      { title: "A body that includes a shared file", body: "Apply @../../lib/tides.md." },
      { title: "A body that gives the command", body: "List the ports with `tides ports --all`." },
      { title: "A body that calls a tool", body: 'Call the Skill tool with "sea-state".' },
      { title: "No body, which spec/body-missing reports", body: "\n" },
      { title: "A script that needs fewer characters", body: "先问港口和日期，再按时间列出当天的高潮和低潮。" },
    ],
    invalid: [
      { title: "One short line", body: "Print the tides.", marks: "", says: "16 characters", severity: "suggestion" },
      { title: "Headings alone", body: "# Tide table\n## Steps\n## Examples", marks: "" },
    ],
  },
});
