import { catalog } from "@skillcheck/recommended";
import { importOf, type NewPack } from "./pack-template.js";

export function configText(pack?: NewPack): string {
  const packs = [...(catalog.defaults ?? []).map((name) => JSON.stringify(name)), ...(pack ? [pack.variable] : [])];
  return `import { defineConfig } from "skillcheck";
${pack ? `${importOf(pack)}\n` : ""}
export default defineConfig({
  packs: [${packs.join(", ")}],
  // \`skillcheck rules\` lists the rules, and \`skillcheck explain RULE\` shows one with its options.
  rules: {
    // "spec/name-reserved-word": "off",
    // "spec/name-format": ["error", { allowUnicode: true }],
  },
});
`;
}
