import { definePluginRule, quote } from "@skillcheck/core";
import { pluginRunning } from "../example-repository.js";
import { hookScriptsOf } from "../parts/hooks.js";

const STOP = "${CLAUDE_PLUGIN_ROOT}/hooks/stop.sh";
const SCRIPT = { "hooks/stop.sh": "#!/bin/sh\ntrue\n" };

export const hookScriptNotExecutable = definePluginRule({
  name: "hook-script-not-executable",
  severity: "warning",
  summary: "A script that a hook starts by its path alone has the executable bit.",
  why: 'The shell refuses it with "Permission denied". Where modes are not recorded, as on Windows, nothing is reported.',
  help: "Run git update-index --chmod=+x on it, or put its interpreter in front.",
  source: "Claude Code's plugin reference",
  messages: {
    notExecutable: ({ path }: { path: string }) =>
      `${quote(path)} is not executable, so on macOS and Linux this hook fails on every host.`,
  },
  checkPlugin({ plugin, report }) {
    for (const { word, pathInPlugin: path, isDirect, others } of hookScriptsOf(plugin)) {
      if (path === undefined || !isDirect || others.some(({ name }) => name === "chmod")) continue;
      const script = plugin.file(path);
      if (script && plugin.tree.isExecutable?.(script.path) === false) report("notExecutable", word.passage, { path });
    }
  },
  examples: {
    valid: [
      { title: "An executable script", repository: pluginRunning(STOP, SCRIPT), executable: ["../../hooks/stop.sh"] },
      { title: "Through an interpreter", repository: pluginRunning(`sh ${STOP}`, SCRIPT), executable: [] },
    ],
    invalid: [{ title: "A plain file", repository: pluginRunning(STOP, SCRIPT), executable: [], marks: STOP }],
  },
});
