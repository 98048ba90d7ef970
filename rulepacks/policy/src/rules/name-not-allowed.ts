import { defineRule, quote } from "@skillcheck/core";
import { policySetting, SOURCE } from "../policy.js";

const settings = { policy: { namePattern: "^acme-" } };

export const nameNotAllowed = defineRule({
  name: "name-not-allowed",
  severity: "error",
  summary: "The skill's name matches `policy.namePattern`.",
  why: "A prefix of your own keeps your skills from clashing with those that people install. The pattern may match anywhere, so anchor it with ^ and $.",
  help: "Rename the skill and its folder.",
  source: SOURCE,
  messages: {
    other: ({ name, pattern }: { name: string; pattern: string }) =>
      `The name ${quote(name)} does not match the policy's pattern, ${pattern}.`,
  },
  check({ skill, setting, report }) {
    const given = setting(policySetting).namePattern;
    if (given === undefined) return;
    const pattern = new RegExp(given);
    if (!pattern.test(skill.name))
      report("other", skill.field("name")?.passage ?? skill.at, { name: skill.name, pattern: String(pattern) });
  },
  examples: {
    valid: [{ title: "With the prefix", settings, name: "acme-tides" }],
    invalid: [{ title: "Without it", settings, name: "tides", marks: "tides", says: "/^acme-/" }],
  },
});
