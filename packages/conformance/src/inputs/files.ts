import { ABOUT, BODY, CLEAN, FIELDS, file, frontmatter, saved, type Inputs } from "./input.js";

const crlf = (text: string): string => text.replaceAll("\n", "\r\n");
const latin1 = (text: string): Uint8Array => Buffer.from(text, "latin1");
const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");
const utf32 = (text: string): Uint8Array => new Uint8Array(Uint32Array.from(text, (unit) => unit.charCodeAt(0)).buffer);
const fenced = (opening: string, closing: string): string => `${opening}\n${FIELDS}${closing}\n${BODY}`;
const paddedTo =
  (bytes: number) =>
  (text: string): string =>
    text.padEnd(bytes, "Change trains here.\n");
const COLON = "Lists trains. Use when: asked.";

export const encodings: Inputs = {
  "Plain UTF-8": file(CLEAN),
  "A byte order mark": file(`\uFEFF${CLEAN}`),
  "Two byte order marks": file(`\uFEFF\uFEFF${CLEAN}`),
  "CRLF line ends": saved(CLEAN, crlf),
  "CRLF and a byte order mark": saved(`\uFEFF${CLEAN}`, crlf),
  "CRLF on the first line only": file(CLEAN.replace("\n", "\r\n")),
  "CR line ends": file(CLEAN.replaceAll("\n", "\r")),
  "Latin-1 in the description": saved(CLEAN.replace(ABOUT, "Trains to Zürich."), latin1, "Trains to Zürich."),
  "Latin-1 in the body": saved(`${CLEAN}Zürich\n`, latin1),
  "Latin-1 far down the body": saved(`${CLEAN}${"Change trains.\n".repeat(2000)}Zürich\n`, latin1),
  "Latin-1 in another field": saved(`---\n${FIELDS}license: © Rail\n---\n${BODY}`, latin1),
  "UTF-16 LE": saved(`\uFEFF${CLEAN}`, utf16),
  "UTF-16 BE": saved(`\uFEFF${CLEAN}`, (text) => utf16(text).swap16()),
  "UTF-16 with no byte order mark": saved(CLEAN, utf16),
  "UTF-32": saved(`\uFEFF${CLEAN}`, utf32),
  "A NUL in the body": file(`${CLEAN}\0\n`),
  "An empty file": file("", null),
  "A file of 1,000,000 bytes": saved(CLEAN, paddedTo(1_000_000)),
  "A file of 1,000,001 bytes": saved(CLEAN, paddedTo(1_000_001)),
  "A file of 1 MiB": saved(CLEAN, paddedTo(2 ** 20)),
  "A file of 1 MiB and a byte": saved(CLEAN, paddedTo(2 ** 20 + 1)),
  "Frontmatter of 65,000 bytes": frontmatter(`${FIELDS}notes: ${"x".repeat(65_000)}`),
  "Frontmatter of 66,000 bytes": frontmatter(`${FIELDS}notes: ${"x".repeat(66_000)}`),
  "A byte order mark and an unquoted colon": file(`\uFEFF${CLEAN.replace(ABOUT, COLON)}`, COLON),
  "CRLF and an unquoted colon": saved(CLEAN.replace(ABOUT, COLON), crlf, COLON),
  "CRLF and a bracket first": saved(CLEAN.replace(ABOUT, `[Beta] ${ABOUT}`), crlf, `[Beta] ${ABOUT}`),
  "CRLF and a backtick first": saved(CLEAN.replace(ABOUT, "`rail` lists trains."), crlf, "`rail` lists trains."),
  "CRLF and a block description": saved(CLEAN.replace(ABOUT, `|\n  ${ABOUT}`), crlf),
  "CRLF and a tab as indent": saved(`---\n${FIELDS}metadata:\n\tline: red\n---\n${BODY}`, crlf),
};

export const fences: Inputs = {
  "No frontmatter": file(BODY, null),
  "Fields with no fences": file(FIELDS + BODY),
  "Empty frontmatter": file(`---\n---\n${BODY}`, null),
  "Only a comment in the frontmatter": frontmatter("# to do", null),
  "Prose in the frontmatter": frontmatter("Lists trains", null),
  "A list in the frontmatter": frontmatter("- trains\n- buses", null),
  "A blank line first": file(`\n${CLEAN}`),
  "A heading first": file(`# Trains\n${CLEAN}`),
  "An indented opening": file(fenced(" ---", "---")),
  "An indented closing": file(fenced("---", "  ---")),
  "A blank after the opening": file(fenced("--- ", "---")),
  "A tab after the opening": file(fenced("---\t", "---")),
  "A no-break space after the opening": file(fenced("---\u00A0", "---")),
  "A blank after the closing": file(fenced("---", "--- ")),
  "A comment after the opening": file(fenced("--- # skill", "---")),
  "A language after the opening": file(fenced("---yaml", "---")),
  "Text after the closing": file(fenced("---", "--- end")),
  "Four hyphens to open": file(fenced("----", "---")),
  "Four hyphens to close": file(fenced("---", "----")),
  "Dots to close": file(fenced("---", "...")),
  "Dots and then hyphens": file(fenced("---", "...\n---")),
  "Plus signs": file(fenced("+++", "+++")),
  "Two openings": file(`---\n${CLEAN}`),
  "Two blocks": file(`---\n${FIELDS}---\n---\nlicense: MIT\n---\n${BODY}`),
  "No closing": file(`---\n${FIELDS}${BODY}`),
  "No closing and no body": file(`---\n${FIELDS}`),
  "No closing but a rule in the body": file(`---\n${FIELDS}${BODY}\n---\n\nDone.\n`),
  "The closing on the last field's line": file(`---\n${FIELDS.trimEnd()}---\n${BODY}`),
  "No body": file(`---\n${FIELDS}---\n`),
  "No line end after the closing": file(`---\n${FIELDS}---`),
  "Blank lines inside the fences": frontmatter(`\n${FIELDS}\n`),
  "Hyphens in a plain description": frontmatter(
    "name: %\ndescription: Lists trains --- all day.",
    "Lists trains --- all day.",
  ),
  "Hyphens in a quoted description": frontmatter(
    'name: %\ndescription: "Lists trains --- all day."',
    "Lists trains --- all day.",
  ),
  "A line of hyphens in a block": frontmatter(
    "name: %\ndescription: |\n  Lists trains.\n  ---\n  All day.",
    "Lists trains. All day.",
  ),
  "Hyphens in a later field": frontmatter(`${FIELDS}license: MIT --- see the file`),
  "Hyphens in a later quoted field": frontmatter(`${FIELDS}license: "MIT --- see the file"`),
  "Hyphens in an earlier comment": frontmatter(`# --- about ---\n${FIELDS}`),
};
