import { HighlightStyle, StreamLanguage, syntaxHighlighting, type StringStream } from "@codemirror/language";
import { tags } from "@lezer/highlight";

// Colours go by the line. A full Markdown parser would run on the page's own thread, where hostile text could stall it.

interface Region {
  part: "start" | "frontmatter" | "body";
  fence: string | undefined;
}

function frontmatterToken(stream: StringStream, region: Region): string | null {
  if (stream.sol() && stream.match(/^---\s*$/)) {
    region.part = "body";
    return "meta";
  }
  if (stream.sol() && stream.match(/^\s*[\w-]+(?=:)/)) return "propertyName";
  stream.skipToEnd();
  return null;
}

function bodyToken(stream: StringStream, region: Region): string | null {
  const fence = stream.sol() ? /^\s*(`{3,}|~{3,})/.exec(stream.string)?.[1] : undefined;
  if (fence !== undefined || region.fence !== undefined) {
    if (region.fence === undefined) region.fence = fence;
    else if (fence?.startsWith(region.fence)) region.fence = undefined;
    stream.skipToEnd();
    return fence === undefined ? "monospace" : "meta";
  }
  if (stream.sol() && stream.match(/^#{1,6}\s.*/)) return "heading";
  if (stream.sol() && stream.match(/^\s*(?:[-*+]|\d+[.)])\s/)) return "meta";
  if (stream.match(/^`[^`]+`/)) return "monospace";
  stream.match(/^`*[^`]*/);
  return null;
}

const skillMarkdown = StreamLanguage.define<Region>({
  startState: () => ({ part: "start", fence: undefined }),
  token(stream, region) {
    if (region.part === "frontmatter") return frontmatterToken(stream, region);
    if (region.part === "body") return bodyToken(stream, region);
    region.part = stream.match(/^---\s*$/) ? "frontmatter" : "body";
    return region.part === "body" ? bodyToken(stream, region) : "meta";
  },
});

const colours = HighlightStyle.define([
  { tag: tags.meta, color: "var(--muted)" },
  { tag: tags.propertyName, color: "var(--suggestion)" },
  { tag: tags.heading, fontWeight: "700" },
  { tag: tags.monospace, color: "var(--good)" },
]);

export const markdownHighlighting = [skillMarkdown, syntaxHighlighting(colours)];
