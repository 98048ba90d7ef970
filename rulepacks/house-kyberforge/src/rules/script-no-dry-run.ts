import { defineRule, quote } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { destructionIn } from "../scripts/destruction.js";
import { programsOf } from "../scripts/programs.js";

/** A script that only previews until it is given `--apply` has a dry run too: its default. */
const DRY_RUN = /dry[-_]?run|what-?if|SupportsShouldProcess|--(?:apply|execute)\b/i;

export const scriptNoDryRun = defineRule({
  name: "script-no-dry-run",
  severity: "error",
  ...houseStyle("scripts"),
  summary: "A script that destroys something has --dry-run.",
  why: "An agent chooses the arguments itself. Without a preview, the first sign of a wrong one is that the data is gone.",
  help: "Add --dry-run, which lists what would be removed and changes nothing.",
  needs: "text",
  messages: {
    missing: ({ action }: { action: string }) => `The script deletes with ${quote(action)}, and has no --dry-run.`,
  },
  check({ skill, report }) {
    for (const { entry } of programsOf(skill)) {
      const destruction = DRY_RUN.test(entry.scan.withoutComments.text) ? undefined : destructionIn(skill, entry);
      if (destruction) report("missing", destruction, { action: destruction.text });
    }
  },
  examples: {
    valid: [
      { title: "Taking back a failed result", files: { "scripts/table.sh": 'xtide >"$table" || rm "$table"\n' } },
      { title: "Emptying its cache", files: { "scripts/chart.py": "for old in cache.iterdir():\n    old.unlink()\n" } },
      { title: "It has one", files: { "scripts/prune.sh": '[ "$2" = --dry-run ] || rm -r "$1"\n' } },
      { title: "Its own temporary files", files: { "scripts/chart.sh": 'pages=$(mktemp -d)\nrm -rf "$pages"\n' } },
      {
        title: "Its own state",
        files: {
          "scripts/serve.cjs": "const events = join(STATE_DIR, 'events');\nfs.unlinkSync(events);\nprocess.exit();\n",
        },
      },
      {
        title: "Replacing its own output",
        files: { "scripts/chart.py": "shutil.rmtree(charts)\nos.makedirs(charts)\n" },
      },
      {
        title: "Advice that is only printed",
        files: { "scripts/check.sh": 'echo "To start again: git reset --hard"\n' },
      },
    ],
    invalid: [
      {
        title: "An imported function",
        files: { "scripts/drop.py": "from os import remove as drop\ndrop(sys.argv[1])\n" },
        marks: "drop",
      },
      {
        title: "A folder that the caller names",
        files: { "scripts/prune.py": "shutil.rmtree(sys.argv[1])\n" },
        marks: "shutil.rmtree",
      },
      { title: "One file", files: { "scripts/drop.py": "log = sys.argv[1]\nos.remove(log)\n" }, marks: "os.remove" },
      {
        title: "Old files",
        files: { "scripts/prune.sh": 'for old in "$1"/*.csv; do\n  rm "$old"\ndone\n' },
        marks: "rm",
      },
      {
        title: "A command in an argument list",
        files: { "scripts/reset.py": 'subprocess.run(["git", "reset", "--hard"])\n' },
        marks: 'git", "reset", "--hard',
      },
      {
        title: "A cloud resource",
        files: { "scripts/down.sh": 'az group delete -n "$1"\n' },
        marks: "az group delete",
      },
      {
        title: "Rows of a database",
        files: { "scripts/purge.py": 'sqlite3.connect(sys.argv[1]).execute("DELETE FROM tides")\n' },
        marks: "DELETE FROM",
      },
    ],
  },
});
