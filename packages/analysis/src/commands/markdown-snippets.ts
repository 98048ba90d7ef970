import { Passage, type CodeBlock, type Markdown } from "@skillcheck/core";
import { languageOfFence } from "../scripts/language.js";
import type { Mode, Snippet } from "./command.js";
import { isInterpreter, SCRIPT_NAME } from "./interpreters.js";
import { WELL_KNOWN_PROGRAMS } from "./programs.js";
import { rewrite } from "./stitch.js";

const PROMPT_LINE = /(?<=^[ \t]{0,20}\$ )(?:.*\\\n){0,40}.+/m;
const LINE = /^(?:.*\\\n){0,40}.+/m;
/** A program, perhaps after a variable, and then an argument: a name alone, such as `docker`, is a mention. */
const FIRST_WORD = /^\s{0,20}(?:[A-Z_]{1,40}=\S{0,80} )?(\S{1,200}) +[^\s=:(|→]/;
const PATH_TO_PROGRAM = /^(?:\.{1,2}|scripts|bin)[/\\]\w|^\.{1,2}\/|\.venv\/bin\//;
const ORDER_TO_RUN = /\b(?:run|running|execute):?\*{0,2} `$/i;
const PLAIN_FENCE = /^(?:|text|txt|plaintext)$/;

function startsAsCommand({ text }: Passage): boolean {
  const program = FIRST_WORD.exec(text)?.[1]?.replace(/["']/g, "") ?? "";
  if (WELL_KNOWN_PROGRAMS.has(program) || PATH_TO_PROGRAM.test(program) || SCRIPT_NAME.test(program)) return true;
  // `source` and `py` are ordinary words too, unless a script follows.
  return isInterpreter(program) && text.split(/["'\s]/, 8).some((word) => SCRIPT_NAME.test(word));
}

/** The code in a document, in the order of the text. `mode` is that of its shell blocks and of what it says to run. */
export function snippetsInMarkdown(markdown: Markdown, mode: Mode): Snippet[] {
  const spans = markdown.inlineCode.flatMap((span): Snippet[] => {
    const { at, text } = span;
    const lead = markdown.passage.within({ ...at, start: at.start - 20, end: at.start }).text;
    const isOrdered = ORDER_TO_RUN.test(lead) && (/[ /]/.test(text) || WELL_KNOWN_PROGRAMS.has(text));
    if (!isOrdered && !startsAsCommand(span)) return [];
    return [{ language: "shell", passage: spanAsLine(span), origin: "inline", mode: isOrdered ? mode : "shown" }];
  });
  const blocks = markdown.codeBlocks.flatMap((block) => snippetsInBlock(block, mode));
  return [...blocks, ...spans].sort((a, b) => a.passage.at.start - b.passage.at.start);
}

/** A code span is one line however it is wrapped, and in a table its pipes are escaped. */
function spanAsLine({ text, at }: Passage): Passage {
  return new Passage(text.replaceAll("\n", " ").replaceAll(" \\| ", "  | "), at);
}

/** Whether a fence with this tag is searched for code. */
export const isCommandFence = (tag: string): boolean => languageOfFence(tag) !== undefined || PLAIN_FENCE.test(tag);

function snippetsInBlock(block: CodeBlock, mode: Mode): Snippet[] {
  const language = languageOfFence(block.language);
  if (!isCommandFence(block.language)) return [];
  const content = withoutMargin(block);
  // Code in another language illustrates more often than it orders.
  if (language === "python" || language === "javascript") {
    return [{ language, passage: content, origin: "fence", mode: "shown" }];
  }
  // Where some lines have a prompt, the others are output.
  const prompted = language === "powershell" ? [] : content.findAll(PROMPT_LINE);
  const parts = prompted.length > 0 ? prompted : language ? [content] : content.findAll(LINE).filter(startsAsCommand);
  return parts.map((passage) => ({ language: language ?? "shell", passage, origin: "fence", mode }));
}

/** Inside a list or a quotation each line has a margin, which would keep a here-document from closing. */
function withoutMargin({ node, content }: CodeBlock): Passage {
  const width = (node.position?.start.column ?? 1) - 1;
  return width === 0 ? content : rewrite(content, new RegExp(`^[ >]{1,${width}}`, "gm"), () => "");
}
