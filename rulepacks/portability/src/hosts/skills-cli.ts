import { dataOf, fieldOf } from "@skillcheck/core";
import type { Fault } from "../faults.js";
import type { Host } from "../host.js";
import { YAML_1_2 } from "../loading/dialects.js";
import type { Fields } from "../loading/parse.js";
import { filledString } from "./checks.js";

export const skillsCli: Host = {
  id: "skills-cli",
  name: "skills installer",
  phrase: "the skills installer",
  version: "1.5.18",
  decoding: "lossy",
  skipsBom: false,
  fences: { opening: /^---\n/, closing: /\n---/ },
  dialect: YAML_1_2,
  check: (fields) => filledString(fields, "name") ?? filledString(fields, "description") ?? internal(fields),
};

function internal(fields: Fields): Fault | undefined {
  const flag = fieldOf(fields.get("metadata"), "internal");
  if (!flag || dataOf(flag.value) !== true) return undefined;
  return {
    cause: "deliberate",
    key: "metadata",
    reason: "metadata.internal hides it",
    help: "Remove metadata.internal.",
  };
}
