import { isLeftover, shellOf, snippetsIn, syntaxFaultOf, workingScriptsOf, type Script } from "@skillcheck/analysis";
import { defineRule, type Place, type Skill } from "@skillcheck/core";
import { severityFor } from "../severity.js";
import { looksBroken } from "../starts/suspect-syntax.js";

/** A larger script is taken for a bundle, which a program wrote. */
const MOST_HANDWRITTEN_BYTES = 256 * 1024;
const TEMPLATE = /\{%|<%|\{\{ ?[\w.]+ ?\}\}/;
/** Valid code that the parsers here refuse. */
const DIALECTS = {
  python: /^#!.*python2|^[ \t]*(?:print +["'\w]|except [\w.]+(?:, *[\w.]+)+:|match [^\n(,]+,[^\n]*:$|[%!]\w)/m,
  javascript: /^#(?:target|include)\b|@flow\b/m,
  // What follows a last `exit` or `exec` is never read by the shell.
  shell: /^#!.*(?:zsh|ksh|fish|bats|python|node|perl|ruby|uv )|^(?:exit|exec)\b.*\n+\S/m,
};

/** A field of an f-string that goes on below, or quotes a brace. Python 3.12 takes both, and the parser here neither. */
const NEWER_FIELD = /\{[^}]*$|["'][{}]["']/;

function faultOf(skill: Skill, script: Script): { readonly message: string; readonly at: Place } | undefined {
  const { file, language } = script;
  if (language === "powershell" || /^(?:zsh|ksh|bats)$/.test(file.extension)) return undefined;
  if (file.size > MOST_HANDWRITTEN_BYTES || file.content.isBinary || !looksBroken(script)) return undefined;
  if (TEMPLATE.test(script.scan.code.text) || DIALECTS[language].test(file.text)) return undefined;
  if (language === "shell") return snippetsIn(skill, file).map(shellOf)[0]?.error;
  const fault = syntaxFaultOf(file.passage, language);
  if (fault?.kind !== "syntax") return undefined;
  const line = file.linesAround({ ...fault.at, end: fault.at.start }).text;
  return fault.message.includes("f-string") && NEWER_FIELD.test(line) ? undefined : fault;
}

export const scriptSyntaxError = defineRule({
  name: "script-syntax-error",
  severity: "warning",
  summary: "A skill's Python, JavaScript, TypeScript and shell scripts parse.",
  why: "A script with a syntax error fails on every run. To stay fast, only a script whose brackets, quotes, blocks or indentation look wrong is parsed, so other syntax errors are missed. Templates, Python 2 and dialects such as zsh are left alone. It is a suggestion for a leftover: a script to which no document, manifest or hook leads, not even through other scripts. If the skill names no script at all, one in `scripts/`, or with a name such as `index.js`, is a warning.",
  help: "Correct the script. The cause may lie above this place.",
  source: "The languages' grammars",
  needs: "text",
  messages: {
    syntax: ({ reason, isSure }: { reason: string; isSure: boolean }) => ({
      message: `The script has a syntax error: ${reason}.`,
      severity: severityFor(isSure),
    }),
  },
  check({ skill, report }) {
    for (const script of workingScriptsOf(skill)) {
      const fault = faultOf(skill, script);
      if (fault)
        report("syntax", script.file.linesAround({ ...fault.at, end: fault.at.start }), {
          reason: fault.message.replace(/\n[^]*|\.$/, ""),
          isSure: !isLeftover(skill, script),
        });
    }
  },
  examples: {
    valid: [
      { title: "The newest Python", files: { "scripts/tides.py": 'print(f"{port["(name"]}")\n' } },
      { title: "A field over two lines", files: { "scripts/tides.py": 'print(f"{high if flood\n    else low}")\n' } },
      {
        title: "Several exceptions without brackets",
        files: { "scripts/tides.py": 'try:\n  print(f"{a["(b"]}")\nexcept OSError, json.JSONDecodeError:\n  pass\n' },
      },
      { title: "A template", files: { "scripts/tides.py": "{% if metric %}\n    print(1)\n{% endif %}\n" } },
      { title: "Python 2", files: { "scripts/tides.py": 'if True:\n\tprint "high"\n        print "low"\n' } },
      { title: "A shell's case", files: { "scripts/tides.sh": 'case "$1" in\n  high) echo 1 ;;\nesac\n' } },
      {
        title: "Another language, by its first line",
        files: { "scripts/tides.sh": "#!/usr/bin/env python3\nif (high):\n  print((1))\n" },
      },
      { title: "A fragment to copy", files: { "assets/part.js": "function tides() {\n" } },
    ],
    invalid: [
      { title: "An open bracket", files: { "scripts/tides.py": "def main(:\n    print(1)\n" }, marks: "def main(:" },
      { title: "A missing colon", files: { "scripts/tides.py": "if True\n    print(1)\n" }, marks: "if True" },
      { title: "A stray margin", files: { "scripts/tides.py": "if True:\n    a = 1\n  b = 2\n" }, marks: "  b = 2" },
      { title: "No then", files: { "scripts/tides.sh": "if true\n  echo high\nfi\n" }, marks: "fi" },
      { title: "A brace too many", files: { "scripts/tides.js": "if (high) {\n  go();\n}}\n" }, marks: "}}" },
      { title: "A shell block that was never opened", files: { "scripts/tides.sh": "echo high\nfi\n" }, marks: "fi" },
      {
        title: "In a module that the documented script imports",
        more: "Run `python3 scripts/tides.py`.",
        files: { "scripts/tides.py": "import tides_api\n", "scripts/tides_api.py": "if True\n    print(1)\n" },
        marks: "if True",
        severity: "warning",
      },
      {
        title: "In a script that a guide names as a module",
        more: "Run `python3 scripts/tides.py`.",
        files: {
          "scripts/tides.py": "print(1)\n",
          "scripts/moon.py": "if True\n    print(1)\n",
          "references/moon.md": "Run `python3 -m scripts.moon`.",
        },
        marks: "if True",
        severity: "warning",
      },
      {
        title: "In notes that were saved as a script",
        more: "Run `python3 scripts/tides.py`.",
        files: { "scripts/tides.py": "print(1)\n", "scripts/ideas.py": "if True\n    print(1)\n" },
        marks: "if True",
        severity: "suggestion",
      },
      {
        title: "In another program's file",
        files: { "berth-app/pages/booking.js": "if (free) {\n  go();\n}}\n" },
        marks: "}}",
        severity: "suggestion",
      },
      {
        title: "In a leftover copy",
        more: "Run `python3 scripts/tides.py`.",
        files: { "scripts/tides.py": "print(1)\n", "scripts/tides_old.py": "if True\n    print(1)\n" },
        marks: "if True",
        severity: "suggestion",
      },
    ],
  },
});
