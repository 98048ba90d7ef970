import { defineRule } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { brokenFenceOf } from "../fences.js";
import { guidanceOf } from "../guidance.js";

export const nestedFence = defineRule({
  name: "nested-fence",
  severity: "error",
  summary: "A code block that shows a fence has a longer fence of its own.",
  why: "Fences do not nest: the inner block's end closes the outer one, and from there on the template reads as instructions and the instructions as code. Only a file's first is reported, since the rest cannot be told from its effects.",
  ...houseStyle("patterns"),
  help: "Open and close the outer block with more backticks than the inner one has.",
  needs: "text",
  messages: {
    nested: () => "This fence is inside a block whose own fence is no longer, so that block ends too early.",
  },
  check({ skill, report }) {
    for (const markdown of guidanceOf(skill)) {
      const broken = brokenFenceOf(markdown);
      if (broken) report("nested", broken.inner);
    }
  },
  examples: {
    valid: [
      {
        title: "A block that falls out of its list",
        more: "- Run:\n  ```sh\n# list\n  ```\n  Then:\n\n```sh\npwd\n```",
      },
      { title: "A longer outer fence", more: "````markdown\n```sh\nls\n```\n````" },
      { title: "Tildes outside", more: "~~~markdown\n```sh\nls\n```\n~~~" },
      { title: "A stray end, which is another fault", more: "ls\n```\n\nThen:\n\n```sh\npwd\n```" },
      { title: "Escaped", more: "```markdown\n\\```sh\nls\n\\```\n```" },
      { title: "Two blocks in a row", more: "```markdown\n# Tides\n```\nIt shows as:\n```\nTides\n```" },
    ],
    invalid: [
      { title: "A tagged inner fence", more: "```markdown\n# Report\n```sh\nls\n```\n```", marks: "```sh" },
      { title: "A bare inner fence", more: "```markdown\n# Report\n\n```\nls\n```\n```", marks: "```" },
      { title: "In a list", more: "- Write:\n\n  ```md\n  ```json\n  {}\n  ```\n  ```", marks: "```json" },
    ],
  },
});
