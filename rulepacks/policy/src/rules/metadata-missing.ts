import { defineRule, fieldOf, quote } from "@skillcheck/core";
import { policySetting, SOURCE } from "../policy.js";

const settings = { policy: { requiredMetadata: ["owner"] } };

export const metadataMissing = defineRule({
  name: "metadata-missing",
  severity: "error",
  summary: "The metadata holds every key of `policy.requiredMetadata`.",
  why: "An owner or a version that every skill gives can be relied on by whoever keeps a catalogue of them.",
  source: SOURCE,
  messages: {
    missing: ({ key }: { key: string }) => ({
      message: `The policy requires ${quote(key)} under metadata.`,
      help: `Add ${key}, with a value, under metadata.`,
    }),
  },
  check({ skill, setting, report }) {
    const metadata = skill.field("metadata");
    if (metadata?.isBroken) return;
    for (const key of setting(policySetting).requiredMetadata ?? []) {
      const field = fieldOf(metadata?.value, key);
      // A missing key is reported on the whole skill, so that its baseline fingerprint holds the key's name.
      if (!field || field.passage?.text === "") report("missing", field ?? skill.at, { key });
    }
  },
  examples: {
    valid: [
      { title: "No policy" },
      { title: "The key is there", settings, fields: "metadata:\n  owner: harbour office" },
    ],
    invalid: [
      { title: "No metadata", settings, marks: "", says: "owner" },
      { title: "A blank value", settings, fields: 'metadata:\n  owner: ""', marks: 'owner: ""' },
    ],
  },
});
