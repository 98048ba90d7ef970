import { scriptErrorHandling } from "./questions/script-error-handling.js";
import { scriptIntentUnclear } from "./rules/script-intent-unclear.js";
import { scriptMagicNumber } from "./rules/script-magic-number.js";
import { scriptSwallowsErrors } from "./rules/script-swallows-errors.js";
import { scriptUndeclaredDependency } from "./rules/script-undeclared-dependency.js";

export const scriptRules = [
  scriptUndeclaredDependency,
  scriptSwallowsErrors,
  scriptMagicNumber,
  scriptIntentUnclear,
  scriptErrorHandling,
] as const;
