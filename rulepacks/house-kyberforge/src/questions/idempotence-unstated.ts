import type { ScriptLanguage } from "@skillcheck/analysis";
import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { programsOf } from "../scripts/programs.js";

const CHANGES_STATE: Readonly<Record<ScriptLanguage, RegExp>> = {
  python:
    /\.(?:write_text|write_bytes|mkdir|makedirs|rename|unlink|save|post|put|patch|commit)\(|\bshutil\.(?:copy|move|rmtree)|\bopen\(.{1,120}["'][wax]b?\+?["']/,
  shell:
    /\b(?:mkdir|cp|mv|rm|ln|tee|sed -i|git (?:commit|push|init|clone)|install|create|apply)\s|\s>>? ?(?!\/dev\/)["$\w]|-X ?(?:POST|PUT|PATCH)/,
  javascript: /\b(?:writeFile|appendFile|mkdir|copyFile|rename|rm|unlink)(?:Sync)?\(|["'](?:POST|PUT|PATCH)["']/,
  powershell: /\b(?:(?:New|Copy|Move|Remove)-Item|(?:Set|Add)-Content|Out-File|Export-Csv|(?:New|Set)-Az\w+)\b/i,
};
const STATED =
  /idempoten|\bre-?run|\b(?:run|call)(?:ning|ing|s)? (?:\w{1,12} )?(?:again|twice|repeatedly|multiple times)\b/i;

export const idempotenceUnstated = defineQuestion({
  name: "idempotence-unstated",
  severity: "suggestion",
  ...houseStyle("scripts"),
  summary: "A script that changes something says whether it is safe to run again.",
  question:
    "For each of these scripts, can a reader tell from its help or its opening comment whether a second run is safe?",
  why: "Agents retry. One that cannot tell whether a second run does harm either risks it or stops to ask.",
  help: 'Say so in the help text: "Safe to run again", or what a second run would repeat.',
  needs: "text",
  passages({ skill }) {
    const statements = skill.body.passage.findAll(STATED).map(({ before, after }) => before + after);
    return programsOf(skill)
      .map(({ entry }) => entry)
      .filter(({ language, scan }) => CHANGES_STATE[language].test(scan.withoutComments.text))
      .filter(({ file }) => !STATED.test(file.text) && !statements.some((text) => text.includes(file.name)))
      .map(({ file }) => file.passage.trim());
  },
  examples: {
    valid: [
      { title: "A script that only reads", files: { "scripts/tides.py": "print(open(path).read())\n" } },
      { title: "The script says so", files: { "scripts/setup.sh": "# Safe to run again.\nmkdir -p charts\n" } },
      {
        title: "SKILL.md says so",
        more: "Run `scripts/setup.sh`; it is idempotent.",
        files: { "scripts/setup.sh": "mkdir -p charts\n" },
      },
    ],
    invalid: [
      { title: "Nothing is said", files: { "scripts/setup.sh": "mkdir -p charts\n" }, marks: "mkdir -p charts" },
    ],
  },
});
