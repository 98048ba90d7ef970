import type { Dimension } from "./dimensions.js";

/** One fault that the house style names. */
export interface HouseCriterion {
  readonly dimension: Dimension;
  /** The style's FAIL is `error`. */
  readonly tier: "error" | "suggestion";
  readonly fault: string;
  /** The ids of the rules and questions that check it. */
  readonly checkedBy: readonly string[];
}

type Row = readonly [tier: HouseCriterion["tier"], fault: string, ...checkedBy: string[]];

const ROWS: Readonly<Record<Dimension, readonly Row[]>> = {
  description: [
    ["error", "The description runs past 400 characters", "house/description-too-long"],
    [
      "error",
      "The description lists features or capabilities",
      "house/description-mechanics",
      "house/description-internals",
    ],
    [
      "error",
      "The description details the output's format",
      "house/description-mechanics",
      "house/description-internals",
    ],
    [
      "error",
      "The description explains how skills fit together",
      "house/composition-note",
      "house/description-internals",
    ],
    [
      "error",
      "The description tells how the skill is implemented",
      "house/description-mechanics",
      "house/description-internals",
    ],
    [
      "error",
      "A trigger is given as a task and again in the user's words",
      "house/duplicate-trigger",
      "house/trigger-restated",
    ],
    [
      "error",
      "The description talks about the skill and gives no instruction",
      "house/description-opener",
      "house/description-not-imperative",
    ],
    ["error", "A task is named less exactly than it could be", "house/vague-wording", "house/description-imprecise"],
    ["error", "A skill that only the user starts has triggers or boundaries", "house/hand-invoked-trigger"],
    ["error", "The description runs past the specification's 1,024 characters", "spec/description-too-long"],
    ["suggestion", "The description has 251 to 400 characters", "house/description-too-long"],
    ["suggestion", "An exclusion rules out something that is not easily confused", "house/weak-near-miss"],
    [
      "suggestion",
      "An indirect trigger is loose about the words that a user omits",
      "house/indirect-trigger-imprecise",
    ],
    ["suggestion", "A boundary names a skill that exists but is the wrong one", "house/boundary-wrong-sibling"],
    ["suggestion", "A boundary names no skill although one fits", "house/boundary-target-unnamed"],
  ],
  structure: [
    [
      "error",
      "A target after a slash or an arrow, or beside one that resolves, is missing",
      "house/boundary-target-unresolved",
    ],
    ["suggestion", "A target that is named only in prose is missing", "house/boundary-target-unresolved"],
  ],
  "body-discipline": [
    ["error", "A sentence could go without loss", "house/padding"],
    ["error", "The body runs past 900 words", "house/body-too-long"],
    ["error", "The body holds several flows of which a request takes one", "house/exclusive-flows-inlined"],
    ["error", "A Gotcha restates a step that its readers all reach", "house/gotcha-paraphrases-step"],
    ["error", "A choice is offered without a default", "house/options-without-default"],
    ["error", "The body says again what the description said", "house/body-repeats-description", "house/padding"],
    [
      "error",
      "Steps are fixed where freedom would do, or free where they must be fixed",
      "house/prescription-mismatch",
    ],
    ["suggestion", "The body has 601 to 900 words", "house/body-too-long"],
    ["suggestion", "There are six or more Gotchas", "house/gotchas-too-many"],
    ["suggestion", "The Gotchas take up over a quarter of the body", "house/gotchas-too-large"],
    ["suggestion", "A rule on what to include or exclude gives no reason", "house/rationale-missing"],
    ["suggestion", "The Gotchas are far from the top", "house/gotchas-late"],
    ["suggestion", "The body holds what a single branch needs", "house/branch-content-inlined"],
  ],
  patterns: [
    ["error", "A Gotcha is advice and corrects no assumption", "house/generic-gotcha", "house/gotcha-unsurprising"],
    ["error", "A fence inside a block ends that block early", "house/nested-fence"],
    ["error", "A checklist has one step", "house/single-step-checklist"],
    [
      "error",
      "Optional reading comes with no word on when it is due",
      "house/reference-without-trigger",
      "house/reference-trigger-unclear",
    ],
    ["error", "A required format has no template", "house/output-template-missing"],
    ["suggestion", "Well-formed Gotchas come late", "house/gotchas-late"],
    ["suggestion", "A template leaves room that its consumer cannot allow", "house/output-template-loose"],
    ["suggestion", "A reference's condition holds more often than the file is needed", "house/reference-trigger-broad"],
  ],
  "file-structure": [
    ["error", "There is a folder other than scripts, references, assets and tests", "house/folder-not-permitted"],
    ["error", "Tests are kept among the scripts", "house/tests-in-scripts"],
    ["error", "A stray file lies beside SKILL.md", "house/root-file"],
    ["error", "Prose points outside the skill, from a place that is not exempt", "house/path-outside-skill"],
    [
      "error",
      "The tests have no README, or it omits what they need from the repository",
      "house/tests-readme-missing",
      "house/tests-dependency-undocumented",
    ],
    ["error", "SKILL.md calls a script in a way that the script refuses", "house/script-invocation-mismatch"],
    ["suggestion", "An optional folder has nothing but a placeholder", "house/placeholder-folder"],
  ],
  formatting: [
    ["error", "The body names a relative path that leads nowhere", "spec/reference-missing"],
    ["error", "Heading levels break the outline", "house/heading-levels"],
    ["suggestion", "A block of code lacks its language", "house/untagged-fence"],
    ["suggestion", "Lists or sections are spaced unevenly", "house/inconsistent-spacing"],
  ],
  scripts: [
    ["error", "A script waits for a person's answer", "house/script-interactive"],
    ["error", "A script does not answer `--help`", "house/script-no-help"],
    ["error", "A script that destroys something lacks `--dry-run`", "house/script-no-dry-run"],
    ["error", "A script prints its messages among its data", "house/script-mixed-streams"],
    ["suggestion", "A script's help leaves out exit codes that carry meaning", "house/exit-codes-undocumented"],
    ["suggestion", "A script that is safe to run twice does not say so", "house/idempotence-unstated"],
  ],
};

/** Every criterion of the house style, by dimension. */
export const houseCriteria: readonly HouseCriterion[] = /* @__PURE__ */ Object.entries(ROWS).flatMap(
  ([dimension, rows]) =>
    rows.map(([tier, fault, ...checkedBy]) => ({ dimension: dimension as Dimension, tier, fault, checkedBy })),
);
