import { defineRule, isScalar, option, quote } from "@skillcheck/core";
import { renameAfterFolder, renameTo, wellFormed } from "../names.js";
import { SPECIFICATION } from "../sources.js";

const ASCII_STRAY = /[^a-z\d-]/u;
const UNICODE_STRAY = /[^\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}-]/u;

interface Naming {
  readonly name: string;
  readonly better: string | undefined;
}

function suggesting(better: string | undefined, message: string): string | { message: string; help: string } {
  if (better === undefined) return message;
  return { message, help: `Call the skill and its folder ${quote(better)}: only a-z, 0-9 and single hyphens will do.` };
}

export const nameFormat = defineRule({
  name: "name-format",
  severity: "error",
  summary: "The name is lower-case letters and digits, in words joined by single hyphens.",
  why: "The name becomes a command and a folder on every system. Uploads and some hosts refuse any other form.",
  help: "Use only a-z, 0-9 and single hyphens between words, and name the folder the same.",
  source: SPECIFICATION,
  covers: ["R1.3", "R1.4", "R1.5"],
  explains: ["name-format"],
  fixes: ["unsafe"],
  options: {
    allowUnicode: option.boolean(false, "Accept lower-case letters of any script, as the reference validator does."),
  },
  messages: {
    character: ({ name, stray, better }: Naming & { stray: string }) =>
      suggesting(
        better,
        `The name ${quote(name)} holds ${/\s/.test(stray) ? "a blank" : /\p{Lu}/u.test(stray) ? "a capital" : quote(stray)}, which names may not.`,
      ),
    edge: ({ name, better }: Naming) => suggesting(better, `The name ${quote(name)} starts or ends with a hyphen.`),
    double: ({ name, better }: Naming) => suggesting(better, `The name ${quote(name)} has two hyphens in a row.`),
  },
  check({ skill, options, report }) {
    const field = skill.field("name");
    if (!field || field.isBroken || !isScalar(field.value) || field.value.passage.text === "") return;
    const { passage, style, data } = field.value;
    // In a quoted name, leading and trailing spaces are part of the value.
    const name = style === "quoted" ? String(data) : passage.text;
    const stray = (options.allowUnicode ? UNICODE_STRAY.exec(name.normalize("NFKC")) : ASCII_STRAY.exec(name))?.[0];
    const faults = { "R1.3": stray !== undefined, "R1.4": /^-|-$/.test(name), "R1.5": name.includes("--") };
    const covers = Object.entries(faults).flatMap(([criterion, isBroken]) => (isBroken ? criterion : []));
    if (covers.length === 0) return;
    const afterFolder = renameAfterFolder(skill, passage);
    const better = afterFolder ? skill.folderName : wellFormed(name);
    // A fix cannot rename a folder, so another name is written only where there is none.
    const isFree = better !== undefined && skill.folderName === undefined;
    const extras = { fix: isFree ? renameTo(better, passage) : afterFolder, covers };
    if (stray !== undefined) report("character", passage, { name, stray, better }, extras);
    else report(faults["R1.4"] ? "edge" : "double", passage, { name, better }, extras);
  },
  examples: {
    valid: [
      { title: "Digits and hyphens", name: "tides-2-go" },
      { title: "Another script, where that is allowed", name: "приливы", options: { allowUnicode: true } },
    ],
    invalid: [
      {
        title: "A title",
        name: "Tide Table",
        path: "skills/tide-table/SKILL.md",
        marks: "Tide Table",
        says: "capital",
        fixed: { name: "tide-table" },
      },
      { title: "An underscore, in the folder's name too", name: "tide_table", marks: "tide_table", says: '"_"' },
      { title: "Capitals, in the folder's name too", name: "PDF-Helper", marks: "PDF-Helper", says: '"pdf-helper"' },
      { title: "A hyphen at the end", name: "tides-", marks: "tides-", says: "ends" },
      { title: "Two hyphens", name: "tide--table", marks: "tide--table", says: "in a row" },
      { title: "Another script", name: "приливы", marks: "приливы" },
    ],
  },
});
