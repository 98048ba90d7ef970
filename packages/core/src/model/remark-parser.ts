import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import type { MarkdownParser } from "./markdown.js";

const processor = /* @__PURE__ */ unified().use(remarkParse).use(remarkGfm);

/** The default parser. It runs anywhere, but is far slower than the native one of `@skillcheck/node`. */
export const remarkParser: MarkdownParser = (text) => processor.parse(text);
