import { dataOfFields, locate, type MarkdownNode, type Skill, type SkillFile } from "@skillcheck/core";
import { DIRECTIVE, indentOf, type Placement, type Syntax } from "./syntax.js";

const yamlComment = (indent: string) => (words: string) => `${indent}# ${words}`;
const htmlComment = (indent: string) => (words: string) => `${indent}<!-- ${words} -->`;

/** Markdown, and the YAML at the top of a main file. */
export function markdownSyntax(skill: Skill, file: SkillFile): Syntax {
  const lines = file.text.split("\n");
  const markdown = skill.markdownOf(file);
  const hasFields = file === skill.main && skill.frontmatter.status === "read";
  const closingFence = hasFields ? locate(skill, skill.frontmatter.yaml.at).endLine : 0;

  /** A comment cannot stand inside a value of several lines, so the pair goes around the whole field. */
  function inFrontmatter(line: number): Placement[] {
    const starts = skill.fields.map(({ keyAt }) => locate(skill, keyAt).line);
    const first = starts.findLast((start) => start <= line) ?? 2;
    const lineAfter = starts.find((start) => start > line) ?? closingFence;
    return [
      { comment: yamlComment(indentOf(lines[line - 1])), scope: "line", line },
      { comment: yamlComment(""), scope: "block", line: first, lineAfter },
    ];
  }

  /** A comment cannot go inside a fence, a table or a paragraph. Between list items it must be indented into an item. */
  function inBody(line: number): Placement[] {
    const blocks = markdown
      .nodes("paragraph", "heading", "code", "table", "html", "list", "blockquote")
      .map((node) => locate(skill, markdown.passageOf(node).at))
      .filter((block) => block.line <= line && line <= block.endLine)
      .toReversed();
    const commentsAbove = (first: number): Placement["comment"][] => {
      const [, lead = "", marker = ""] = /^([ \t>]*)((?:[-*+]|\d+[.)]) +)?/.exec(lines[first - 1] ?? "") ?? [];
      return [...new Set([lead, lead + " ".repeat(marker.length)])].map(htmlComment);
    };
    return [
      ...commentsAbove(line).map((comment): Placement => ({ comment, scope: "line", line })),
      ...blocks.flatMap(({ line: first, endLine }) =>
        commentsAbove(first).map((comment): Placement => ({
          comment,
          scope: "block",
          line: first,
          lineAfter: endLine + 1,
        })),
      ),
    ];
  }

  const top = hasFields ? [{ comment: yamlComment(""), line: 2 }] : [];
  // Other tools read a supporting file's frontmatter too, and only at the very top.
  const ownFrontmatter = file !== skill.main && lines[0] === "---" ? lines.indexOf("---", 1) + 1 : 0;
  const bodyStart = file === skill.main ? locate(skill, markdown.passage.at).line : ownFrontmatter + 1;
  return {
    around: (line) => (line >= bodyStart ? inBody(line) : line > 1 && line < closingFence ? inFrontmatter(line) : []),
    wholeFile: [...top, { comment: htmlComment(""), line: bodyStart }].map((place) => ({ ...place, scope: "file" })),
    meaning: () => JSON.stringify([hasFields && dataOfFields(skill.fields), markdown.nodes("root").map(shapeOf)]),
  };
}

function shapeOf({ position: _position, ...node }: MarkdownNode): unknown {
  if (!("children" in node)) return node;
  const kept = node.children.filter((child) => child.type !== "html" || !isOnlyDirective(child.value));
  return { ...node, children: kept.map(shapeOf) };
}

function isOnlyDirective(html: string): boolean {
  return DIRECTIVE.test(html) && html.indexOf("-->") === html.trimEnd().length - "-->".length;
}
