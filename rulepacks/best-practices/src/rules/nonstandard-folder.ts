import { defineRule, option } from "@skillcheck/core";
import { isHidden } from "../agent-files.js";
import { someOf } from "../messages.js";
import { SPECIFICATION } from "../sources.js";

const STANDARD = ["scripts", "references", "assets", "agents", "evals"];

export const nonstandardFolder = defineRule({
  name: "nonstandard-folder",
  severity: "suggestion",
  summary: "Supporting files are in scripts/, references/ or assets/.",
  why: "The standard names tell an agent and a reader whether a file is to be run, read or copied. agents/, evals/ and hidden folders belong to hosts and tools, and are fine.",
  help: "Move code to scripts/, reading matter to references/, and templates and data to assets/.",
  source: SPECIFICATION,
  covers: ["R4.3"],
  needs: "text",
  options: { allow: option.strings([], "Further folders that a skill may have.") },
  messages: {
    folders: ({ folders }: { folders: string[] }) =>
      `${someOf(folders)} ${folders.length === 1 ? "is not a standard folder" : "are not standard folders"}.`,
  },
  check({ skill, options, report }) {
    // A skill at the root of a repository or a plugin shares its folders with it.
    if (skill.isRepositoryRoot || skill.folders.includes(".claude-plugin")) return;
    const used = skill.supportingFiles.flatMap(({ path }) =>
      path.includes("/") && !isHidden(path) ? path.split("/", 1) : [],
    );
    const folders = [...new Set(used)].filter(
      (folder) => !STANDARD.includes(folder) && !options.allow.includes(folder),
    );
    if (folders.length > 0) report("folders", skill.at, { folders: folders.map((folder) => `${folder}/`) });
  },
  examples: {
    valid: [
      {
        title: "Standard folders, and those of tools",
        files: { "references/north/ports.md": "", "evals/cases.json": "", ".vale/terms.txt": "" },
      },
      {
        title: "A folder of further skills",
        siblings: [{ name: "moon-phase", path: "skills/tide-table/more/moon-phase/SKILL.md" }],
      },
      { title: "An allowed folder", files: { "tests/tides.py": "" }, options: { allow: ["tests"] } },
    ],
    invalid: [
      {
        title: "Two folders, one finding",
        files: { "docs/ports.md": "", "bin/tides.sh": "" },
        marks: "",
        says: '"bin/" and "docs/"',
      },
    ],
  },
});
