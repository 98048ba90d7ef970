import { defineRule, entriesOf, joinPath, nameOf, parentOf, type Skill } from "@skillcheck/core";
import { SPECIFICATION } from "../sources.js";

/** Whether a link leads into a folder that git leaves out, and that the repository's set-up is therefore likely to fill. */
function leadsIntoBuild({ source: { tree, ignores } }: Skill, link: string): boolean {
  const target = tree.linkTarget?.(link);
  return target !== undefined && (ignores?.(parentOf(target), true) ?? false);
}

export const skillFileMissing = defineRule({
  name: "skill-file-missing",
  severity: "error",
  summary: "A skill's folder holds a SKILL.md that can be read.",
  why: "Hosts pass over a folder without one, and say nothing. A folder that holds other skills, that a sibling refers to, or in which skill-creator keeps its evaluations, is not taken for a skill. A dangling link into a folder that git leaves out, and that a set-up may fill, is a suggestion.",
  help: "Name the skill's instructions SKILL.md, or move the folder out of the skills folder.",
  source: SPECIFICATION,
  covers: ["R4.1"],
  needs: "folder",
  explains: ["unreadable"],
  messages: {
    absent: () => "This folder is in a host's skills folder and holds Markdown, but has no SKILL.md.",
    dangling: ({ what, mayBeBuilt }: { what: string; mayBeBuilt: boolean }) => ({
      message: `${what} is a link that leads nowhere.`,
      help: mayBeBuilt
        ? "Git leaves its target out. Run the set-up that makes it, or remove the link."
        : "Point the link at its target again, or remove it.",
      severity: mayBeBuilt ? ("suggestion" as const) : undefined,
    }),
    unreadable: ({ cause }: { cause: string }) => ({
      message: `SKILL.md cannot be read: ${cause}.`,
      help: "Make it an ordinary file that everyone may read.",
    }),
  },
  check({ skill, report }) {
    const { tree, folder } = skill.source;
    const cause = skill.main.readError;
    if (cause === undefined) return;
    const entry = entriesOf(tree, folder).find(({ name }) => name === skill.main.path);
    const folderEntry = entriesOf(tree, parentOf(folder)).find(({ name }) => name === nameOf(folder));
    if (folderEntry?.type === "dangling")
      report("dangling", skill.at, { what: "The skill's folder", mayBeBuilt: leadsIntoBuild(skill, folder) });
    else if (entry?.type === "dangling")
      report("dangling", skill.at, {
        what: entry.name,
        mayBeBuilt: leadsIntoBuild(skill, joinPath(folder, entry.name)),
      });
    else if (entry) report("unreadable", skill.at, { cause });
    else report("absent", skill.at);
  },
  examples: {
    valid: [
      {
        title: "The workspace of an evaluation",
        path: ".claude/skills/tide-table/SKILL.md",
        files: { "../tide-table-workspace/iteration-1/benchmark.md": "# Results" },
      },
      {
        title: "A link to a file that is there",
        content: null,
        files: { "SKILL.md": { link: "../tides.md" }, "../tides.md": "Tides" },
      },
      {
        title: "Material that a sibling refers to",
        path: ".claude/skills/tide-table/SKILL.md",
        more: "See [the units](../common/units.md).",
        files: { "../common/units.md": "# Units" },
      },
    ],
    invalid: [
      {
        title: "Instructions under another name",
        path: ".claude/skills/tide-table/SKILL.md",
        content: null,
        files: { "tides.md": "# Tides" },
        marks: "",
        says: "has no SKILL.md",
      },
      {
        title: "A dangling link",
        content: null,
        files: { "SKILL.md": { link: "../gone.md" } },
        marks: "",
        says: "leads nowhere",
      },
    ],
  },
});
