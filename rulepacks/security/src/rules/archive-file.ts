import { defineRule } from "@skillcheck/core";
import { scan, SECURITY_RULE } from "../risk.js";

const zipOf = (entry: string): Uint8Array =>
  Uint8Array.from(`PK\x03\x04${"\0".repeat(26)}${entry}`, (byte) => byte.charCodeAt(0));

export const archiveFile = defineRule({
  ...SECURITY_RULE,
  name: "archive-file",
  severity: "warning",
  summary: "The skill ships no archive.",
  why: "An archive within a skill is not opened, so it can carry anything past the scan. It is known by its content, whatever it is called. The risk is medium.",
  help: "Ship the files unpacked.",
  messages: { found: ({ name }: { name: string }) => `This file is ${name}, which the scan does not open.` },
  check(context) {
    for (const { file, format } of scan(context).others) {
      if (format.kind === "archive") context.report("found", file, format, { risk: "medium" });
    }
  },
  examples: {
    valid: [
      {
        title: "An office document, which counts as unread instead",
        files: { "assets/form.docx": zipOf("[Content_Types].xml") },
      },
    ],
    invalid: [
      { title: "A zip called a text", files: { "assets/notes.txt": zipOf("run.sh") }, marks: "", says: "zip" },
      { title: "A zip called a document", files: { "assets/form.docx": zipOf("run.sh") }, marks: "" },
      {
        title: "A compressed file",
        files: { "assets/tools.tgz": Uint8Array.of(0x1f, 0x8b, 8, 0) },
        marks: "",
        says: "gzip",
      },
    ],
  },
});
