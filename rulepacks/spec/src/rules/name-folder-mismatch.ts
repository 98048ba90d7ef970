import { defineRule, quote } from "@skillcheck/core";
import { renameAfterFolder } from "../names.js";
import { SPECIFICATION } from "../sources.js";

interface Names {
  readonly name: string;
  readonly folder: string;
}

export const nameFolderMismatch = defineRule({
  name: "name-folder-mismatch",
  severity: "error",
  summary: "The name equals the name of the skill's folder.",
  why: "Some hosts call a skill by its folder and others by its name, so a skill with two answers to a different command on each. At a repository's root this is a warning, since whoever clones it chooses the folder's name.",
  help: "Rename the folder or the skill, so that the two are the same.",
  source: SPECIFICATION,
  covers: ["R1.6", "R4.2"],
  explains: ["name-mismatch"],
  fixes: ["unsafe"],
  messages: {
    differs: ({ name, folder }: Names) => `The name ${quote(name)} differs from the folder's name, ${quote(folder)}.`,
    atRoot: ({ name, folder }: Names) => ({
      message: `The name ${quote(name)} differs from the repository folder's name, ${quote(folder)}.`,
      help: "Install the skill in a folder of its own name.",
      severity: "warning" as const,
    }),
  },
  check({ skill, report }) {
    const field = skill.field("name");
    const name = field?.isBroken ? undefined : field?.passage;
    const folder = skill.folderName;
    if (!name?.text || folder === undefined || name.text.normalize("NFKC") === folder.normalize("NFKC")) return;
    const names = { name: name.text, folder };
    if (skill.isRepositoryRoot) report("atRoot", name, names);
    else report("differs", name, names, { fix: renameAfterFolder(skill, name) });
  },
  examples: {
    valid: [
      { title: "A name that YAML reads as a number", name: "007" },
      { title: "The same letters, composed differently", name: "mar\u00e9e", path: "skills/mare\u0301e/SKILL.md" },
    ],
    invalid: [
      {
        title: "Another name",
        name: "tides",
        path: "skills/tide-table/SKILL.md",
        marks: "tides",
        says: "tide-table",
        fixed: { name: "tide-table" },
      },
      {
        title: "A repository that is one skill",
        path: "tides-main/SKILL.md",
        files: { ".git/HEAD": "" },
        marks: "tide-table",
        severity: "warning",
      },
    ],
  },
});
