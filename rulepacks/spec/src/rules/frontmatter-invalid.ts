import { defineRule, doubleQuote, quote, type Fix, type YamlProblem } from "@skillcheck/core";
import { SPECIFICATION } from "../sources.js";

const QUOTE_IT = "Put the whole value in double quotes.";

export const frontmatterInvalid = defineRule({
  name: "frontmatter-invalid",
  severity: "error",
  summary: "The frontmatter is a valid YAML mapping.",
  why: "Some hosts guess at broken YAML, and others drop the skill without a word. The fields around a fault are still checked. A hint such as [harbour] [day] in a flat command is a suggestion, since only Claude Code reads that file, and takes the hint as it is.",
  source: SPECIFICATION,
  appliesTo: ["skill", "command"],
  needs: "text",
  explains: ["frontmatter", "invalid-yaml"],
  fixes: ["safe"],
  messages: {
    "colon-in-value": ({ key }: YamlProblem) => ({
      message: `YAML takes the colon in the value of ${quote(key)} for the start of another field.`,
      help: QUOTE_IT,
    }),
    "comment-in-value": ({ key }: YamlProblem) => ({
      message: `This # starts a comment in the middle of the value of ${quote(key)}.`,
      help: QUOTE_IT,
    }),
    misaligned: () => ({
      message: "This line is indented differently from those beside it.",
      help: "Start the keys or items of one block in the same column.",
    }),
    "special-start": ({ key, isForgiven }: YamlProblem & { isForgiven: boolean }) => ({
      message: `The value of ${quote(key)} starts with a character that has a meaning in YAML, and is not valid as that.`,
      help: `${QUOTE_IT} In a list, quote each item.`,
      severity: isForgiven ? ("suggestion" as const) : ("error" as const),
    }),
    "stray-quote": ({ key }: YamlProblem) => ({
      message: `The value of ${quote(key)} goes on after its closing quote.`,
      help: 'Quote the whole value, and write \\" for a double quote inside it.',
    }),
    "unclosed-quote": ({ key }: YamlProblem) => ({
      message: `The quote that opens the value of ${quote(key)} is never closed.`,
      help: "Add the closing quote.",
    }),
    "bad-escape": () => ({
      message: "Between double quotes a backslash starts an escape, and this is none.",
      help: "Double the backslash, or use single quotes.",
    }),
    tab: () => ({ message: "This line is indented with a tab, which YAML forbids.", help: "Indent it with spaces." }),
    unindented: ({ key }: YamlProblem) => ({
      message: "This line is neither a field nor indented.",
      help:
        key === ""
          ? "Write it as key: value, or remove it."
          : `If it belongs to ${quote(key)}, indent it by two spaces.`,
    }),
    "no-blank-after-colon": ({ key }: YamlProblem) => ({
      message: `There is no blank after the colon, so ${quote(key)} is no field.`,
      help: "Put a space between the colon and the value.",
    }),
    "ended-early": () => ({
      message: "This mark ends the YAML, and more follows it.",
      help: "Remove it, or indent it where it belongs to a value.",
    }),
    "repeated-key": ({ key }: YamlProblem) => ({
      message: `The key ${quote(key)} is repeated.`,
      help: "Keep one of the two.",
    }),
    "no-mapping": () => ({
      message: "The frontmatter holds no fields.",
      help: "Write each field as key: value, on a line of its own.",
    }),
    "too-deep": () => ({
      message: "This YAML is nested past the limit of 100 levels.",
      help: "Flatten it, or move it into a file of its own.",
    }),
    other: ({ detail }: YamlProblem) => ({
      message: `This is not valid YAML: ${quote(detail, 120)}.`,
      help: "Line up the indentation, and quote any value that holds punctuation.",
    }),
  },
  check({ skill, report }) {
    for (const problem of skill.frontmatter.problems) {
      const isForgiven = skill.kind === "command" && problem.key === "argument-hint";
      report(problem.cause, problem.at, { ...problem, isForgiven }, { fix: fixFor(problem) });
    }
  },
  examples: {
    valid: [
      { title: "A colon between quotes", description: '"Prints tides. Use when: asked."' },
      { title: "A colon in a URL", description: "Prints tides from https://tides.invalid." },
    ],
    invalid: [
      {
        title: "A command's hint in brackets",
        path: ".claude/commands/tides.md",
        fields: "argument-hint: [harbour] [day]",
        marks: "[harbour] [day]",
        severity: "suggestion",
        fixed: { fields: 'argument-hint: "[harbour] [day]"' },
      },
      {
        title: "A colon",
        description: 'Prints tides. Use when: the user says "ebb".',
        marks: ":",
        says: "quotes",
        fixed: { description: '"Prints tides. Use when: the user says \\"ebb\\"."' },
      },
      {
        title: "A colon in a wrapped value",
        description: "Prints tides.\n  Use it when: asked.",
        marks: ":",
        fixed: { description: '"Prints tides.\n  Use it when: asked."' },
      },
      {
        title: "A colon in a nested value",
        fields: "metadata:\n  owner: harbour\n  note: see: charts",
        marks: ":",
        fixed: { fields: 'metadata:\n  owner: harbour\n  note: "see: charts"' },
      },
      {
        title: "Two groups in brackets",
        fields: "argument-hint: [harbour] [day]",
        marks: "[harbour] [day]",
        fixed: { fields: 'argument-hint: "[harbour] [day]"' },
      },
      {
        title: "A glob, which reads as an alias",
        fields: "paths: *.ts # sources",
        marks: "*.ts",
        fixed: { fields: 'paths: "*.ts" # sources' },
      },
      { title: "Globs in a list", fields: "paths: [*.ts, *.js]", marks: "[*.ts, *.js]", says: "each item" },
      {
        title: "An apostrophe between single quotes",
        description: "'Prints today's tides.'",
        marks: "'Prints today's tides.'",
      },
      { title: "An open quote", description: '"Prints tides.', marks: '"Prints tides.', says: "never closed" },
      { title: "A Windows path between double quotes", description: '"Reads C:\\data."', marks: "\\" },
      {
        title: "A # in a wrapped value",
        description: "Posts tides to #sailing\n  every day.",
        marks: "#",
        says: "comment",
      },
      {
        title: "Keys that do not line up",
        fields: "metadata:\n  owner: harbour\n port: Leith",
        marks: "port: Leith",
        says: "same column",
      },
      { title: "A field after three dots", fields: "...\nlicense: MIT", marks: "...", says: "ends the YAML" },
      { title: "A tab", fields: "metadata:\n\towner: harbour", marks: "\t", says: "tab" },
      {
        title: "A wrapped line without indentation",
        description: "Prints tides\nfor a harbour.",
        marks: "for a harbour.",
        says: "indent",
      },
      { title: "No blank after the colon", fields: "license:MIT", marks: "license:" },
      { title: "A repeated key", fields: "license: MIT\nlicense: ISC", marks: "license", says: "repeated" },
      { title: "A list in place of fields", content: "---\n- tides\n---\nTides", marks: "- tides", says: "no fields" },
    ],
  },
});

function fixFor({ unquoted }: YamlProblem): Fix | undefined {
  return unquoted && { safety: "safe", title: "Put the value in double quotes", edits: doubleQuote(unquoted) };
}
