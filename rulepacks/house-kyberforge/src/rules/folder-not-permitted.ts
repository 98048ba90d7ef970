import { defineRule, listed, option, quote } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { PERMITTED_FOLDERS, topLevel } from "../top-level.js";

export const folderNotPermitted = defineRule({
  name: "folder-not-permitted",
  severity: "error",
  summary: "A skill's only folders are scripts, references, assets and tests.",
  why: "When every skill has the same four folders, a folder's name tells agent and reviewer alike whether to run, read or copy what is in it.",
  help: "Move code to scripts/, reading to references/, templates and data to assets/, and tests to tests/.",
  ...houseStyle("file-structure"),
  needs: "folder",
  covers: ["R4.3"],
  supersedes: ["best-practices/nonstandard-folder"],
  options: { permitted: option.strings(PERMITTED_FOLDERS, "The folders that a skill may have.") },
  messages: {
    stray: ({ name, permitted }: { name: string; permitted: readonly string[] }) =>
      `The folder ${quote(name)} is not one of ${listed(permitted, "or")}.`,
  },
  check({ skill, options: { permitted }, report }) {
    for (const name of topLevel(skill, "folder")) {
      if (!permitted.includes(name)) report("stray", skill.at, { name, permitted });
    }
  },
  examples: {
    valid: [
      { title: "Folders inside a permitted one", files: { "assets/charts/dover.svg": "<svg/>" } },
      {
        title: "A folder that the team permits",
        files: { "agents/openai.yaml": "" },
        options: { permitted: ["agents"] },
      },
    ],
    invalid: [{ title: "docs", files: { "docs/a.md": "# A", "docs/old/b.md": "# B" }, marks: "", says: '"docs"' }],
  },
});
