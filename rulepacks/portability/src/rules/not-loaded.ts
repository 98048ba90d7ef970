import { defineRule } from "@skillcheck/core";
import { assess } from "../assessment.js";
import type { FaultCause } from "../faults.js";
import { messageDataOf, type MessageData } from "../message-data.js";
import { MEASURED, sentence } from "../wording.js";

/**
 * Causes that have their own rule, or that the author intends. This rule reports them only if a required host is
 * affected.
 */
const NOT_REPORTED_HERE: ReadonlySet<FaultCause> = new Set([
  "bom",
  "fence-blank",
  "hyphens",
  "field-type",
  "out-of-reach",
  "deliberate",
]);

export const notLoaded = defineRule({
  name: "not-loaded",
  severity: "warning",
  summary: "Every host loads the skill, with the description that its author typed.",
  why: "A host that cannot load a skill seldom says so. This reports a cause that no other finding names. It is an error for a host that --host or the config's hosts names.",
  help: "Mend it as the spec pack advises.",
  source: MEASURED,
  appliesTo: ["skill", "command"],
  needs: "folder",
  messages: { fault: ({ reason, help }: MessageData) => ({ message: sentence(reason), help }) },
  check({ skill, setting, report }) {
    for (const problem of assess(skill, setting).problems) {
      const isRequired = problem.losses.some((loss) => loss.isRequired);
      if (isRequired || !NOT_REPORTED_HERE.has(problem.cause)) report("fault", problem, messageDataOf(problem));
    }
  },
  examples: {
    valid: [
      { title: "A field that hosts ignore", fields: "effort: low" },
      { title: "A skill that is hidden from the installer on purpose", fields: "metadata:\n  internal: true" },
    ],
    invalid: [
      { title: "A control character", fields: "license: MIT\u0007", marks: "\u0007", says: "control character" },
      { title: "A first word that YAML takes for an anchor", description: "&tides prints the tides.", marks: "&tides" },
      {
        title: "Emoji, which Copilot CLI counts twice",
        description: "🌊".repeat(513),
        marks: `description: ${"🌊".repeat(513)}`,
        says: "1,026 UTF-16 units",
      },
      {
        title: "A field that an upload refuses",
        fields: "effort: low",
        settings: { hosts: ["claude-upload"] },
        marks: "effort: low",
        says: "six fields",
      },
    ],
  },
});
