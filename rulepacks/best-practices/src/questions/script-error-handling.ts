import { workingScriptsOf } from "@skillcheck/analysis";
import { defineQuestion } from "@skillcheck/core";
import { AUTHORING_GUIDE } from "../sources.js";

export const scriptErrorHandling = defineQuestion({
  name: "script-error-handling",
  severity: "suggestion",
  summary: "Scripts handle the failures that can be foreseen, and do not leave them to the agent.",
  question:
    "Does each script deal with the failures that can be foreseen, such as a missing file, bad input or a failed request, by recovering or by saying what to do next?",
  why: "A bare stack trace makes the agent read the script and improvise a repair, which is the work that the script was meant to save.",
  help: "Check inputs first, and end each failure with a message that names the cause and the remedy.",
  source: AUTHORING_GUIDE,
  covers: ["R7.1"],
  needs: "text",
  passages: ({ skill }) =>
    workingScriptsOf(skill)
      .filter(({ isEntryPoint }) => isEntryPoint)
      .map(({ file }) => file.passage.trim()),
  examples: {
    valid: [{ title: "No scripts" }, { title: "Only a test", files: { "tests/test_tides.py": "print(1)\n" } }],
    invalid: [
      {
        title: "A script that is run",
        files: { "scripts/tides.py": "print(open(path).read())\n" },
        marks: "print(open(path).read())",
      },
    ],
  },
});
