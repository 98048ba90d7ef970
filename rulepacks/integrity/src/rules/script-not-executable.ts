import { defineRule, joinPath, quote } from "@skillcheck/core";
import { severityFor } from "../severity.js";
import { directStartsOf } from "../starts/direct-starts.js";
import { isOnlyForWindows, isSetByGuide, isSetBySetup, isSynopsis, SETS_THE_BIT } from "../starts/executable-bit.js";
import { alsoTrueOf } from "../starts/others.js";

const SCRIPT = { "scripts/tides.sh": "#!/bin/sh\necho high\n" };
const DIRECT = "```sh\n./scripts/tides.sh Brest\n```";

export const scriptNotExecutable = defineRule({
  name: "script-not-executable",
  severity: "warning",
  summary: "A script that is run directly has the executable bit.",
  why: 'Without the bit, the command fails with "Permission denied". It is a suggestion where a set-up script of the skill or its repository sets the bit, where another of its documents says to, in a skill for Windows alone, and for a summary of usage in a document whose other calls have an interpreter in front. Nothing is reported where modes are not recorded: on Windows, in a zip that was made there, and in the playground.',
  source: "POSIX, exec",
  needs: "text",
  messages: {
    notExecutable: ({ path, others, isSure }: { path: string; others: readonly string[]; isSure: boolean }) => ({
      message: `${quote(path)} is run directly, but is not executable.${alsoTrueOf(others)}`,
      help: "Set the bit with chmod +x and commit that, or put the interpreter in front of the command.",
      severity: severityFor(isSure),
    }),
  },
  check({ skill, report }) {
    const { tree, folder } = skill.source;
    const starts = directStartsOf(
      skill,
      ({ path, extension }) => extension !== "ps1" && tree.isExecutable?.(joinPath(folder, path)) === false,
    ).filter(({ start }) => !SETS_THE_BIT.test(start.document.text) && !SETS_THE_BIT.test(skill.main.text));
    const [path = "", ...others] = new Set(starts.map(({ file }) => file.path));
    if (!starts[0]) return;
    const isSure =
      !isOnlyForWindows(skill) &&
      starts.some(
        ({ start, file }) =>
          !isSetBySetup(skill, file) && !isSetByGuide(skill, file) && !isSynopsis(skill, start, file),
      );
    report("notExecutable", starts[0].start.word, { path, others, isSure });
  },
  examples: {
    valid: [
      { title: "With the bit", more: DIRECT, files: SCRIPT, executable: ["scripts/tides.sh"] },
      { title: "Through an interpreter", more: "Run `sh scripts/tides.sh Brest`.", files: SCRIPT, executable: [] },
      {
        title: "The text sets the bit",
        more: `Run \`chmod +x scripts/*.sh\` first.\n\n${DIRECT}`,
        files: SCRIPT,
        executable: [],
      },
      {
        title: "A list of files",
        more: "```\nscripts/tides.sh   prints the tides\n```",
        files: SCRIPT,
        executable: [],
      },
      {
        title: "Several files on a line",
        more: "```\nscripts/tides.sh / ports.sh / moon.sh\n```",
        files: SCRIPT,
        executable: [],
      },
      {
        title: "A step in a diagram",
        more: "```\nports.csv\n  ↓\nscripts/tides.sh --all\n```",
        files: SCRIPT,
        executable: [],
      },
      {
        title: "Notes for work on the skill",
        more: "See CLAUDE.md.",
        files: { ...SCRIPT, "CLAUDE.md": DIRECT },
        executable: [],
      },
      { title: "Modes are not known", more: DIRECT, files: SCRIPT },
    ],
    invalid: [
      {
        title: "Run twice without the bit",
        more: `${DIRECT}\n\n${DIRECT}`,
        files: SCRIPT,
        executable: [],
        marks: "./scripts/tides.sh",
      },
      {
        title: "In a skill for Windows alone",
        more: `Requires Windows and Git Bash.\n\n${DIRECT}`,
        files: SCRIPT,
        executable: [],
        marks: "./scripts/tides.sh",
        severity: "suggestion",
      },
      {
        title: "In one for Windows too",
        more: `Runs on:\n\n- Windows 11\n- Ubuntu\n\n${DIRECT}`,
        files: SCRIPT,
        executable: [],
        marks: "./scripts/tides.sh",
        severity: "warning",
      },
      {
        title: "The repository's set-up sets the bit",
        more: DIRECT,
        files: { ...SCRIPT, "../../setup.sh": 'for f in skills/*/scripts/*.sh; do\n  chmod +x "$f"\ndone\n' },
        executable: [],
        marks: "./scripts/tides.sh",
        severity: "suggestion",
      },
      {
        title: "The skill's set-up sets it on a list of files",
        more: DIRECT,
        files: {
          ...SCRIPT,
          "scripts/setup.sh": 'tools=("$HERE/tides.sh")\nfor f in "${tools[@]}"; do\n  chmod +x "$f"\ndone\n',
        },
        executable: [],
        marks: "./scripts/tides.sh",
        severity: "suggestion",
      },
      {
        title: "A guide to setting up says to set it",
        more: DIRECT,
        files: { ...SCRIPT, "references/setup.md": "First run `chmod +x scripts/tides.sh`." },
        executable: [],
        marks: "./scripts/tides.sh",
        severity: "suggestion",
      },
      {
        title: "The set-up sets it on other files",
        more: DIRECT,
        files: { ...SCRIPT, "../../setup.sh": "chmod +x bin/*\nchmod +x skills/*/scripts/*.py\n" },
        executable: [],
        marks: "./scripts/tides.sh",
      },
      {
        title: "A summary of usage beside a real call",
        more: "Run `sh scripts/tides.sh Brest`.\n\n```\n./scripts/tides.sh <port> [day]\n```",
        files: SCRIPT,
        executable: [],
        marks: "./scripts/tides.sh",
        severity: "suggestion",
      },
      {
        title: "As the skill loads",
        more: "Today: !`${CLAUDE_SKILL_DIR}/scripts/tides.sh`",
        files: SCRIPT,
        executable: [],
        marks: "${CLAUDE_SKILL_DIR}/scripts/tides.sh",
      },
    ],
  },
});
