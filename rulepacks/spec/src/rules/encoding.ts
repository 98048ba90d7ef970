import { defineRule, findObstacle } from "@skillcheck/core";
import { MEASURED } from "../sources.js";

export const encoding = defineRule({
  name: "encoding",
  severity: "error",
  summary: "SKILL.md is valid UTF-8.",
  why: "Hosts drop a skill in another encoding, or garble its text. A BOM and CRLF line ends are read as if they were absent.",
  help: "Save the file as UTF-8.",
  source: MEASURED,
  appliesTo: ["skill", "command"],
  needs: "folder",
  explains: ["encoding"],
  messages: {
    wide: ({ name }: { name: string }) => `${name} is not UTF-8: it holds NUL bytes, as UTF-16 does.`,
    invalid: ({ name }: { name: string }) =>
      `${name} is not UTF-8: it holds a byte of another encoding, such as Windows-1252.`,
  },
  check({ skill, report }) {
    if (findObstacle(skill)?.cause !== "encoding") return;
    const { content, name } = skill.main;
    if (content.isBinary) report("wide", skill.at, { name });
    else report("invalid", content.passage.find("\uFFFD") ?? skill.at, { name });
  },
  examples: {
    valid: [{ title: "Any script, and a replacement character that was typed", more: "潮汐 marée \uFFFD" }],
    invalid: [
      { title: "Windows-1252", content: Uint8Array.of(0x6d, 0x61, 0x72, 0xe9, 0x65), marks: "\uFFFD" },
      { title: "UTF-16", content: Uint8Array.of(0xff, 0xfe, 0x2d, 0, 0x2d, 0), marks: "", says: "UTF-16" },
      { title: "UTF-16 without a BOM", content: Uint8Array.of(0x2d, 0, 0x2d, 0), marks: "", says: "UTF-16" },
    ],
  },
});
