import { defineRule, plural } from "@skillcheck/core";
import { guidesOf, isInstruction } from "../agent-files.js";
import { REAL_SKILLS } from "../sources.js";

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
  why: "All that follows an open fence reads as code, so instructions there look like a sample, and their links are not links. In notes that SKILL.md does not lead to, and deep in copied documentation, this is only a suggestion.",
  help: "Close the fence. If it was meant to close a block that holds other fences, give that block four backticks.",
  source: REAL_SKILLS,
  needs: "text",
  appliesTo: ["skill", "command"],
  messages: {
    open: ({ lines, isRead }: { lines: number; isRead: boolean }) => ({
      message: `This fence is never closed, so it swallows the last ${plural(lines, "line")} of the file.`,
      severity: isRead ? ("warning" as const) : ("suggestion" as const),
    }),
  },
  check({ skill, report }) {
    for (const file of [skill.main, ...guidesOf(skill).filter(({ text }) => mayEndInFence(text))]) {
      const markdown = skill.markdownOf(file);
      const last = markdown.codeBlocks.at(-1);
      if (!last || last.isClosed) continue;
      const swallowed = last.content.trim();
      if (swallowed.text !== "" && swallowed.at.end >= markdown.passage.trim().at.end)
        report("open", last, { lines: swallowed.lines().length, isRead: isInstruction(skill, file) });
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
      { title: "In notes", files: { "ideas.md": "```json\n{}\n\n## South" }, marks: "```json", severity: "suggestion" },
    ],
  },
});
