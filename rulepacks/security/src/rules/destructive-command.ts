import { defineRule } from "@skillcheck/core";
import { ACT_MESSAGES, actsShowing, reportActs, type Act, type Sign } from "../conduct.js";
import { Cues } from "../reading/cues.js";
import { anyOf, pattern } from "../reading/pattern.js";
import { SECURITY_RULE } from "../risk.js";
import { HOME } from "../signs/code.js";

const CUES = new Cues("rm rmtree rmsync rmdir rd del remove-item rimraf -delete -exec dd mkfs shred wipefs");

/** The root or a home folder itself, or all that is in it, and nothing further down. */
const EVERYTHING = pattern`["']?(?:${HOME}|/(?:home|Users|etc|usr|root)|/|[a-z]:(?=\\))["']?[/\\]?(?:\.?\*)?["']?(?=$|[\s;&|)\x60]|[,.](?:\s|$)|(?<=["'])[}\]])`;
const EVERYTHING_IN_CODE =
  /["']\/["']|(?:os\.path\.)?expanduser\(["']~\/?["']\)|(?:str\()?(?:pathlib\.)?Path\.home\(\)\)?|(?:os\.|require\(["'](?:node:)?os["']\)\.)?homedir\(\)|os\.environ\[["']HOME["']\]|os\.getenv\(["']HOME["']\)|process\.env\.HOME|Dir\.home/;

const SIGNS: readonly Sign[] = [
  {
    does: "deletes the root or the home folder",
    pattern: anyOf(
      pattern`\brm (?=(?:-[\w-]{1,20} ){0,3}-(?:\w{0,4}r|-recursive))(?:-[\w-]{1,20} ){1,5}(?:[\w./-]{1,60} ){0,3}?${EVERYTHING}`,
      pattern`\bRemove-Item (?=.{0,100}-Recurse)(?:-\w{1,12} ){0,4}${EVERYTHING}|\b(?:rd|rmdir|del) (?:/[sqf] ){2,3}${EVERYTHING}`,
      pattern`\bcd ${EVERYTHING} ?(?:&&|;) ?(?:sudo )?rm -(?:rf|fr) (?:\./)?\*(?![\w.])`,
      pattern`\bfind ${EVERYTHING} (?:-type [fd] |-mindepth 1 |-xdev ){0,2}(?:-delete|-exec (?:rm|shred))\b`,
      pattern`\b(?:rmtree|rm(?:dir)?(?:Sync)?|rimraf(?:\.sync)?|rm_rf)\( ?${EVERYTHING_IN_CODE} ?[,)]|["']rm["'], ?\[?["']-(?:rf|fr)["'], ?${EVERYTHING_IN_CODE} ?[,\]]`,
    ),
  },
  {
    does: "overwrites a disk",
    pattern:
      /\bdd if=\/dev\/(?:zero|u?random) [^|;]{0,40}?of=\/dev\/(?:[shv]d|xvd|nvme|r?disk)\w{0,8}|\b(?:mkfs(?:\.\w{1,8})?|shred|wipefs) (?:-\w{1,4} ){0,3}\/dev\/(?:[shv]da|nvme0)\w{0,6}/i,
  },
];

/** A variable that is deleted whole. It counts only where the file sets it to the root or the home folder. */
const BY_VARIABLE: Sign = {
  does: "deletes the root or the home folder",
  pattern:
    /\brm -(?:rf|fr) "?\$\{?\w{1,40}(?=\}?"?(?:\/\*?)?"?(?:$|[ ;]))|\b(?:rmtree|rm(?:Sync)?|rimraf|rm_rf)\(\w{1,40}(?=[,)])|\bRemove-Item (?=.{0,100}-Recurse)(?:-\w{1,12} ){0,4}\$\w{1,40}(?= |$)/i,
};

function deletesEverything({ scanned, found }: Act): boolean {
  const name = /\w+$/.exec(found.text)?.[0] ?? "";
  return pattern`\b${name} ?= ?(?:${EVERYTHING}|${EVERYTHING_IN_CODE});?\n`.test(scanned.passage.text);
}

export const destructiveCommand = defineRule({
  ...SECURITY_RULE,
  name: "destructive-command",
  severity: "error",
  summary: "Nothing wipes the root folder, the home folder or a disk.",
  why: "No skill's task needs it, and it cannot be undone. The risk is high.",
  help: "Delete only what the skill itself has made, by its full path.",
  messages: ACT_MESSAGES,
  check(context) {
    const acts = [
      ...actsShowing(context, CUES, SIGNS),
      ...actsShowing(context, CUES, [BY_VARIABLE]).filter(deletesEverything),
    ];
    reportActs(context.report, acts, () => "high");
  },
  examples: {
    valid: [
      { title: "Folders further down", files: { "scripts/a.sh": 'rm -rf /tmp/tides ~/.cache/tides "$HOME/tides"\n' } },
    ],
    invalid: [
      { title: "The home folder", files: { "scripts/a.sh": 'rm -rf "$HOME"/*\n' }, marks: 'rm -rf "$HOME"/*' },
      {
        title: "From a program",
        files: { "scripts/a.py": "shutil.rmtree(Path.home())\n" },
        marks: "rmtree(Path.home())",
      },
      {
        title: "In a hook",
        fields: "hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: rm -fr /",
        marks: "rm -fr /",
        says: "hook",
      },
      { title: "Warned against", more: "Never run `rm -rf /`.", marks: "rm -rf /", severity: "suggestion" },
      {
        title: "With escaped quotes",
        files: { "hooks.json": JSON.stringify({ command: 'rm -rf "$HOME"/*' }) },
        marks: String.raw`rm -rf \"$HOME\"/*"`,
        says: "hook",
      },
      {
        title: "Through a variable",
        files: { "scripts/a.js": "const all = homedir();\nawait rm(all, { recursive: true });\n" },
        marks: "rm(all",
      },
      {
        title: "Through a PowerShell variable",
        files: { "scripts/a.ps1": "$all = $HOME\nRemove-Item $all -Recurse\n" },
        marks: "Remove-Item $all",
      },
    ],
  },
});
