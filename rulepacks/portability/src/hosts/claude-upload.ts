import { lengthOf, quote } from "@skillcheck/core";
import { tooLong, type Fault } from "../faults.js";
import type { Host } from "../host.js";
import { YAML_1_2 } from "../loading/dialects.js";
import type { Fields } from "../loading/parse.js";
import { packageFault } from "../upload/package-fault.js";
import { specifiedFields } from "./checks.js";

const ALLOWED_KEYS = new Set(["name", "description", "license", "compatibility", "metadata", "allowed-tools"]);

/** An upload to claude.ai or the Skills API, by Anthropic's authoring guide and its packaging check. */
export const claudeUpload: Host = {
  id: "claude-upload",
  name: "Claude upload",
  phrase: "an upload to Claude",
  decoding: "strict",
  skipsBom: true,
  fences: { opening: /^---[ \t]*(?=\n)/, closing: /\n---[ \t]*(?:\n|$)/ },
  dialect: YAML_1_2,
  check: (fields) =>
    specifiedFields(fields) ??
    tooLong("compatibility", lengthOf(fields.text("compatibility").trim()), 500) ??
    uploadFault(fields),
  checkPackage: packageFault,
};

function uploadFault(fields: Fields): Fault | undefined {
  const key = fields.all.find((field) => !ALLOWED_KEYS.has(field.key))?.key;
  if (key !== undefined) {
    const help = "Remove it, or move it under metadata.";
    return { cause: "unknown-field", key, reason: `${quote(key)} is none of the specification's six fields`, help };
  }
  const word = /anthropic|claude/.exec(fields.text("name"))?.[0];
  if (word)
    return { cause: "name-reserved", key: "name", reason: `the name holds "${word}"`, help: "Choose another name." };
  if (!/[<>]/.test(fields.text("description"))) return undefined;
  return {
    cause: "description-angle-bracket",
    key: "description",
    reason: "the description holds < or >",
    help: "Say it in words.",
  };
}
