import { defineRule, type Skill, type SkillFile } from "@skillcheck/core";
import { isForAgent } from "../agent-files.js";
import { someOf } from "../messages.js";
import { AUTHORING_GUIDE } from "../sources.js";

const SAYS_NOTHING =
  /^(?:(?:new|my)[-_ ]?)?(?:docs?|document|file|data|temp|tmp|untitled|misc|stuff|things?|other|info|new|foo|copy)(?:[-_ ]?\(?\d{1,3}\)?)?\.\w+$/i;
const ONLY_NUMBERED =
  /^(?:(?:script|ref|reference|notes?|page|part|text|guide|asset|image|img)[-_ ]?\d{1,3}\.\w+|\d{1,2}\.(?:md|txt))$/i;
/** One plain word may be the file's subject, or a category among its siblings. */
const MAY_BE_MEANT = /^(?:docs?|document|data|info|copy|other|misc)\.\w+$/i;
const MODULE = /^(?:docs?|document|file|data|info|copy|new)\.(?:py|[cm]?[jt]sx?|go|rs|rb|tf)$/;

/**
 * `data.md`, `copy.md` and `docs.md` are good names for a guide to data access, copywriting or Google Docs. The file's
 * title decides, or a sub-command of that name in SKILL.md.
 */
function namesItsSubject(skill: Skill, file: SkillFile): boolean {
  const subject = /^(data|copy|doc)(?:s|ument)?\.md$/i.exec(file.name)?.[1];
  if (subject === undefined) return false;
  const title = new RegExp(String.raw`^# (?:${subject}(?:s|umentation)? \w|.{1,80}\w ${subject}s?\b)`, "im");
  return title.test(file.text) || skill.main.text.includes(`\`${file.name.slice(0, -".md".length)}\``);
}

/** Codex shows these images in its menus, and no agent chooses among them. */
const isIcon = (skill: Skill, { path }: SkillFile): boolean =>
  (skill.file("agents/openai.yaml")?.text ?? "")
    .split("\n")
    .some((line) => /^\s+icon_\w+:/.test(line) && line.includes(path));

export const vagueFileName = defineRule({
  name: "vague-file-name",
  severity: "warning",
  summary: "A file's name says what it holds.",
  why: "An agent decides by the name whether a file is worth opening. For one plain word that may be meant, such as data or other, this is only a suggestion.",
  help: "Name each file for its content, such as harbour-depths.md.",
  source: AUTHORING_GUIDE,
  covers: ["R4.6"],
  needs: "text",
  messages: {
    vague: ({ paths, isMild }: { paths: string[]; isMild: boolean }) => ({
      message: `${someOf(paths)} ${paths.length === 1 ? "does not say what it holds" : "do not say what they hold"}.`,
      severity: isMild ? ("suggestion" as const) : ("warning" as const),
    }),
  },
  check({ skill, report }) {
    const vague = skill.supportingFiles.filter((file) => {
      const { name, path } = file;
      // Deeper down, the folders give the meaning, or a format dictates the name.
      const standsAlone = /^(?:(?:scripts|references?|assets|docs|resources)\/)?[^/]+$/.test(path);
      return (
        standsAlone &&
        (SAYS_NOTHING.test(name) || ONLY_NUMBERED.test(name)) &&
        !MODULE.test(name) &&
        isForAgent(skill, file) &&
        !isIcon(skill, file) &&
        !namesItsSubject(skill, file)
      );
    });
    const isMild = vague.every(({ name }) => MAY_BE_MEANT.test(name));
    if (vague[0]) report("vague", vague[0], { paths: vague.map(({ path }) => path), isMild });
  },
  examples: {
    valid: [
      { title: "Telling names", files: { "references/tide-data.md": "", "reference.md": "" } },
      { title: "A folder that gives the meaning", files: { "assets/north-sea/data.json": "" } },
      { title: "A guide whose subject is data", files: { "references/data.md": "# Data retention\n" } },
      { title: "A guide to a product", files: { "references/docs.md": "# Google Docs\n" } },
      {
        title: "A guide to a sub-command",
        more: "For `document`, read references/document.md.",
        files: { "references/document.md": "" },
      },
      {
        title: "The skill's icon",
        files: { "agents/openai.yaml": "interface:\n  icon_small: ./assets/file.svg\n", "assets/file.svg": "" },
      },
      { title: "A module named for what it handles", files: { "scripts/document.py": "" } },
    ],
    invalid: [
      {
        title: "Numbered files",
        files: { "references/doc1.md": "", "references/notes-2.md": "" },
        marks: "",
        says: "notes-2.md",
      },
      {
        title: "A title that says no more",
        files: { "references/data.md": "# Data\n" },
        marks: "",
        severity: "suggestion",
      },
      { title: "Data", files: { "assets/data.txt": "" }, marks: "", severity: "suggestion" },
    ],
  },
});
