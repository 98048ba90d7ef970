import { isEnglish, snippetsIn, workingScriptsOf, type Script } from "@skillcheck/analysis";
import {
  contains,
  defineRule,
  escapeRegExp,
  plural,
  quote,
  type Markdown,
  type Match,
  type Skill,
  type SkillFile,
} from "@skillcheck/core";
import { AUTHORING_GUIDE } from "../sources.js";

const INTENT =
  /\b(?:(?:re-?)?run(?:s|ning)?|execut(?:e|es|ing|able)|invok(?:e|es|ing)|call(?:s|ed|ing)?|us(?:e|es|ed|ing|age)|launch|start|pass|pipe|see|read|consult|refer|study|explore|review|copy|adapt|import|source|commands?|cli|templates?|examples?)\b|`--[a-z]/i;
/** "Convert it with `x.py`". Anywhere but right before the name, these words say nothing about the script. */
const AS_A_MEANS = /\b(?:with|via|through|by)\s+(?:[\w-]+\s+){0,3}[`*[("]{0,3}[\w./${}-]*$/i;
/** A sentence elsewhere in the section counts where it speaks of the scripts, or leads in to a list. */
const ABOUT_SCRIPTS =
  /\b(?:scripts?|helpers?|tools?|utilit(?:y|ies)|commands?|these|them|following|below)\b|^(?:run|execute|invoke)\b|:\W*$/i;
/** Only a program is written with `./` in front. */
const AS_A_PROGRAM = /[`\s]\.\/[\w./-]*$/;
/** A row that leads from a task to its script. */
const TASK_IN_TABLE = /\n\|[^|\n`]+\|[^\n]*$/;
const MOST_MENTIONS = 50;

function mentionsOf({ file }: Script, { passage }: Markdown): Match[] {
  if (!passage.text.includes(file.name)) return [];
  const name = file.extension === "" ? file.path : file.name;
  return passage.findAll(new RegExp(String.raw`(?<![\w-])${escapeRegExp(name)}(?![\w-])`)).slice(0, MOST_MENTIONS);
}

/** The mention's own paragraph, its section's heading, and what the section says about its scripts. */
function contextOf(markdown: Markdown, mention: Match): string {
  const section = markdown.sections.findLast(({ content }) => contains(content, mention));
  const own = markdown.prose.find((prose) => contains(prose, mention));
  const opening = markdown.prose.filter(
    (prose) => section && contains(section.content, prose) && markdown.parentOf(prose.node)?.type === "root",
  );
  const row = own?.node.type === "tableCell" ? mention.after.split("\n", 1)[0] : "";
  const aboutScripts = opening
    .flatMap(({ passage }) => passage.sentences().map(({ text }) => text))
    .filter((sentence) => ABOUT_SCRIPTS.test(sentence));
  return [section?.title, own?.passage.text, row, ...aboutScripts].join("\n");
}

function showsIntent(markdown: Markdown, mention: Match): boolean {
  if ([AS_A_PROGRAM, AS_A_MEANS, TASK_IN_TABLE].some((leadIn) => leadIn.test(mention.before))) return true;
  const block = markdown.codeBlocks.find(({ content }) => contains(content, mention));
  // In a fenced block it is a command, unless the block draws a tree of files.
  if (block && !/[├└]/.test(block.content.text)) return true;
  return INTENT.test(contextOf(markdown, mention));
}

function isExplainedIn(skill: Skill, file: SkillFile, script: Script): boolean {
  const markdown = skill.markdownOf(file);
  return mentionsOf(script, markdown).some(
    (mention) =>
      showsIntent(markdown, mention) || snippetsIn(skill, file).some(({ passage }) => contains(passage, mention)),
  );
}

function unclearMentionOf(skill: Skill, script: Script): Match | undefined {
  const [first] = mentionsOf(script, skill.body);
  if (!first || !script.isEntryPoint) return undefined;
  const isExplained = skill.files.some((file) => file.isMarkdown && isExplainedIn(skill, file, script));
  // Another script may be the one that runs it.
  const isCalled = (): boolean =>
    workingScriptsOf(skill).some(
      (other) => other !== script && other.scan.withoutComments.text.includes(script.file.name),
    );
  return isExplained || isCalled() ? undefined : first;
}

export const scriptIntentUnclear = defineRule({
  name: "script-intent-unclear",
  severity: "suggestion",
  summary: "Where SKILL.md names a script, it says whether to run it or to read it.",
  why: "Left to guess, an agent reads a script that it should have run, which costs context, or runs one that was meant as an illustration.",
  help: 'Show the command that runs it, or write "Read … for" where it is a reference.',
  source: AUTHORING_GUIDE,
  covers: ["R7.4"],
  needs: "text",
  messages: {
    unclear: ({ name, others }: { name: string; others: number }) =>
      `Nothing says whether to run or to read ${quote(name)}${others > 0 ? ` and ${plural(others, "other script")}` : ""}.`,
  },
  check({ skill, report }) {
    const [first, ...others] = workingScriptsOf(skill)
      .flatMap((script) => unclearMentionOf(skill, script) ?? [])
      .sort((a, b) => a.at.start - b.at.start);
    if (first && isEnglish(skill.body.text)) report("unclear", first, { name: first.text, others: others.length });
  },
  examples: {
    valid: [
      {
        title: "A table from tasks to scripts",
        more: "## Tasks\n\n| Task | Script |\n| - | - |\n| Get the times | `scripts/tides.py` |",
        files: { "scripts/tides.py": "print(1)\n" },
      },
      {
        title: "Told to run it",
        more: "Run `scripts/tides.py` for the times.",
        files: { "scripts/tides.py": "print(1)\n" },
      },
      {
        title: "The means of a step",
        more: "Get the times with `scripts/tides.py`.",
        files: { "scripts/tides.py": "print(1)\n" },
      },
      {
        title: "Told to read it",
        more: "See `scripts/tides.py` for the formula.",
        files: { "scripts/tides.py": "print(1)\n" },
      },
      {
        title: "Listed in one place, and shown as a command in another",
        more: "## Files\n\n- `scripts/tides.py`: the times\n\n## Steps\n\n```sh\nscripts/tides.py\n```",
        files: { "scripts/tides.py": "print(1)\n" },
      },
      {
        title: "A list whose opening words say it",
        more: "## Scripts\n\nRun these from the skill's folder.\n\n- `scripts/tides.py`: the times",
        files: { "scripts/tides.py": "print(1)\n" },
      },
      {
        title: "A module, which cannot be run",
        more: "## Files\n\n- `scripts/moon.py`: the phases",
        files: { "scripts/moon.py": "def phase(day):\n    return day % 29\n" },
      },
    ],
    invalid: [
      {
        title: "A bare list",
        more: "## Files\n\n- `scripts/tides.py`: the times\n- `scripts/chart.sh`: a chart",
        files: { "scripts/tides.py": "print(1)\n", "scripts/chart.sh": "gnuplot chart.gp\n" },
        marks: "tides.py",
        says: "1 other script",
      },
      {
        title: "Words in the section that are about something else",
        more: "## Notes\n\nTides vary with the moon. Sailors use local time.\n\n- `scripts/tides.py`: deals with neaps",
        files: { "scripts/tides.py": "print(1)\n" },
        marks: "tides.py",
      },
      {
        title: "A passing remark",
        more: "## Notes\n\nThe harmonic formula is in `scripts/tides.py`.",
        files: { "scripts/tides.py": "print(1)\n" },
        marks: "tides.py",
      },
    ],
  },
});
