import { fieldOf, isScalar, lengthOf, type Skill } from "@skillcheck/core";
import { missing, tooLong, wrongType, type Fault } from "../faults.js";
import type { Host } from "../host.js";
import { LIBYAML } from "../loading/dialects.js";
import { firstRepeated, readYamlText, repeatedKey, type Fields } from "../loading/parse.js";
import { codexPlaces } from "../places/codex.js";

const FIELDS_READ = new Set(["name", "description", "metadata"]);

export const codex: Host = {
  id: "codex",
  name: "Codex",
  version: "0.177.3",
  places: codexPlaces,
  search: { groups: 5, entersHiddenFolders: false, entersSkills: true, followsFileLinks: false },
  decoding: "strict",
  skipsBom: false,
  fences: { opening: /^[^\S\n]*---[^\S\n]*(?=\n)/, closing: /\n[^\S\n]*---[^\S\n]*(?:\n|$)/ },
  // Codex rejects a repeated key only if it reads that key.
  dialect: { ...LIBYAML, allowsRepeatedKeys: true },
  checkShape: (fields, skill) => repeatFault(fields, skill) ?? typeFault(fields),
  retry: quoteProse,
  check(fields, { folderName = "" }) {
    const name = fields.text("name").trim().replace(/\s+/g, " ") || folderName;
    return fields.text("description").trim() === "" ? missing("description") : tooLong("name", lengthOf(name), 64);
  },
};

function repeatFault(fields: Fields, skill: Skill): Fault | undefined {
  const metadata = fields.get("metadata");
  const inner = metadata?.type === "mapping" ? metadata.fields.filter(({ key }) => key === "short-description") : [];
  const key = firstRepeated([...fields.all.filter((field) => FIELDS_READ.has(field.key)), ...inner]);
  return key === undefined ? undefined : repeatedKey(skill, key);
}

/** Codex accepts any scalar where it expects a string. */
function typeFault(fields: Fields): Fault | undefined {
  for (const key of ["name", "description"]) {
    const value = fields.get(key);
    if (value && !isScalar(value)) return wrongType(key, value, "a string");
  }
  const metadata = fields.get("metadata");
  if (metadata && metadata.type !== "mapping" && metadata.source !== "")
    return wrongType("metadata", metadata, "a mapping");
  const short = fieldOf(metadata, "short-description")?.value;
  if (!short || isScalar(short)) return undefined;
  return { ...wrongType("metadata.short-description", short, "a string"), key: "metadata", at: short.at };
}

/** Quotes each one-line value, at any depth, that holds a colon and a blank or only looks like a list or a mapping. */
function quoteProse(yaml: string): string {
  let blockIndent = Infinity;
  const lines = yaml.split("\n").map((line) => {
    const indent = line.search(/[^ ]/);
    if (line.trim() === "" || indent > blockIndent) return line;
    const [, key, rest = ""] = /^([^:]+:)\s(.*)/.exec(line) ?? [];
    const value = (rest.split(/(?:^|\s)#/, 1)[0] ?? "").trim();
    blockIndent = /^[|>]/.test(value) ? indent : Infinity;
    if (/^[|>"']/.test(value)) return line;
    const isProse = /:\s/.test(value) || (/^[[{@`]/.test(value) && readYamlText(value).status !== "read");
    return isProse ? `${key} '${value.replaceAll("'", "''")}'` : line;
  });
  return lines.join("\n");
}
