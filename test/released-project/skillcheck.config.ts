import { defineConfig } from "skillcheck";
import { harbour } from "./harbour-pack/index.js";

export default defineConfig({
  extends: "./company.config.ts",
  packs: ["spec", "best-practices", "claude-code", "house", "security", "portability", "policy", harbour],
  rules: { "harbour/old-port": ["error", { ports: ["Dunwich"] }] },
  overrides: [{ files: "skills/helper/**", rules: { "spec/unknown-field": "error" } }],
  ignore: ["drafts/"],
  hosts: ["claude-code", "codex", "copilot-cli"],
});
