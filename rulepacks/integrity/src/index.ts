import { definePack } from "@skillcheck/core";
import { callMismatch } from "./rules/call-mismatch.js";
import { variableUnset } from "./rules/variable-unset.js";
import { pluginVariableOutsidePlugin } from "./rules/plugin-variable-outside-plugin.js";
import { argumentMisspelt } from "./rules/argument-misspelt.js";
import { bundledFileMissing } from "./rules/bundled-file-missing.js";
import { calleeMissing } from "./rules/callee-missing.js";
import { calleeNotInvocable } from "./rules/callee-not-invocable.js";
import { moduleNotImported } from "./rules/module-not-imported.js";
import { scriptImportMissing } from "./rules/script-import-missing.js";
import { scriptLineEndings } from "./rules/script-line-endings.js";
import { scriptMissing } from "./rules/script-missing.js";
import { scriptNotExecutable } from "./rules/script-not-executable.js";
import { scriptSyntaxError } from "./rules/script-syntax-error.js";

export const integrity = definePack({
  name: "integrity",
  summary: "Will the skill run? Its commands and pointers are held against its files.",
  rules: [
    scriptMissing,
    scriptImportMissing,
    scriptNotExecutable,
    scriptLineEndings,
    scriptSyntaxError,
    moduleNotImported,
    callMismatch,
    variableUnset,
    pluginVariableOutsidePlugin,
    argumentMisspelt,
    bundledFileMissing,
    calleeMissing,
    calleeNotInvocable,
  ],
});
