import { scriptsOf } from "@skillcheck/analysis";
import { defineRule, type Skill, type SkillFile } from "@skillcheck/core";
import { leadsTo, namesStem } from "../file-mentions.js";
import { guidesOf, isForAgent } from "../agent-files.js";
import { someOf } from "../messages.js";
import { REAL_SKILLS } from "../sources.js";

/** Files that a tool finds by their name. */
const CONVENTIONAL =
  /^(?:__\w+__\.py|conftest\.py|setup\.(?:py|cfg)|py\.typed|requirements[\w.-]*\.txt|(?:package|[jt]sconfig[\w.]*|metadata|_meta|plugin|hooks)\.json|(?:pyproject|Cargo)\.toml|go\.(?:mod|sum)|(?:Make|Docker|Gem|Pip)file|(?:AGENTS|CLAUDE)\.md|.*[.-]lock(?:\.\w+)?|.*\.(?:config\.\w+|d\.ts|\w\wproj))$/;
const NAMES_NOTHING = /^(?:png|jpe?g|gif|webp|ico|pdf|[ot]tf|woff2?|zip|gz|docx|xlsx|pptx|mp[34]|wav)$/;

export const unusedFile = defineRule({
  name: "unused-file",
  severity: "suggestion",
  summary: "Something in the skill names or imports each of its files.",
  why: "An agent learns of a file only from the text that it has read. One that nothing points to is never used, or is left over.",
  help: "Say in SKILL.md when to read or run it, or remove it.",
  source: REAL_SKILLS,
  needs: "text",
  messages: { unused: ({ paths }: { paths: string[] }) => `Nothing in the skill names or imports ${someOf(paths)}.` },
  check({ skill, report }) {
    // At the root of a repository or a plugin, most files do not belong to the skill.
    if (skill.isRepositoryRoot || skill.folders.includes(".claude-plugin")) return;
    const unused = withoutImported(skill, unnamedFiles(skill));
    if (unused[0]) report("unused", unused[0], { paths: unused.map(({ path }) => path) });
  },
  examples: {
    valid: [
      {
        title: "An imported module",
        more: "Run `scripts/tides.py`.",
        files: { "scripts/tides.py": "from gauge import read", "scripts/gauge.py": "", "scripts/__init__.py": "" },
      },
      {
        title: "A module that is run by its dotted name",
        more: "Run `python -m scripts.tides`.",
        files: { "scripts/tides.py": "" },
      },
      {
        title: "A script named without its extension",
        more: "See ports.md.",
        files: { "ports.md": "Run `scripts/read_gauge`.", "scripts/read_gauge.py": "" },
      },
      {
        title: "A folder that is named as a whole",
        more: "Pick a chart from `assets/charts/`.",
        files: { "assets/charts/north.svg": "" },
      },
      {
        title: "A folder that a script opens",
        more: "Run `scripts/tides.py`.",
        files: { "scripts/tides.py": 'PORTS = HERE / "ports"', "scripts/ports/dover.json": "" },
      },
      {
        title: "Files for people, hosts and tools",
        files: {
          "LICENSE.txt": "",
          "requirements.txt": "",
          "agents/openai.yaml": "interface:\n  icon_small: ./assets/wave.png",
          "assets/wave.png": "",
        },
      },
      {
        title: "A broken link to it, which spec/reference-missing reports",
        more: "See [ports](Ports.md).",
        files: { "references/ports.md": "" },
      },
    ],
    invalid: [
      {
        title: "Two files, one finding",
        more: "See `references/ports.md`.",
        files: { "references/ports.md": "", "references/depths.md": "", "scripts/tides.py": "" },
        marks: "",
        says: '"references/depths.md" and "scripts/tides.py"',
      },
    ],
  },
});

function unnamedFiles(skill: Skill): SkillFile[] {
  let unnamed = skill.supportingFiles.filter((file) => isForAgent(skill, file) && !CONVENTIONAL.test(file.name));
  for (const source of skill.files) {
    if (unnamed.length === 0) break;
    if (NAMES_NOTHING.test(source.extension) || source.content.isBinary) continue;
    unnamed = unnamed.filter((file) => file === source || !leadsTo(source, file));
  }
  const texts = [skill.main, ...guidesOf(skill)];
  // The search for names without their extension is slow, so it is skipped where over 100 files are left.
  return unnamed.length > 100
    ? unnamed
    : unnamed.filter((file) => !texts.some((text) => text !== file && namesStem(text, file)));
}

function withoutImported(skill: Skill, files: readonly SkillFile[]): readonly SkillFile[] {
  if (files.every(({ isMarkdown }) => isMarkdown)) return files;
  const imported = new Set(scriptsOf(skill).flatMap(({ imports }) => imports.map(({ file }) => file)));
  const asModule = ({ path }: SkillFile): string => path.replace(/\.py$/, "").replaceAll("/", ".");
  return files.filter((file) => !imported.has(file) && !skill.main.text.includes(asModule(file)));
}
