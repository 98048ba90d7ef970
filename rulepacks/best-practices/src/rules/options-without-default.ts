import { findOptionsWithoutDefault } from "@skillcheck/analysis";
import { defineRule } from "@skillcheck/core";
import { AUTHORING_GUIDE } from "../sources.js";

export const optionsWithoutDefault = defineRule({
  name: "options-without-default",
  severity: "suggestion",
  summary: "Where several ways are offered, one is the default.",
  why: "Given a menu, an agent chooses differently from one run to the next.",
  help: "Name the one to use, and say when to take another.",
  source: AUTHORING_GUIDE,
  covers: ["R6.6"],
  needs: "text",
  appliesTo: ["skill", "command"],
  messages: { menu: () => "Several ways are offered, and none is the default." },
  check({ skill, report }) {
    for (const offer of findOptionsWithoutDefault(skill)) report("menu", offer);
  },
  examples: {
    valid: [
      { title: "A default", more: "You can use curl, wget or httpie. Prefer curl." },
      { title: "What a review accepts", more: "Check that the logs use one of:\n\n- GMT\n- UTC\n- An offset" },
      { title: "A command's flags", more: "Options:\n\n- `--json`\n- `--utc`\n- `--all`" },
      { title: "Answers for the user", more: "Options:\n\n- Yes, print it\n- Print a week\n- Cancel" },
      { title: "A way to choose", more: "There are three ways:\n\n- The feed, if online\n- The almanac\n- The gauge" },
    ],
    invalid: [
      {
        title: "In a sentence",
        more: "You can use `curl`, `wget` or `httpie`.",
        marks: "You can use `curl`, `wget` or `httpie`.",
      },
      { title: "Under a label", more: "Options:\n\n- Use curl\n- Use wget\n- Use httpie", marks: "Options:" },
      {
        title: "Told to choose",
        more: "Choose one of these libraries:\n\n- Option A: httpx\n- Option B: urllib3\n- Option C: aiohttp",
        marks: "Choose one of these libraries:",
      },
      {
        title: "In a list",
        more: "There are several ways to get them:\n\n- The feed\n- The almanac\n- The gauge",
        marks: "There are several ways to get them:",
      },
    ],
  },
});
