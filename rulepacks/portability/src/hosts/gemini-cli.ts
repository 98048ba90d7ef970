import type { Host } from "../host.js";
import { JS_YAML_4 } from "../loading/dialects.js";
import { geminiCliPlaces } from "../places/gemini-cli.js";
import { requiredString } from "./checks.js";

export const geminiCli: Host = {
  id: "gemini-cli",
  name: "Gemini CLI",
  version: "0.72.0",
  places: geminiCliPlaces,
  search: { groups: 0, entersHiddenFolders: false, entersSkills: false, followsFileLinks: true },
  decoding: "by-bom",
  skipsBom: true,
  fences: { opening: /^\uFEFF?---[ \t]*\n/, closing: /\n---[ \t]*(?:\n|$)/ },
  dialect: JS_YAML_4,
  checkShape: (fields) => requiredString(fields, "name") ?? requiredString(fields, "description"),
  retry: (yaml) => JSON.stringify(pickByLine(yaml.split("\n"))),
};

const WANTED_KEY = /^[ \t]*(name|description)[ \t]*:/i;
const indentOf = (line: string): number => line.search(/[^ \t]|$/);

/**
 * Gemini CLI's second attempt does not parse YAML. It takes the last line that starts with each key, ignoring
 * indentation and case.
 */
function pickByLine(lines: readonly string[]): { name: string | undefined; description: string | undefined } {
  const lastWith = (key: string): number =>
    lines.findLastIndex((line) => WANTED_KEY.exec(line)?.[1]?.toLowerCase() === key);
  const name = lines[lastWith("name")]?.replace(WANTED_KEY, "").trim();
  const start = lastWith("description");
  const keyLine = lines[start];
  if (keyLine === undefined) return { name, description: undefined };

  const indent = indentOf(keyLine);
  const below = [...lines.slice(start + 1), ""];
  const end = below.findIndex(
    (line) =>
      /^[ \t]*(?:#|$)/.test(line) ||
      WANTED_KEY.test(line) ||
      (indentOf(line) <= indent && /^[ \t]*[\w-]+[ \t]*:/.test(line)),
  );
  const first = keyLine
    .replace(WANTED_KEY, "")
    .trim()
    .replace(/^[|>][+-]?$/, "");
  const text = [first, ...below.slice(0, end).map((line) => line.trim())].join(" ").trim();
  return { name, description: text.replace(/^(["'])(.*)\1$/s, "$2") };
}
