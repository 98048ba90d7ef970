import { isLeftover, workingScriptsOf } from "@skillcheck/analysis";
import { defineRule, edit, joinPath, quote, type Fix, type SkillFile } from "@skillcheck/core";
import { severityFor } from "../severity.js";
import { directStartsOf } from "../starts/direct-starts.js";
import { alsoTrueOf } from "../starts/others.js";

const [LINE_FEED, CARRIAGE_RETURN] = [0x0a, 0x0d];
const bytes = (text: string): Uint8Array => new TextEncoder().encode(text);

/** By the first line, since a later carriage return may be data in a here-document. */
function hasCrlf({ content }: SkillFile): boolean {
  return content.bytes[content.bytes.indexOf(LINE_FEED) - 1] === CARRIAGE_RETURN;
}

/** Only where every line ends in CRLF, and so no carriage return was put there on purpose. */
function toLineFeeds({ content, passage }: SkillFile): Fix | undefined {
  const isUniform = content.bytes.every(
    (byte, index, all) => (byte === CARRIAGE_RETURN) === (all[index + 1] === LINE_FEED),
  );
  if (!isUniform || content.isTruncated) return undefined;
  const edits = passage.findAll("\n").map((lineEnd) => edit.replace(lineEnd, "\n"));
  return { safety: "safe", title: "Use LF line ends", edits, writesLineFeeds: true };
}

export const scriptLineEndings = defineRule({
  name: "script-line-endings",
  severity: "warning",
  summary: "A shell script, and any script that is started by its shebang, has LF line ends.",
  why: "On Linux and macOS the carriage return becomes a part of each line's last word, so the interpreter is not found, or `then` and `fi` are not understood. Git on Windows may convert a whole checkout, so nothing is reported there if SKILL.md has CRLF too. It is a suggestion where nothing in the skill leads to any of these scripts.",
  help: "Save it with LF line ends, and keep them with a line such as `*.sh text eol=lf` in .gitattributes.",
  source: "POSIX, Shell Command Language",
  needs: "text",
  fixes: ["safe"],
  messages: {
    crlf: ({ path, others, isSure }: { path: string; others: readonly string[]; isSure: boolean }) => ({
      message: `${quote(path)} has CRLF line ends, and fails on Linux and macOS.${alsoTrueOf(others)}`,
      severity: severityFor(isSure),
    }),
  },
  check({ skill, report }) {
    const { tree, folder } = skill.source;
    const scripts = workingScriptsOf(skill).filter(({ file }) => hasCrlf(file));
    if (scripts.length === 0) return;
    const mayBeOnWindows = tree.isExecutable?.(joinPath(folder, skill.main.path)) === undefined;
    if (mayBeOnWindows && hasCrlf(skill.main)) return;
    const direct = new Set(
      directStartsOf(skill, (file) => file.text.startsWith("#!") && hasCrlf(file)).map(({ file }) => file),
    );
    const broken = scripts.filter(({ file, language }) => language === "shell" || direct.has(file));
    const [first, ...others] = broken.map(({ file }) => file);
    if (!first) return;
    const isSure = broken.some((script) => !isLeftover(skill, script));
    const said = { path: first.path, others: others.map(({ path }) => path), isSure };
    report("crlf", first, said, { fix: toLineFeeds(first) });
  },
  examples: {
    valid: [
      { title: "LF", files: { "scripts/tides.sh": "#!/bin/sh\necho high\n" } },
      {
        title: "Python reads CRLF",
        more: "Run `python3 scripts/tides.py`.",
        files: { "scripts/tides.py": bytes("#!/usr/bin/env python3\r\nprint(1)\r\n") },
        executable: [],
      },
    ],
    invalid: [
      {
        title: "A shell script",
        files: { "scripts/tides.sh": bytes("#!/bin/sh\r\necho high\r\n") },
        executable: [],
        marks: "",
        fixed: { files: { "scripts/tides.sh": bytes("#!/bin/sh\necho high\n") } },
      },
      {
        title: "A script that nothing names, beside one that is run",
        more: "Run `python3 scripts/tides.py`.",
        files: { "scripts/tides.py": "print(1)\n", "boot.sh": bytes("#!/bin/sh\r\necho high\r\n") },
        executable: [],
        marks: "",
        severity: "suggestion",
        fixed: { files: { "scripts/tides.py": "print(1)\n", "boot.sh": bytes("#!/bin/sh\necho high\n") } },
      },
      {
        title: "A shebang that is used",
        more: "Run `./scripts/tides.py`.",
        files: { "scripts/tides.py": bytes("#!/usr/bin/env python3\r\nprint(1)\r\n") },
        executable: ["scripts/tides.py"],
        marks: "",
        fixed: { files: { "scripts/tides.py": bytes("#!/usr/bin/env python3\nprint(1)\n") } },
      },
    ],
  },
});
