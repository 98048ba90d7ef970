import { defineConfig } from "skillcheck";
import { acme } from "./acme-pack/src/index.js";

export default defineConfig({
  packs: ["spec", acme],
  rules: {
    "acme/owner-unknown": ["error", { teams: ["data-platform", "developer-experience"] }],
    "spec/name-reserved-word": "off",
  },
  overrides: [{ files: "skills/meeting-*", rules: { "acme/owner-unknown": "warning" } }],
});
