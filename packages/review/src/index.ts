export { parseAnswers, type Answer, type SkillAnswers } from "./answers.js";
export { applyAnswers, type AppliedAnswers } from "./apply-answers.js";
export { reviewOf, type Review, type ReviewPassage, type ReviewQuestion, type SkillReview } from "./review.js";
export type { ReviewContext } from "./subject.js";
