import { defineRule, edit } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { isParsedAsMeant } from "../fences.js";
import { guidanceOf } from "../guidance.js";
import { languageOf } from "../languages.js";

export const untaggedFence = defineRule({
  name: "untagged-fence",
  severity: "suggestion",
  summary: "A block of code names its language.",
  why: "The tag tells an agent whether a block is a command to run, a file to write or output to expect. Blocks in no plain language, such as diagrams and sample output, need none.",
  help: "Put the language after the opening fence.",
  ...houseStyle("formatting"),
  needs: "text",
  fixes: ["unsafe"],
  messages: {
    untagged: ({ language }: { language: string }) => `This block names no language, and reads as ${language}.`,
  },
  check({ skill, report }) {
    for (const markdown of guidanceOf(skill)) {
      for (const block of markdown.codeBlocks) {
        if (block.fence === "" || block.language !== "" || !isParsedAsMeant(markdown, block)) continue;
        const language = languageOf(block.node.value);
        if (language === undefined) continue;
        const edits = [edit.insertAfter(block, language)];
        report("untagged", block, { language }, { fix: { safety: "unsafe", title: `Tag it ${language}`, edits } });
      }
    }
  },
  examples: {
    valid: [
      { title: "Tagged", more: "```sh\ngit pull\n```" },
      { title: "Output", more: "```\nHigh water 06:12\n```" },
      { title: "Labelled notes", more: "```\nmorning: the ebb, then slack water\nevening: the flood\n```" },
      { title: "Pseudocode", more: "```\nfunction height(time):\n    sum the harmonics\n```" },
      { title: "A diagram", more: "```\nports/\n└── dover.csv\n```" },
    ],
    invalid: Object.entries({
      bash: "# Fetch the tables\ngit pull",
      json: '{ "port": "Dover" }',
      python: "import tides",
      yaml: "port: Dover\nunits: metres",
    }).map(([language, code]) => ({
      title: `Reads as ${language}`,
      more: `~~~\n${code}\n~~~`,
      marks: "~~~",
      fixed: { more: `~~~${language}\n${code}\n~~~` },
    })),
  },
});
