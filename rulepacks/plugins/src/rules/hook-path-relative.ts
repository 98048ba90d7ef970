import { definePluginRule, edit, quote } from "@skillcheck/core";
import { pluginRunning } from "../example-repository.js";
import { hookScriptsOf } from "../parts/hooks.js";

const SCRIPT = { "hooks/stop.sh": "true\n" };

export const hookPathRelative = definePluginRule({
  name: "hook-path-relative",
  severity: "error",
  summary: "A hook names the plugin's scripts through ${CLAUDE_PLUGIN_ROOT}.",
  why: "A hook runs in the user's project. A relative path works in the plugin's own repository, and nowhere else.",
  help: "Start the path with ${CLAUDE_PLUGIN_ROOT}/.",
  source: "Claude Code's plugin reference",
  fixes: ["unsafe"],
  messages: {
    relative: ({ path }: { path: string }) =>
      `Claude Code looks for ${quote(path)} in the user's project, and not in the plugin, so this hook fails.`,
  },
  checkPlugin({ plugin, report }) {
    for (const { word, others, isForClaudeCode } of hookScriptsOf(plugin)) {
      const path = word.text;
      if (!isForClaudeCode || /^[/~]|\$/.test(path) || others.some(({ name }) => name === "cd" || name === "pushd"))
        continue;
      // A path that the plugin does not have may be meant for the user's project.
      const meant = [path, `hooks/${path}`]
        .map((each) => plugin.resolve(each))
        .find(({ status }) => status === "found");
      if (!meant?.isInsideSkill) continue;
      const rooted = `\${CLAUDE_PLUGIN_ROOT}/${meant.path}`;
      const edits = word.written.text === path ? [edit.replace(word.passage, rooted)] : [];
      report("relative", word.passage, { path }, { fix: { safety: "unsafe", title: `Change it to ${rooted}`, edits } });
    }
  },
  examples: {
    valid: [
      { title: "From the plugin's root", repository: pluginRunning("${CLAUDE_PLUGIN_ROOT}/hooks/stop.sh", SCRIPT) },
      {
        title: "After a change of folder",
        repository: pluginRunning("cd $CLAUDE_PLUGIN_ROOT && sh hooks/stop.sh", SCRIPT),
      },
      { title: "A script of the user's project", repository: pluginRunning("./gradlew check") },
    ],
    invalid: [
      {
        title: "The plugin's own script",
        repository: pluginRunning("sh ./hooks/stop.sh", SCRIPT),
        marks: "./hooks/stop.sh",
        fixed: { repository: pluginRunning("sh ${CLAUDE_PLUGIN_ROOT}/hooks/stop.sh", SCRIPT) },
      },
    ],
  },
});
