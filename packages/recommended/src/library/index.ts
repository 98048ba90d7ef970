export type { Metadata } from "./metadata.js";
export { SkillMd, type FieldValues, type SkillMdParts } from "./skill-md.js";
export {
  validate,
  validateContent,
  validateDirectory,
  validateFile,
  validateSkillMd,
  type ValidateOptions,
} from "./validate.js";
export { ValidationResult, type ValidationJson } from "./validation-result.js";
