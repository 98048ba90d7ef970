import { readFileSync } from "node:fs";
import { contentSource, remarkParser, Skill } from "@skillcheck/core";
import { expect, test } from "vitest";
import { fastParser } from "../src/index.js";

const SAMPLES = {
  "blocks of every kind":
    "# A 🌊 *b*\n\nSetext\n---\n\n> quote\n> - item\n\n1. one\n   ```sh\n   ls\n   ```\n\n    indented\n\n<div>\nx\n</div>\n\n***\n",
  "links of every kind":
    '[a](x%20y.md#z "t") ![b](<c d.png>) <https://a.invalid> www.b.invalid [e][f] [^1]\n\n[f]: g.md\n\n[^1]: note\n',
  "a table": "| é | `a\\|b` |\n|---|:-:|\n| **c** | ~~d~~ |\n",
  "hyphens at the top": "---\ntitle: x\n---\n\ntext\\\nbreak &amp; $a$\n",
  "an open fence": "text\n\n~~~~md\n```\nnever closed",
  "an example skill": readFileSync(new URL("../../../examples/skills/release-notes/SKILL.md", import.meta.url), "utf8"),
};

function viewsWith(parser, text) {
  const markdown = new Skill(contentSource(text), parser).main.markdown;
  const nodes = markdown.nodes(
    "heading",
    "paragraph",
    "text",
    "list",
    "listItem",
    "blockquote",
    "code",
    "inlineCode",
    "html",
    "link",
    "image",
    "definition",
    "table",
    "tableCell",
    "strong",
    "emphasis",
    "delete",
  );
  return {
    nodes: nodes.map((node) => [node.type, markdown.passageOf(node).at, node["url"], node["value"]]),
    prose: markdown.prose.map(({ passage }) => passage.text),
    anchors: markdown.anchors,
  };
}

test.skipIf(process.env.SKILLCHECK_PARSER === "remark").each(Object.entries(SAMPLES))(
  "the native parser and remark agree on %s",
  (_title, text) => {
    expect(viewsWith(fastParser(), text)).toEqual(viewsWith(remarkParser, text));
  },
);
