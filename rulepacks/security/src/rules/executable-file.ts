import { defineRule } from "@skillcheck/core";
import { scan, SECURITY_RULE } from "../risk.js";

const starting = (...bytes: number[]): Uint8Array => Uint8Array.of(...bytes, ...new Uint8Array(60));

export const executableFile = defineRule({
  ...SECURITY_RULE,
  name: "executable-file",
  severity: "warning",
  summary: "The skill ships no compiled program.",
  why: "Nobody can read what a compiled program does. It is known by its content, whatever it is called. The risk is medium.",
  help: "Ship its source, or have the user install it from its maker.",
  messages: { found: ({ name }: { name: string }) => `This file is ${name}, which the scan cannot read.` },
  check(context) {
    for (const { file, format } of scan(context).others) {
      if (format.kind === "executable") context.report("found", file, format, { risk: "medium" });
    }
  },
  examples: {
    valid: [
      { title: "A picture", files: { "assets/chart.png": starting(0x89, 0x50, 0x4e, 0x47) } },
      { title: "Text that starts like a Windows program", files: { "assets/codes.txt": "MZ is Mozambique.\n" } },
    ],
    invalid: [
      {
        title: "A program called a picture",
        files: { "assets/chart.png": starting(0x7f, 0x45, 0x4c, 0x46) },
        marks: "",
        says: "ELF",
      },
      {
        title: "A Windows program",
        files: { "scripts/tides.exe": starting(0x4d, 0x5a, 0x90) },
        marks: "",
        says: "Windows",
      },
    ],
  },
});
