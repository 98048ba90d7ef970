import { defineRule } from "@skillcheck/core";
import { problemsOf } from "../assessment.js";
import { MEASURED } from "../wording.js";

const CLEAN = "---\nname: tide-table\ndescription: Prints tides.\n---\nTides\n";
const bytes = (text: string): Uint8Array => new TextEncoder().encode(text);

export const byteOrderMark = defineRule({
  name: "byte-order-mark",
  severity: "warning",
  summary: "SKILL.md does not start with a byte order mark.",
  why: "Some editors put three invisible bytes before the opening ---. Codex and the skills installer then find no frontmatter, and drop the skill.",
  help: "Save the file as UTF-8 without a BOM.",
  source: MEASURED,
  needs: "folder",
  fixes: ["safe"],
  messages: { bom: () => "The file starts with a byte order mark." },
  check(context) {
    const fix = { safety: "safe", title: "Remove the byte order mark", edits: [], removesBom: true } as const;
    for (const problem of problemsOf(context, "bom")) context.report("bom", problem, {}, { fix });
  },
  examples: {
    valid: [{ title: "UTF-8 with no mark", content: bytes(CLEAN) }],
    invalid: [
      { title: "UTF-8 with a mark", content: bytes(`\uFEFF${CLEAN}`), marks: "", fixed: { content: bytes(CLEAN) } },
    ],
  },
});
