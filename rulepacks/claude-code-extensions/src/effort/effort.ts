import { type PatternTable } from "@skillcheck/analysis";
import { cachedView, Passage, plural, quote, toolEntriesOf, type Skill } from "@skillcheck/core";
import { EFFORT_LEVELS } from "../fields.js";
import type { Effort } from "../score/score.js";
import { stepCountOf } from "../steps.js";
import { findDelegation, isSeveral, type Delegation } from "./delegation.js";
import { ANALYTIC, DEMANDING, EXHAUSTIVE, MECHANICAL, ULTRATHINK, WHOLE_CODEBASE } from "./vocabulary.js";

type Inferred = NonNullable<Effort["inferred"]>;
type Inference = readonly [level: Inferred, signals: string[]];

interface Reading {
  /** The name and the description's first sentence. */
  readonly lead: string;
  /** The name and the description, without what it rules out. */
  readonly purpose: string;
  readonly prose: string;
  readonly words: number;
  readonly delegation: Delegation | undefined;
  /** The delegation as a signal. */
  readonly agents: readonly string[];
}

const REASONS: Readonly<Record<Inferred, string>> = {
  low: "mechanical work",
  medium: "bounded analysis",
  high: "design or adversarial reasoning",
  xhigh: "exhaustive work",
};

const FEW_STEPS = 5;
/** A body this short is all about its task, so one word in it is a signal. */
const SHORT_WORDS = 150;
/** The most words that a mechanical task takes to tell. Many steps are mechanical only if each is brief. */
const RECIPE_WORDS = { inFewSteps: 1000, inManySteps: 500 };
/** A longer text mentions a hard topic in passing. It takes several, and close together, to be about them. */
const DEMANDING_TERMS = 2;
const WORDS_PER_DEMANDING_TERM = 300;
const WORDS_SHOWN = 4;
const BOUNDARY = /\b(?:not (?:for|when|to be used)|(?:do not|don't|never) (?:use|trigger))\b[^]*/i;

export function isEffortLevel(text: string): boolean {
  return EFFORT_LEVELS.some((level) => level === text);
}

export const effortOf = cachedView((skill: Skill): Effort & { readonly inferred: Inferred } => {
  const [inferred, signals] = infer(skill);
  const field = skill.field("effort");
  const declared = (field?.passage?.text ?? field?.value.source) || null;
  // An integer stands for no level, so it contradicts none.
  const isLevelMeant = declared !== null && !/^\d+$/.test(declared);
  const isMismatch = isLevelMeant && declared !== inferred && !(declared === "max" && inferred === "xhigh");
  return { declared, inferred, reason: REASONS[inferred], signals, isMismatch };
});

/** The highest level that has a signal. What a skill says of itself counts for more than what its body mentions. */
function infer(skill: Skill): Inference {
  const reading = readingOf(skill);
  const { purpose, prose, words, delegation, agents } = reading;
  const isShort = words < SHORT_WORDS;
  const hardTerms = termsIn(prose, DEMANDING);
  const isAboutHardTerms = isShort || hardTerms.length >= Math.max(DEMANDING_TERMS, words / WORDS_PER_DEMANDING_TERM);
  const demanding = [
    ...said(termsIn(purpose, DEMANDING), "purpose"),
    ...said(isAboutHardTerms ? hardTerms : [], "body"),
  ];
  const hasManyAgents = delegation !== undefined && isSeveral(delegation);

  const exhaustive = [
    ...said(termsIn(skill.body.text, ULTRATHINK), "body"),
    ...(hasManyAgents && delegation.isParallel ? agents : []),
    ...said(wholeCodebaseIn(purpose), "purpose"),
    ...said(isShort ? wholeCodebaseIn(prose) : [], "body"),
  ];
  if (exhaustive.length > 0) return ["xhigh", [...exhaustive, ...demanding]];
  if (demanding.length > 0 || hasManyAgents) return ["high", [...demanding, ...agents]];
  return lowOrMedium(skill, reading);
}

function lowOrMedium(skill: Skill, { lead, purpose, prose, words, agents }: Reading): Inference {
  const steps = stepCountOf(skill);
  const size = steps > 0 ? `${plural(steps, "step")} in ${plural(words, "word")}` : plural(words, "word");
  const [hasFewSteps, isShort] = [steps < FEW_STEPS, words < SHORT_WORDS];
  const mechanical = said(termsIn(lead, MECHANICAL), "purpose");
  const isMechanical = mechanical.length > 0;
  const analytic = [
    ...said(termsIn(isMechanical ? lead : purpose, ANALYTIC), "purpose"),
    ...said(isShort && !isMechanical ? termsIn(prose, ANALYTIC) : [], "body"),
    ...agents,
  ];
  if (analytic.length > 0) return ["medium", [...analytic, size]];

  const singleTool = singleToolOf(skill);
  const isRecipe = words < (hasFewSteps ? RECIPE_WORDS.inFewSteps : RECIPE_WORDS.inManySteps);
  const isLow = isMechanical ? isRecipe : hasFewSteps && (singleTool.length > 0 ? isRecipe : isShort);
  return isLow ? ["low", [...mechanical, ...singleTool, size]] : ["medium", [`more than a short recipe, at ${size}`]];
}

function readingOf(skill: Skill): Reading {
  const { body } = skill;
  const summary = skill.description ?? body.prose.find(({ node }) => node.type === "paragraph")?.passage;
  const name = skill.name.replace(/[-_]/g, " ");
  const delegation = findDelegation(skill);
  return {
    lead: `${name}. ${summary?.sentences()[0]?.text ?? ""}`,
    purpose: `${name}. ${summary?.text.replace(BOUNDARY, "") ?? ""}`,
    prose: body.prose.map(({ passage }) => passage.text).join("\n"),
    words: body.counts.words,
    delegation,
    agents: delegation ? [`${delegation.isParallel ? "parallel " : ""}sub-agents: ${quote(delegation.phrase)}`] : [],
  };
}

function wholeCodebaseIn(text: string): string[] {
  return EXHAUSTIVE.test(text) ? termsIn(text, WHOLE_CODEBASE) : [];
}

/** Each term once, whatever its ending. */
function termsIn(text: string, vocabulary: PatternTable): string[] {
  const passage = new Passage(text, { file: "", start: 0, end: text.length });
  const terms = vocabulary.findAll(passage).map((term) => term.text.toLowerCase());
  return [...new Map(terms.map((term) => [term.replace(/-/g, " ").replace(/(?:e|e?s|ing)\b/g, ""), term])).values()];
}

function said(terms: readonly string[], where: "purpose" | "body"): string[] {
  const shown = terms.slice(0, WORDS_SHOWN).map((term) => quote(term));
  return shown.length > 0 ? [`${shown.join(", ")} in its ${where}`] : [];
}

function singleToolOf(skill: Skill): string[] {
  const [only, ...others] = new Set(toolEntriesOf(skill.field("allowed-tools")).map(({ tool }) => tool));
  return others.length === 0 && (only === "Bash" || only === "Read") ? [`only ${only} is allowed`] : [];
}
