import { defineRule, plural } from "@skillcheck/core";
import { guidesOf, isInstruction } from "../agent-files.js";
import { REAL_SKILLS } from "../sources.js";

const FEW_LINES = 3;
const HEADING_OR_FENCE = /^ {0,3}(?:#{1,6} |```|~~~)/m;

/** A quick look at the fences alone, so that few supporting files need parsing. */
function mayEndInFence(text: string): boolean {
  let open: string | undefined;
  for (const [, fence = "", rest = ""] of text.matchAll(/(```(?<=^ {0,3}```)`*|~~~(?<=^ {0,3}~~~)~*)(.*)/gm)) {
    if (open === undefined) open = fence;
    else if (fence.startsWith(open) && rest.trim() === "") open = undefined;
  }
  return open !== undefined;
}

export const unclosedFence = defineRule({
  name: "unclosed-fence",
  severity: "warning",
  summary: "Every code fence is closed.",
  why: "All that follows an open fence reads as code, so instructions there look like a sample, and their links are not links. In notes that SKILL.md does not lead to, deep in copied documentation, and for up to three last lines without a heading or a fence, this is only a suggestion.",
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
      const lines = swallowed.lines().length;
      const losesText = lines > FEW_LINES || HEADING_OR_FENCE.test(swallowed.text);
      report("open", last, { lines, matters: losesText && isInstruction(skill, file) });
    }
  },
  examples: {
    valid: [
      { title: "A longer fence around a shorter", more: "````md\n```sh\ntides\n```\n````" },
      { title: "A fence that its list item ends", more: "- Run:\n  ```sh\n  tides\n\nThen print them." },
      { title: "A stray fence with nothing after it", more: "```" },
    ],
    invalid: [
      { title: "No closing fence", more: "```sh\ntides\n\n## Notes", marks: "```sh", says: "3 lines" },
      { title: "Closed with the wrong sign", more: "~~~sh\ntides\n```\nPrint them.", marks: "~~~sh" },
      { title: "In a supporting file", files: { "references/ports.md": "```json\n{}\n\n## South" }, marks: "```json" },
      { title: "The end of a last sample", more: "```sh\ntides Brest", marks: "```sh", severity: "suggestion" },
      { title: "In notes", files: { "ideas.md": "```json\n{}\n\n## South" }, marks: "```json", severity: "suggestion" },
    ],
  },
});
