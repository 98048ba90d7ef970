import { defineRule, quote } from "@skillcheck/core";
import { findDatedAdvice, misleads, statesItsDate } from "../dated-advice.js";
import { guidesOf } from "../agent-files.js";
import { repeats } from "../messages.js";
import { AUTHORING_GUIDE } from "../sources.js";

export const timeSensitive = defineRule({
  name: "time-sensitive",
  severity: "warning",
  summary: "No instruction depends on today's date.",
  why: 'A skill is used long after it is written, by an agent that may not know the date. An order with a deadline, and a statement of today\'s date or the latest version, turn wrong without anyone touching them. A schedule, or a fact that says "as of" some date, only grows stale, and is a suggestion. So is any date in a supporting file.',
  help: 'State the present way with no date. Keep the former way under a heading "Old patterns".',
  source: AUTHORING_GUIDE,
  covers: ["R6.2"],
  needs: "text",
  appliesTo: ["skill", "command"],
  messages: {
    dated: ({ phrase, count, isHarmful }: { phrase: string; count: number; isHarmful: boolean }) => ({
      message: `${quote(phrase)} will go out of date.${repeats(count)}`,
      severity: isHarmful ? ("warning" as const) : ("suggestion" as const),
    }),
    stale: ({ phrase, count }: { phrase: string; count: number }) => ({
      message: `What holds ${quote(phrase)} may have changed since.${repeats(count)}`,
      help: "Say how to find out the present state.",
      severity: "suggestion" as const,
    }),
  },
  check({ skill, report }) {
    for (const file of [skill.main, ...guidesOf(skill)]) {
      const found = findDatedAdvice(skill, file);
      const worst = found.find((phrase) => !statesItsDate(phrase)) ?? found[0];
      if (!worst) continue;
      const data = { phrase: worst.text, count: found.length };
      if (statesItsDate(worst)) report("stale", worst, data);
      else report("dated", worst, { ...data, isHarmful: file === skill.main && found.some(misleads) });
    }
  },
  examples: {
    valid: [
      { title: "History", more: "The gauge was moved after March 2019, so use the new datum." },
      { title: "A date that selects data", more: "For readings taken from logs before 2020, use the old datum." },
      {
        title: "A fact that asks to be checked",
        more: "As of May 2026 the feed is free; verify that before relying on it.",
      },
      { title: "The same in bold", more: "Gauges built **before 2020-03-01** only report in feet." },
      { title: "A span of dates", more: "Use the survey of 2024-05-09 through 2024-05-11." },
      { title: "Where records begin", more: "Readings are available starting from June 2021." },
      { title: "A quoted request", more: 'Use a range for "tides until June 2027".' },
      { title: "An agenda", more: "1. Last season's moorings — 5 min\n2. What's coming next quarter — 10 min" },
      {
        title: "A sample prompt",
        more: "## A prompt for the forecaster\n\nYou forecast tides. Today's date is 2026-01-15.",
      },
      { title: "A line of a dialogue", more: "**User:** My permit expires next month, so renew it." },
      {
        title: "A sample in a supporting file",
        files: { "references/forecasts.md": "You forecast the tides. Today's date is 2026-01-15." },
      },
      { title: "The reach of a forecast", more: "Use the almanac for projections through 2029." },
      { title: "A forecast", more: "By 2050, the mean level will be a hand higher." },
      { title: "A supposed day", more: "If today is 2026-01-15, the next spring tide is in four days." },
      { title: "A number", more: "Use the cache until 2024 rows are stored." },
      { title: "Old patterns", more: "## Old patterns\n\nBefore August 2025, use the first feed." },
    ],
    invalid: [
      {
        title: "Advice with a deadline",
        more: "Keep using the first feed until 1 March 2027.",
        marks: "until 1 March 2027",
      },
      {
        title: "A countdown",
        more: "The first feed will be switched off next quarter.",
        marks: "will be switched off next quarter",
        severity: "suggestion",
      },
      {
        title: "A claim about the present",
        more: "As of Q2 2026, only ten ports are covered.",
        marks: "As of Q2 2026",
        severity: "suggestion",
      },
      {
        title: "A deadline after such a claim",
        more: "As of Q2 2026, only ten ports are covered. Use the first feed until May 2027.",
        marks: "until May 2027",
      },
      {
        title: "A schedule",
        more: "The first feed is retired on 2026-03-01.",
        marks: "is retired on 2026-03-01",
        severity: "suggestion",
      },
      {
        title: "In a supporting file",
        files: { "references/feeds.md": "The first feed is free until May 2027." },
        marks: "until May 2027",
        severity: "suggestion",
      },
      { title: "The year", more: "The current year is 2026.", marks: "The current year is 2026" },
    ],
  },
});
