export { builtInPacks, catalog, defineConfig } from "./catalog.js";
export { loadProjectConfig, type ProjectOptions } from "./project-config.js";
export type { Metadata } from "./library/metadata.js";
export { SkillMd, type FieldValues, type SkillMdParts } from "./library/skill-md.js";
export {
  validate,
  validateContent,
  validateDirectory,
  validateFile,
  validateSkillMd,
  type ValidateOptions,
} from "./library/validate.js";
export { ValidationResult, type ValidationJson } from "./library/validation-result.js";
