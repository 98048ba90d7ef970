import { cachedView, plural, quote, toolEntriesOf, type Skill } from "@skillcheck/core";
import { EFFORT_LEVELS } from "../fields.js";
import type { Effort } from "../score/score.js";
import { stepCountOf } from "../steps.js";
import { findDelegation, isSeveral } from "./delegation.js";
import { ANALYTIC, DEMANDING, EXHAUSTIVE, MECHANICAL, WHOLE_CODEBASE } from "./vocabulary.js";

type Inferred = NonNullable<Effort["inferred"]>;

const REASONS: Readonly<Record<Inferred, string>> = {
  low: "mechanical work",
  medium: "bounded analysis",
  high: "design or adversarial reasoning",
  xhigh: "exhaustive work",
};

const FEW_STEPS = 5;
/** Below this a body is too short to ask for much, and below the second it is a recipe where its verbs are mechanical. */
const SHORT_WORDS = 150;
const RECIPE_WORDS = 600;
/** A long text mentions a hard topic in passing. It takes several, and close together, to be about them. */
const DEMANDING_TERMS = 3;
const WORDS_PER_DEMANDING_TERM = 400;
const WORDS_SHOWN = 4;
const BOUNDARY = /\b(?:not (?:for|when|to be used)|(?:do not|don't|never) (?:use|trigger))\b[^]*/i;

export function isEffortLevel(text: string): boolean {
  return EFFORT_LEVELS.some((level) => level === text);
}

export const effortOf = cachedView((skill: Skill): Effort & { readonly inferred: Inferred } => {
  const [inferred, signals] = infer(skill);
  const field = skill.field("effort");
  const declared = (field?.passage?.text ?? field?.value.source) || null;
  const isMismatch = declared !== null && declared !== inferred && !(declared === "max" && inferred === "xhigh");
  return { declared, inferred, reason: REASONS[inferred], signals, isMismatch };
});

/** The highest level that has a signal. What a skill says of itself counts for more than what its body mentions. */
function infer(skill: Skill): [Inferred, string[]] {
  const { body } = skill;
  const { words } = body.counts;
  const purpose = purposeOf(skill);
  const prose = body.prose.map(({ passage }) => passage.text).join("\n");
  const delegation = findDelegation(skill);
  const agents = delegation
    ? [`${delegation.isParallel ? "parallel " : ""}sub-agents: ${quote(delegation.phrase)}`]
    : [];
  const manyAgents = delegation && isSeveral(delegation) ? agents : [];

  const exhaustive = [
    ...said(termsIn(body.text, /\bultrathink\b/i), "body"),
    ...(delegation?.isParallel ? manyAgents : []),
    ...(EXHAUSTIVE.test(purpose) ? said(termsIn(purpose, WHOLE_CODEBASE), "purpose") : []),
  ];
  const hardTerms = termsIn(prose, DEMANDING);
  const isAboutHardTerms = hardTerms.length >= Math.max(DEMANDING_TERMS, words / WORDS_PER_DEMANDING_TERM);
  const demanding = [
    ...said(termsIn(purpose, DEMANDING), "purpose"),
    ...said(isAboutHardTerms ? hardTerms : [], "body"),
  ];
  if (exhaustive.length > 0) return ["xhigh", [...exhaustive, ...demanding]];
  if (demanding.length + manyAgents.length > 0) return ["high", [...demanding, ...agents]];

  const steps = stepCountOf(skill);
  const size = steps > 0 ? `${plural(steps, "step")} in ${plural(words, "word")}` : plural(words, "word");
  const mechanical = said(termsIn(purpose, MECHANICAL), "purpose");
  const analytic = [
    ...said(termsIn(purpose, ANALYTIC), "purpose"),
    ...(mechanical.length === 0 && words < SHORT_WORDS ? said(termsIn(prose, ANALYTIC), "body") : []),
    ...agents,
  ];
  if (analytic.length > 0) return ["medium", [...analytic, size]];

  const routine = [...mechanical, ...singleToolOf(skill)];
  const [hasFewSteps, isRoutine] = [steps < FEW_STEPS, routine.length > 0];
  const isLow = hasFewSteps && isRoutine ? words < RECIPE_WORDS : (hasFewSteps || isRoutine) && words < SHORT_WORDS;
  return isLow ? ["low", [...routine, size]] : ["medium", [`more than a short recipe, at ${size}`]];
}

/** The name and the description, without what the description rules out. */
function purposeOf({ name, description, body }: Skill): string {
  const summary = description?.text ?? body.prose.find(({ node }) => node.type === "paragraph")?.passage.text ?? "";
  return `${name.replace(/[-_]/g, " ")}. ${summary.replace(BOUNDARY, "")}`;
}

/** Each term once, whatever its ending. */
function termsIn(text: string, pattern: RegExp): string[] {
  const terms = [...text.matchAll(new RegExp(pattern, "gi"))].map(([term]) => term.toLowerCase());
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
