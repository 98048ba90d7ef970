import type { Skill } from "@skillcheck/core";
import { sequencesOf } from "../steps.js";

const PURPOSE_TITLE =
  /\b(?:purpose|when|overview|goals?|objectives?|about|introduction|use cases?|what (?:it|this))\b/i;
const EXAMPLE_TITLE = /\b(?:examples?|usage|quick ?start|samples?)\b/i;
const EXAMPLE_IN_PROSE = /^\W{0,4}(?:for example|examples?|usage)\b[\w *]{0,12}[:,]/i;
const WORKFLOW_TITLE = /\b(?:workflows?|steps|process|procedure|instructions|how to|how it works)\b/i;

/** In scripts that are written without spaces, two characters count as a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{2}|[^\P{L}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]+/gu;
/** The fewest different words that can say something: a short sentence, or a command with its argument. */
const LEAST_WORDS = { prose: 4, code: 2 };

function hasSubstance(text: string, kind: keyof typeof LEAST_WORDS = "prose"): boolean {
  const words = new Set<string>();
  for (const [word] of text.matchAll(WORD)) if (words.add(word.toLowerCase()).size >= LEAST_WORDS[kind]) return true;
  return false;
}

/** Which parts the body has. A heading is not enough: the text below it must say something, and be its own. */
export function structureOf(skill: Skill): Record<"hasPurpose" | "hasExample" | "hasSteps", boolean> {
  const { sections, codeBlocks, prose } = skill.body;
  const titled = sections
    .filter(({ title }) => [PURPOSE_TITLE, EXAMPLE_TITLE, WORKFLOW_TITLE].some((pattern) => pattern.test(title)))
    .map(({ title, content }) => ({ title, text: content.text.replace(/^#+ .*/gm, "").trim() }));
  const hasSection = (title: RegExp): boolean =>
    titled.some(
      (section) =>
        title.test(section.title) &&
        hasSubstance(section.text) &&
        !titled.some((other) => other.text === section.text && !title.test(other.title)),
    );
  return {
    hasPurpose: hasSection(PURPOSE_TITLE),
    hasExample:
      hasSection(EXAMPLE_TITLE) ||
      codeBlocks.some(({ content }) => hasSubstance(content.text, "code")) ||
      prose.some(({ passage: { text } }) => EXAMPLE_IN_PROSE.test(text) && (text.endsWith(":") || hasSubstance(text))),
    hasSteps:
      sequencesOf(skill).some((steps) => steps.length > 1 && hasSubstance(steps.join("\n"))) ||
      hasSection(WORKFLOW_TITLE),
  };
}
