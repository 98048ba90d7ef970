import type { Skill } from "@skillcheck/core";
import type { Fault } from "../faults.js";
import type { Host } from "../host.js";
import { YAML_1_2 } from "../loading/dialects.js";
import type { Fields } from "../loading/parse.js";
import { filledString } from "./checks.js";

/**
 * Based on Cursor's docs, not measured. Where they say nothing, valid YAML between two `---` lines is assumed to load.
 */
export const cursor: Host = {
  id: "cursor",
  name: "Cursor",
  places: {
    folders: [".cursor", ".agents", ".claude", ".codex"].flatMap((folder) => [
      `${folder}/skills`,
      `~/${folder}/skills`,
    ]),
    projectFolders: ({ cwd }) => [cwd],
  },
  decoding: "lossy",
  skipsBom: true,
  fences: { opening: /^---[ \t]*(?=\n)/, closing: /\n---[ \t]*(?:\n|$)/ },
  dialect: YAML_1_2,
  check: (fields, skill) =>
    filledString(fields, "name") ?? filledString(fields, "description") ?? mismatch(fields, skill),
};

function mismatch(fields: Fields, { folderName }: Skill): Fault | undefined {
  if (folderName === undefined || fields.text("name").normalize("NFKC") === folderName.normalize("NFKC"))
    return undefined;
  return {
    cause: "name-mismatch",
    key: "name",
    reason: "the name is not the folder's",
    help: "Make the two the same.",
  };
}
