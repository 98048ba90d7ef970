import { boundaryTargetUnnamed } from "./questions/boundary-target-unnamed.js";
import { boundaryWrongSibling } from "./questions/boundary-wrong-sibling.js";
import { branchContentInlined } from "./questions/branch-content-inlined.js";
import { descriptionImprecise } from "./questions/description-imprecise.js";
import { descriptionInternals } from "./questions/description-internals.js";
import { descriptionNotImperative } from "./questions/description-not-imperative.js";
import { exclusiveFlowsInlined } from "./questions/exclusive-flows-inlined.js";
import { gotchaParaphrasesStep } from "./questions/gotcha-paraphrases-step.js";
import { gotchaUnsurprising } from "./questions/gotcha-unsurprising.js";
import { indirectTriggerImprecise } from "./questions/indirect-trigger-imprecise.js";
import { outputTemplateLoose } from "./questions/output-template-loose.js";
import { outputTemplateMissing } from "./questions/output-template-missing.js";
import { padding } from "./questions/padding.js";
import { prescriptionMismatch } from "./questions/prescription-mismatch.js";
import { rationaleMissing } from "./questions/rationale-missing.js";
import { referenceTriggerBroad } from "./questions/reference-trigger-broad.js";
import { referenceTriggerUnclear } from "./questions/reference-trigger-unclear.js";
import { testsDependencyUndocumented } from "./questions/tests-dependency-undocumented.js";
import { triggerRestated } from "./questions/trigger-restated.js";
import { weakNearMiss } from "./questions/weak-near-miss.js";

export const questions = [
  boundaryTargetUnnamed,
  boundaryWrongSibling,
  branchContentInlined,
  descriptionImprecise,
  descriptionInternals,
  descriptionNotImperative,
  exclusiveFlowsInlined,
  gotchaParaphrasesStep,
  gotchaUnsurprising,
  indirectTriggerImprecise,
  outputTemplateLoose,
  outputTemplateMissing,
  padding,
  prescriptionMismatch,
  rationaleMissing,
  referenceTriggerBroad,
  referenceTriggerUnclear,
  testsDependencyUndocumented,
  triggerRestated,
  weakNearMiss,
] as const;
