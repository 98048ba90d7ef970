import { definePack } from "@skillcheck/core";
import { collectionRules } from "./collection-rules.js";
import { alternativePhrasings } from "./questions/alternative-phrasings.js";
import { clearName } from "./questions/clear-name.js";
import { conciseBody } from "./questions/concise-body.js";
import { concreteExamples } from "./questions/concrete-examples.js";
import { degreeOfFreedom } from "./questions/degree-of-freedom.js";
import { distinctiveDescription } from "./questions/distinctive-description.js";
import { oneTermPerConcept } from "./questions/one-term-per-concept.js";
import { progressiveDisclosure } from "./questions/progressive-disclosure.js";
import { stepsLeftToBody } from "./questions/steps-left-to-body.js";
import { taskStated } from "./questions/task-stated.js";
import { backslashPath } from "./rules/backslash-path.js";
import { bodyTokenBudget } from "./rules/body-token-budget.js";
import { bodyTooLong } from "./rules/body-too-long.js";
import { bodyTooThin } from "./rules/body-too-thin.js";
import { contentsMissing } from "./rules/contents-missing.js";
import { descriptionGeneric } from "./rules/description-generic.js";
import { descriptionNoAction } from "./rules/description-no-action.js";
import { descriptionNoTrigger } from "./rules/description-no-trigger.js";
import { descriptionPerson } from "./rules/description-person.js";
import { descriptionTooShort } from "./rules/description-too-short.js";
import { descriptionVague } from "./rules/description-vague.js";
import { descriptionWorkflow } from "./rules/description-workflow.js";
import { inconsistentTerm } from "./rules/inconsistent-term.js";
import { nameForm } from "./rules/name-form.js";
import { nameVague } from "./rules/name-vague.js";
import { nonstandardFolder } from "./rules/nonstandard-folder.js";
import { optionsWithoutDefault } from "./rules/options-without-default.js";
import { pathOutsideSkill } from "./rules/path-outside-skill.js";
import { placeholderText } from "./rules/placeholder-text.js";
import { referenceChain } from "./rules/reference-chain.js";
import { timeSensitive } from "./rules/time-sensitive.js";
import { unclosedFence } from "./rules/unclosed-fence.js";
import { unusedFile } from "./rules/unused-file.js";
import { vagueFileName } from "./rules/vague-file-name.js";
import { scriptRules } from "./script-rules.js";

export const bestPractices = definePack({
  name: "best-practices",
  summary: "Is the skill well written?",
  rules: [
    descriptionTooShort,
    descriptionNoAction,
    descriptionNoTrigger,
    descriptionPerson,
    descriptionGeneric,
    descriptionVague,
    descriptionWorkflow,
    nameVague,
    nameForm,
    nonstandardFolder,
    unusedFile,
    referenceChain,
    backslashPath,
    vagueFileName,
    pathOutsideSkill,
    bodyTooLong,
    bodyTokenBudget,
    contentsMissing,
    bodyTooThin,
    unclosedFence,
    timeSensitive,
    placeholderText,
    inconsistentTerm,
    optionsWithoutDefault,
    ...scriptRules,
    ...collectionRules,
    taskStated,
    stepsLeftToBody,
    distinctiveDescription,
    alternativePhrasings,
    clearName,
    progressiveDisclosure,
    conciseBody,
    oneTermPerConcept,
    concreteExamples,
    degreeOfFreedom,
  ],
});
