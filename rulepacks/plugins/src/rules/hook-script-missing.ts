import { definePluginRule, nameOf, quote } from "@skillcheck/core";
import { pluginRunning } from "../example-repository.js";
import { hookScriptsOf } from "../parts/hooks.js";

const STOP = "${CLAUDE_PLUGIN_ROOT}/hooks/stop.sh";

export const hookScriptMissing = definePluginRule({
  name: "hook-script-missing",
  severity: "error",
  summary: "Every script that a hook starts is in the plugin.",
  why: "The hook fails each time that its event comes. Only the plugin's own folder is installed.",
  help: "Add the script to the plugin, or correct the path.",
  source: "Claude Code's plugin reference",
  messages: {
    missing: ({ path }: { path: string }) => `The plugin has no ${quote(path)}, so this hook fails on every host.`,
    outside: ({ path }: { path: string }) =>
      `${quote(path)} is outside the plugin and is not installed with it, so this hook fails on every host.`,
    wrongCase: ({ stored }: { stored: string }) => ({
      message: `The script is spelt ${quote(stored)}, so on Linux this hook fails on every host.`,
      help: "Spell the path as the file is spelt.",
    }),
  },
  checkPlugin({ plugin, report }) {
    for (const { word, pathInPlugin: path, others } of hookScriptsOf(plugin)) {
      if (path === undefined || /^(?:node_modules|\.?venv)\//.test(path)) continue;
      const isTestedFirst = others.some(
        ({ at, written }) => at.start < word.at.start && written.text.includes(nameOf(path)),
      );
      const { status, isInsideSkill, path: stored } = plugin.resolve(path);
      if (isTestedFirst) continue;
      if (!isInsideSkill) report("outside", word.passage, { path });
      else if (status === "missing") report("missing", word.passage, { path });
      else if (status === "wrong-case") report("wrongCase", word.passage, { stored });
    }
  },
  examples: {
    valid: [
      { title: "A script that is there", repository: pluginRunning(`sh "${STOP}"`, { "hooks/stop.sh": "true\n" }) },
      { title: "A script that is tested for first", repository: pluginRunning(`test -f ${STOP} && sh ${STOP}`) },
    ],
    invalid: [
      { title: "No such script", repository: pluginRunning(`sh ${STOP}`), marks: STOP },
      {
        title: "Another case",
        repository: pluginRunning(STOP, { "hooks/Stop.sh": "true\n" }),
        marks: STOP,
        says: "Stop.sh",
      },
      {
        title: "A script beside the plugin",
        path: "sea/skills/tide-table/SKILL.md",
        repository: {
          "sea/.claude-plugin/plugin.json":
            '{ "name": "sea", "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "$CLAUDE_PLUGIN_ROOT/../stop.sh" }] }] } }',
          "stop.sh": "true\n",
        },
        marks: "$CLAUDE_PLUGIN_ROOT/../stop.sh",
      },
    ],
  },
});
