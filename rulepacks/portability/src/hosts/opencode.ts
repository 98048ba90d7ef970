import type { Host } from "../host.js";
import { JS_YAML_3 } from "../loading/dialects.js";
import { opencodePlaces } from "../places/opencode.js";
import { optionalString, requiredString } from "./checks.js";

export const opencode: Host = {
  id: "opencode",
  name: "OpenCode",
  version: "1.19.5",
  places: opencodePlaces,
  search: { groups: Infinity, entersHiddenFolders: true, entersSkills: true, followsFileLinks: true },
  decoding: "lossy",
  skipsBom: true,
  // The opening line may name the language, and the end of the file also closes the frontmatter.
  fences: { opening: /^---[ \t]*(?:ya?ml[ \t]*)?\r?(?=\n)/i, closing: /\n---|$/ },
  dialect: JS_YAML_3,
  retry(yaml, { main }) {
    const isPlainlyFenced = !main.content.hasBom && main.text.startsWith("---\n") && main.text.includes("\n---");
    // OpenCode turns a top-level value that contains a colon into a block scalar, which takes in the indented lines
    // below. It skips keys with a hyphen.
    return isPlainlyFenced ? yaml.replace(/^([a-z_]\w*)[ \t]*:[ \t]*(?![\s"'])(?=.*:)/gim, "$1: |-\n  ") : yaml;
  },
  check: (fields) => requiredString(fields, "name") ?? optionalString(fields, "description"),
};
