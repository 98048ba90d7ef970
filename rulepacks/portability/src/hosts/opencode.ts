import type { Host } from "../host.js";
import { JS_YAML_3 } from "../loading/dialects.js";
import { optionalString, requiredString } from "./checks.js";

export const opencode: Host = {
  id: "opencode",
  name: "OpenCode",
  version: "1.19.5",
  search: {
    folders: [".agents", ".claude", ".opencode"],
    groups: Infinity,
    entersHiddenFolders: true,
    entersSkills: true,
    followsFileLinks: true,
  },
  decoding: "lossy",
  skipsBom: true,
  // The opening may name the language, and the end of the file will do for a closing.
  fences: { opening: /^---[ \t]*(?:ya?ml[ \t]*)?\r?(?=\n)/i, closing: /\n---|$/ },
  dialect: JS_YAML_3,
  retry(yaml, { main }) {
    const isPlainlyFenced = !main.content.hasBom && main.text.startsWith("---\n") && main.text.includes("\n---");
    // A top-level value with a colon becomes a block, which the indented lines below it join. No key has a hyphen.
    return isPlainlyFenced ? yaml.replace(/^([a-z_]\w*)[ \t]*:[ \t]*(?![\s"'])(?=.*:)/gim, "$1: |-\n  ") : yaml;
  },
  check: (fields) => requiredString(fields, "name") ?? optionalString(fields, "description"),
};
