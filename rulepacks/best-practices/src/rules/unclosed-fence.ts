import { defineRule, plural } from "@skillcheck/core";
import { guidesOf, isInstruction } from "../agent-files.js";
import { REAL_SKILLS } from "../sources.js";

const FENCE = /^ {0,3}(?:```|~~~)/m;
/** A heading, or a list or a sentence after a blank line. A single `#` is more likely a comment. */
const PROSE = /^ {0,3}#{2,6} |\n\n(?:[-*>|] |\d+\. |\*\*|\p{Lu}\p{Ll}* \p{Ll}|\p{Lo})/mu;
const LONGEST_TITLE = 200;

/** reStructuredText underlines a title with as many tildes as the title has letters. */
function underlinesTitle(text: string, start: number): boolean {
  const [title = ""] = text
    .slice(Math.max(0, start - LONGEST_TITLE), start)
    .split("\n")
    .slice(-2);
  return title.length > "~~~".length && text.startsWith(`${"~".repeat(title.length)}\n`, start);
}

/** A quick look at the fences alone, as an agent pairs them. It also spares most supporting files the parser. */
function mayEndInFence(text: string): boolean {
  let open: string | undefined;
  for (const [, fence = "", rest = ""] of text.matchAll(/(```(?<=^ {0,12}```)`*|~~~(?<=^ {0,12}~~~)~*)(.*)/gm)) {
    if (open === undefined) open = fence;
    else if (fence.startsWith(open) && rest.trim() === "") open = undefined;
  }
  return open !== undefined;
}

export const unclosedFence = defineRule({
  name: "unclosed-fence",
  severity: "warning",
  summary: "Every code fence is closed.",
  why: "All that follows an open fence reads as code, so instructions there look like a sample, and their links are not links. In notes that SKILL.md does not lead to, in copied documentation, where only a list's indentation keeps the fences from pairing, and where what follows may all be the block's own, as code with its comments or a sample of Markdown is, this is only a suggestion.",
  help: "Close the fence. If it was meant to close a block that holds other fences, give that block four backticks.",
  source: REAL_SKILLS,
  needs: "text",
  appliesTo: ["skill", "command"],
  messages: {
    open: ({ lines, matters }: { lines: number; matters: boolean }) => ({
      message: `This fence is never closed, so it swallows the last ${plural(lines, "line")} of the file.`,
      severity: matters ? ("warning" as const) : ("suggestion" as const),
    }),
  },
  check({ skill, report }) {
    for (const file of [skill.main, ...guidesOf(skill).filter(({ text }) => mayEndInFence(text))]) {
      const markdown = skill.markdownOf(file);
      const last = markdown.codeBlocks.at(-1);
      if (!last || last.isClosed) continue;
      const swallowed = last.content.trim();
      if (swallowed.text === "" || swallowed.at.end < markdown.passage.trim().at.end) continue;
      if (underlinesTitle(file.text, last.at.start)) continue;
      const isModelOfText = /^(?:markdown|md)$/.test(last.language);
      const holdsText = FENCE.test(swallowed.text) || (!isModelOfText && PROSE.test(swallowed.text));
      const matters = holdsText && isInstruction(skill, file) && mayEndInFence(file.text);
      report("open", last, { lines: swallowed.lines().length, matters });
    }
  },
  examples: {
    valid: [
      { title: "A longer fence around a shorter", more: "````md\n```sh\ntides\n```\n````" },
      { title: "A fence that its list item ends", more: "- Run:\n  ```sh\n  tides\n\nThen print them." },
      { title: "A title of reStructuredText", more: "Spring tides\n~~~~~~~~~~~~\n\nThey follow the full moon." },
      { title: "A stray fence with nothing after it", more: "```" },
    ],
    invalid: [
      {
        title: "Only commands with their comments follow",
        more: "```sh\n# Print the tides\ntides Brest",
        marks: "```sh",
        severity: "suggestion",
      },
      { title: "No closing fence", more: "```sh\ntides\n\n## Notes", marks: "```sh", says: "3 lines" },
      { title: "Below a word of three letters", more: "Run\n~~~\ntides\n\n## Notes", marks: "~~~" },
      { title: "Closed with the wrong sign", more: "~~~sh\ntides\n```\nPrint them.", marks: "~~~sh" },
      { title: "In a supporting file", files: { "references/ports.md": "```json\n{}\n\n## South" }, marks: "```json" },
      {
        title: "In a copy of a web page",
        files: { "references/ports.md": "Source URL: https://example.com/ports\n\n```json\n{}\n\n## South" },
        marks: "```json",
        severity: "suggestion",
      },
      {
        title: "A sentence after the code",
        more: "```sh\ntides\n\nThen print them.",
        marks: "```sh",
        severity: "warning",
      },
      { title: "Only its own code", more: "```sh\ntides Brest\n\ntides Leith", marks: "```sh", severity: "suggestion" },
      {
        title: "A pair that a list's indentation parts",
        more: "1. Run:\n   ```sh\ntides\n```\n\n## Notes",
        marks: "```",
        severity: "suggestion",
      },
      { title: "In notes", files: { "ideas.md": "```json\n{}\n\n## South" }, marks: "```json", severity: "suggestion" },
    ],
  },
});
