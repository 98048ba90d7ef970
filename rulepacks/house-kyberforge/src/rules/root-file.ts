import { defineRule, option, quote } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { topLevel } from "../top-level.js";

const LICENCE = /^(?:(?:un)?licen[cs]e(?:-[\w.-]+)?|copying)(?:\.(?:md|txt|rst))?$/i;

export const rootFile = defineRule({
  name: "root-file",
  severity: "error",
  summary: "Only SKILL.md and a licence lie at the top of a skill.",
  why: "A loose file gives no sign of whether it is to be run, read or ignored, and is installed with the skill all the same.",
  help: "Move it into scripts/, references/ or assets/, or out of the skill.",
  ...houseStyle("file-structure"),
  needs: "folder",
  options: { allow: option.strings([], "Further file names that may lie beside SKILL.md.") },
  messages: { loose: ({ name }: { name: string }) => `${quote(name)} lies at the top of the skill.` },
  check({ skill, options: { allow }, report }) {
    for (const name of topLevel(skill, "file")) {
      if (!LICENCE.test(name) && !allow.includes(name)) report("loose", skill.file(name) ?? skill.at, { name });
    }
  },
  examples: {
    valid: [
      { title: "A licence", files: { "LICENSE.txt": "MIT" } },
      { title: "A name that the team allows", files: { "README.md": "# Tides" }, options: { allow: ["README.md"] } },
    ],
    invalid: [
      { title: "A README", files: { "README.md": "# Tides" }, marks: "", says: "README.md" },
      { title: "A script", files: { "license_check.py": "print(1)" }, marks: "" },
    ],
  },
});
