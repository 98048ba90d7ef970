import { createRequire } from "node:module";
import type { MarkdownParser } from "@skillcheck/core";

/**
 * The native Markdown parser, which gives the same trees as core's `remarkParser` some fifty times as fast.
 * There is none on a system that it has no build for, or under `SKILLCHECK_PARSER=remark`.
 */
export function fastParser(): MarkdownParser | undefined {
  if (process.env["SKILLCHECK_PARSER"] === "remark") return undefined;
  try {
    const { markdownToMdast } = createRequire(import.meta.url)("satteri") as typeof import("satteri");
    return (text) => markdownToMdast(text, { features: { frontmatter: false } }) as ReturnType<MarkdownParser>;
  } catch {
    return undefined;
  }
}
