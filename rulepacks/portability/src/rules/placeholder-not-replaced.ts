import { defineRule, listed, quote } from "@skillcheck/core";
import { HOSTS } from "../hosts/index.js";
import { requiredHosts } from "../setting.js";

const PATH_BELOW_PLACEHOLDER = /\$\{CLAUDE_(?:SKILL_DIR|PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA)\}(?="?\/)/;
const OFFERS_ANOTHER_WAY =
  /\b(?:other|another) (?:host|agent|client|harness)|\boutside (?:of )?Claude Code|\b(?:not|isn't) (?:set|replaced|expanded|substituted)|\bunset\b/i;
const TEACHES_PLUGINS = /\b(?:plugin|hooks|mcp)\.json\b|\bplugin commands?\b/i;
/** The installer only copies a skill, and leaves the reading to a host. */
const UNAFFECTED = new Set(["claude-code", "skills-cli"]);

export const placeholderNotReplaced = defineRule({
  name: "placeholder-not-replaced",
  severity: "warning",
  summary: "A skill for a required host does not find its files through Claude Code's placeholders.",
  why: "Only Claude Code documents these placeholders in a skill's text. Elsewhere they reach the model as they stand, and a shell expands them to nothing.",
  help: "Give the path relative to the skill's folder, or say what to use on other hosts.",
  source: "The hosts' documentation of skills",
  messages: {
    literal: ({ written, hosts }: { written: string; hosts: readonly string[] }) =>
      `${quote(written)} is a placeholder of Claude Code, not of ${listed(hosts)}.`,
  },
  check({ skill, setting, report }) {
    const hosts = HOSTS.filter(({ id }) => setting(requiredHosts).includes(id) && !UNAFFECTED.has(id));
    const first = hosts.length > 0 ? skill.body.passage.find(PATH_BELOW_PLACEHOLDER) : undefined;
    const { text } = skill.body;
    if (!first || OFFERS_ANOTHER_WAY.test(text) || hosts.every(({ name }) => text.includes(name))) return;
    if (first.text.includes("PLUGIN") && TEACHES_PLUGINS.test(text)) return;
    report("literal", first, { written: first.text, hosts: hosts.map(({ name }) => name) });
  },
  examples: {
    valid: [
      { title: "No other host is required", more: "Read ${CLAUDE_SKILL_DIR}/ports.csv." },
      {
        title: "A way for that host",
        more: "Read ${CLAUDE_SKILL_DIR}/ports.csv, or in Codex, ports.csv.",
        settings: { hosts: ["codex"] },
      },
      {
        title: "Advice on writing plugins",
        more: "In hooks.json, write ${CLAUDE_PLUGIN_ROOT}/stop.sh.",
        settings: { hosts: ["codex"] },
      },
      {
        title: "A way for other hosts",
        more: "Read ${CLAUDE_SKILL_DIR}/ports.csv. On other hosts, it lies beside this file.",
        settings: { hosts: ["codex"] },
      },
    ],
    invalid: [
      {
        title: "Codex is required",
        more: "Read ${CLAUDE_SKILL_DIR}/ports.csv and ${CLAUDE_SKILL_DIR}/depths.csv.",
        settings: { hosts: ["codex"] },
        marks: "${CLAUDE_SKILL_DIR}",
        says: "Codex",
      },
    ],
  },
});
