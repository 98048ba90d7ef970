import { defineQuestion } from "@skillcheck/core";
import { listingOf } from "../descriptions.js";
import { AUTHORING_GUIDE } from "../sources.js";

export const distinctiveDescription = defineQuestion({
  name: "distinctive-description",
  severity: "warning",
  summary: "The description would stand out among a hundred.",
  question:
    "Among a hundred other skills, would this description be chosen for the right requests, and passed over for the wrong ones?",
  why: "An agent chooses from all installed skills at once, by their descriptions alone.",
  help: "Name the formats, tools and situations that set this skill apart.",
  source: AUTHORING_GUIDE,
  covers: ["R9.1"],
  passages: ({ skill }) => listingOf(skill),
  examples: {
    valid: [{ title: "A skill that is started by hand", fields: "disable-model-invocation: true" }],
    invalid: [{ title: "Any description", description: "Prints tides when asked.", marks: "Prints tides when asked." }],
  },
});
