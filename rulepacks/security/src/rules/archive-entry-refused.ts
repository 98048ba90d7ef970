import { defineRule, quote, type RefusedEntry } from "@skillcheck/core";
import { MOST_FINDINGS, SECURITY_RULE } from "../risk.js";

export const archiveEntryRefused = defineRule({
  ...SECURITY_RULE,
  name: "archive-entry-refused",
  severity: "error",
  summary: "Every entry of the skill's archive stays inside it.",
  why: "An entry named `../x` or `/x` overwrites a file elsewhere when a careless tool unpacks the archive. The risk is high.",
  help: "Do not unpack this archive. Pack the skill's folder afresh.",
  messages: {
    refused: ({ name, reason }: RefusedEntry) => `The archive's entry ${quote(name)} was refused: ${reason}.`,
  },
  check({ skill, report }) {
    for (const entry of skill.source.tree.refused?.slice(0, MOST_FINDINGS) ?? [])
      report("refused", skill.at, entry, { risk: "high" });
  },
  examples: {
    valid: [{ title: "A name with dots in it", files: { "assets/tides..txt": "" } }],
    invalid: [
      {
        title: "An entry that climbs out",
        refused: [{ name: "../.profile", reason: "it climbs out of the archive" }],
        marks: "",
        says: "../.profile",
      },
    ],
  },
});
