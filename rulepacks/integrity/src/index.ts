import { definePack } from "@skillcheck/core";
import { callMismatch } from "./rules/call-mismatch.js";
import { variableUnset } from "./rules/variable-unset.js";
import { pluginVariableOutsidePlugin } from "./rules/plugin-variable-outside-plugin.js";
import { argumentMisspelt } from "./rules/argument-misspelt.js";
import { bundledFileMissing } from "./rules/bundled-file-missing.js";
import { calleeMissing } from "./rules/callee-missing.js";
import { calleeNotInvocable } from "./rules/callee-not-invocable.js";

export const integrity = definePack({
  name: "integrity",
  summary: "Will the skill run? Its commands and pointers are held against its files.",
  rules: [
    callMismatch,
    variableUnset,
    pluginVariableOutsidePlugin,
    argumentMisspelt,
    bundledFileMissing,
    calleeMissing,
    calleeNotInvocable,
  ],
});
