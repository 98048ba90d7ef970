import { definePluginRule } from "skillcheck";

const MANIFEST = ".claude-plugin/plugin.json";

export const licenseMissing = definePluginRule({
  name: "license-missing",
  severity: "warning",
  summary: "Every plugin names its licence.",
  messages: { missing: () => "No licence is named." },
  checkPlugin({ plugin, report }) {
    for (const manifest of plugin.manifests.values()) if (!manifest.field("license")) report("missing", manifest);
  },
  examples: {
    valid: [{ title: "A licence", repository: { [MANIFEST]: '{ "name": "harbour", "license": "MIT" }' } }],
    invalid: [{ title: "None", repository: { [MANIFEST]: '{ "name": "harbour" }' }, marks: "" }],
  },
});
