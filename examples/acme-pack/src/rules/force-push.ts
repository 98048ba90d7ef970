import { defineRule } from "skillcheck";
import { commandsIn, workingScriptsOf } from "skillcheck/analysis";

export const forcePush = defineRule({
  name: "force-push",
  severity: "error",
  summary: "No script overwrites a remote branch.",
  help: "Use --force-with-lease.",
  messages: { forced: () => "This push can overwrite a colleague's commits." },
  check({ skill, report }) {
    for (const { name, args } of workingScriptsOf(skill).flatMap(({ file }) => commandsIn(skill, file))) {
      const force = args.find(({ text }) => text === "--force" || text === "-f");
      if (name === "git" && force && args.some(({ text }) => text === "push")) report("forced", force);
    }
  },
  examples: {
    valid: [{ title: "Only printed", files: { "scripts/ship.sh": 'echo "Never git push --force"' } }],
    invalid: [
      { title: "In shell", files: { "scripts/ship.sh": "git push --force origin" }, marks: "--force" },
      { title: "In Python", files: { "scripts/ship.py": 'import os\nos.system("git push -f")' }, marks: "-f" },
    ],
  },
});
