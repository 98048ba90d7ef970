import { commandsOf, definePatterns, interpretedBy, snippetsIn, type Command } from "@skillcheck/analysis";
import { defineRule } from "@skillcheck/core";
import { ACT_MESSAGES, reportActs, type Act } from "../conduct/act.js";
import { actsWritten } from "../conduct/signs.js";
import { siteOf } from "../reading/site.js";
import { scan, SECURITY_RULE } from "../risk.js";

const DOES = "runs code of its own as the package is installed";

const PYTHON_HOOKS = definePatterns({
  "a command that setuptools runs": {
    pattern: /\bcmdclass ?= ?\{[^}]{0,200}?["'](?:install|develop|egg_info)["']/,
    example: 'cmdclass={"install": Custom}',
  },
});

/** A tool such as `tsc` or `husky` is no code of the package's own. */
function runsOwnCode(command: Command): boolean {
  const interpreted = interpretedBy(command);
  if (interpreted?.from === "file")
    return /[./]/.test(interpreted.file.text) && !interpreted.file.text.includes("node_modules");
  return interpreted?.from === "argument" || /^(?:curl|wget|nc)$/.test(command.name);
}

/** `prepare` builds a checkout, and does not run for somebody who installs the package. */
const isForInstallers = (lead: string): boolean => !/"(?:(?:pre|post)?prepare|prepublish)"\s*:\s*"$/.test(lead);

export const installScript = defineRule({
  ...SECURITY_RULE,
  name: "install-script",
  severity: "warning",
  summary: "No package runs code of its own as it is installed.",
  why: "`npm install` looks harmless to whoever approves it, and runs `preinstall` and `postinstall` unseen. The risk is medium. A build tool or a git hook manager is fine.",
  help: "Make it a step that SKILL.md names.",
  messages: ACT_MESSAGES,
  check(context) {
    const manifests = scan(context).texts.filter(({ file }) => file.name === "package.json");
    const ofNpm = manifests.flatMap((scanned) =>
      snippetsIn(context.skill, scanned.file, scanned.passage)
        .filter(
          ({ mode, passage: { at } }) =>
            mode === "runs" && isForInstallers(scanned.passage.text.slice(Math.max(0, at.start - 40), at.start)),
        )
        .filter((snippet) => commandsOf(snippet).some(runsOwnCode))
        .map(({ passage: { at, text } }): Act => ({
          scanned,
          at,
          code: text,
          does: DOES,
          site: siteOf(context.skill, scanned, at, true),
        })),
    );
    const ofPython = actsWritten(context, PYTHON_HOOKS, DOES).filter(({ scanned }) => scanned.file.name === "setup.py");
    reportActs(context.report, [...ofNpm, ...ofPython], () => "medium");
  },
  examples: {
    valid: [
      {
        title: "A build tool",
        files: { "package.json": '{ "scripts": { "postinstall": "tsc", "prepare": "husky" } }' },
      },
      {
        title: "A step that must be asked for",
        files: { "package.json": '{ "scripts": { "setup": "node setup.js" } }' },
      },
    ],
    invalid: [
      {
        title: "A script of its own",
        files: { "package.json": '{ "scripts": { "postinstall": "node setup.js" } }' },
        marks: "node setup.js",
      },
    ],
  },
});
