import { defineRule, joinPath, quote } from "@skillcheck/core";
import { directStartsOf } from "../starts/direct-starts.js";
import { alsoTrueOf } from "../starts/others.js";

const SETS_THE_BIT = /\bchmod (?:-R )?(?:[ugoa]*\+r?x|0?7\d\d)\b/;
const SCRIPT = { "scripts/tides.sh": "#!/bin/sh\necho high\n" };
const DIRECT = "```sh\n./scripts/tides.sh Brest\n```";

export const scriptNotExecutable = defineRule({
  name: "script-not-executable",
  severity: "warning",
  summary: "A script that is run directly has the executable bit.",
  why: 'Without the bit, the command fails with "Permission denied". Nothing is reported where modes are not recorded: on Windows, in a zip that was made there, and in the playground.',
  source: "POSIX, exec",
  needs: "text",
  messages: {
    notExecutable: ({ path, others }: { path: string; others: readonly string[] }) => ({
      message: `${quote(path)} is run directly, but is not executable.${alsoTrueOf(others)}`,
      help: "Set the bit with chmod +x and commit that, or put the interpreter in front of the command.",
    }),
  },
  check({ skill, report }) {
    const { tree, folder } = skill.source;
    const starts = directStartsOf(
      skill,
      ({ path, extension }) => extension !== "ps1" && tree.isExecutable?.(joinPath(folder, path)) === false,
    ).filter(({ start }) => !SETS_THE_BIT.test(start.document.text) && !SETS_THE_BIT.test(skill.main.text));
    const [path = "", ...others] = new Set(starts.map(({ file }) => file.path));
    if (starts[0]) report("notExecutable", starts[0].start.word, { path, others });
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
        title: "A step in a diagram",
        more: "```\nports.csv\n  ↓\nscripts/tides.sh --all\n```",
        files: SCRIPT,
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
        title: "As the skill loads",
        more: "Today: !`${CLAUDE_SKILL_DIR}/scripts/tides.sh`",
        files: SCRIPT,
        executable: [],
        marks: "${CLAUDE_SKILL_DIR}/scripts/tides.sh",
      },
    ],
  },
});
