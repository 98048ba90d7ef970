import { definePack } from "@skillcheck/core";
import { overrideOtherPacks } from "./overrides.js";
import { questions } from "./questions.js";
import { bodyRepeatsDescription } from "./rules/body-repeats-description.js";
import { bodyTooLong } from "./rules/body-too-long.js";
import { boundaryTargetUnresolved } from "./rules/boundary-target-unresolved.js";
import { compositionNote } from "./rules/composition-note.js";
import { descriptionMechanics } from "./rules/description-mechanics.js";
import { descriptionOpener } from "./rules/description-opener.js";
import { descriptionTooLong } from "./rules/description-too-long.js";
import { duplicateTrigger } from "./rules/duplicate-trigger.js";
import { folderNotPermitted } from "./rules/folder-not-permitted.js";
import { genericGotcha } from "./rules/generic-gotcha.js";
import { gotchasLate } from "./rules/gotchas-late.js";
import { gotchasTooLarge } from "./rules/gotchas-too-large.js";
import { gotchasTooMany } from "./rules/gotchas-too-many.js";
import { handInvokedTrigger } from "./rules/hand-invoked-trigger.js";
import { headingLevels } from "./rules/heading-levels.js";
import { inconsistentSpacing } from "./rules/inconsistent-spacing.js";
import { nestedFence } from "./rules/nested-fence.js";
import { optionsWithoutDefault } from "./rules/options-without-default.js";
import { pathOutsideSkill } from "./rules/path-outside-skill.js";
import { placeholderFolder } from "./rules/placeholder-folder.js";
import { referenceWithoutTrigger } from "./rules/reference-without-trigger.js";
import { rootFile } from "./rules/root-file.js";
import { singleStepChecklist } from "./rules/single-step-checklist.js";
import { testsInScripts } from "./rules/tests-in-scripts.js";
import { testsReadmeMissing } from "./rules/tests-readme-missing.js";
import { untaggedFence } from "./rules/untagged-fence.js";
import { vagueWording } from "./rules/vague-wording.js";
import { scriptRules } from "./script-rules.js";

export { houseCriteria, type HouseCriterion } from "./criteria.js";

export const house = definePack({
  name: "house",
  aliases: ["house-kyberforge"],
  summary: "Does the skill keep to the Kyberforge house style?",
  rules: [
    descriptionTooLong,
    descriptionOpener,
    compositionNote,
    descriptionMechanics,
    vagueWording,
    duplicateTrigger,
    handInvokedTrigger,
    boundaryTargetUnresolved,
    bodyTooLong,
    gotchasTooMany,
    gotchasTooLarge,
    gotchasLate,
    optionsWithoutDefault,
    bodyRepeatsDescription,
    nestedFence,
    singleStepChecklist,
    referenceWithoutTrigger,
    genericGotcha,
    folderNotPermitted,
    testsInScripts,
    rootFile,
    pathOutsideSkill,
    testsReadmeMissing,
    placeholderFolder,
    headingLevels,
    untaggedFence,
    inconsistentSpacing,
    ...scriptRules,
    ...questions,
  ],
  // That rule asks for extra phrasings, which this pack's duplicate-trigger forbids.
  retune: { "best-practices/alternative-phrasings": "off" },
  finish: overrideOtherPacks,
});
