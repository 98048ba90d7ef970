import { defineRule, groupBy, nearMiss, quote, toolEntriesOf } from "@skillcheck/core";
import { isLikelyLoaded } from "../audience.js";
import { PERMISSIONS_DOCS } from "../sources.js";
import { TOOLS } from "../tools.js";

/** As Gemini CLI and many other hosts name their tools. */
const isSnakeCase = (tool: string): boolean => /^(?!mcp_)[a-z]+(?:_[a-z]+)+$/.test(tool);

/** OpenCode and Pi write their tools in lower case. Claude Code has no namesake of these. */
const OF_OTHER_HOSTS: ReadonlySet<string> = new Set(["list", "patch", "question", "subagent"]);

export const toolUnknown = defineRule({
  name: "tool-unknown",
  severity: "warning",
  summary: "No entry of allowed-tools or disallowed-tools is a slip for one of Claude Code's tools.",
  why: "Names are matched exactly, so the entry allows or forbids nothing. A name that is no near miss may be a new tool, and is left alone, as is a list in another host's spelling. One name in that spelling, such as web_fetch, is a suggestion, and so is any in a skill that belongs to another agent's project, or that its README offers for another host alone.",
  source: PERMISSIONS_DOCS,
  appliesTo: ["skill", "command"],
  messages: {
    misspelt: ({ tool, meant, isMild }: { tool: string; meant: string; isMild: boolean }) => ({
      message: `Claude Code has no tool ${quote(tool)}.`,
      help: `Did you mean ${meant}?`,
      severity: isMild ? ("suggestion" as const) : undefined,
    }),
  },
  check({ skill, report }) {
    const entries = ["allowed-tools", "disallowed-tools"].flatMap((key) => toolEntriesOf(skill.field(key)));
    const named = new Set(entries.map(({ tool }) => tool));
    const isForAnotherHost =
      [...named].every((tool) => /^[a-z]/.test(tool)) &&
      [...named].some((tool) => isSnakeCase(tool) || OF_OTHER_HOSTS.has(tool));
    if (isForAnotherHost) return;
    for (const { tool, passage } of [...groupBy(entries, ({ tool }) => tool).values()].map(([first]) => first)) {
      const meant = TOOLS.includes(tool) || !/^[\w-]+$/.test(tool) ? undefined : nearMiss(tool, TOOLS);
      if (!meant) continue;
      // If the correct spelling is listed too, the lower-case name is meant for another host. Agent is Task's new name.
      const isListedToo = named.has(meant) || (meant === "Task" && named.has("Agent"));
      if (isListedToo && tool === tool.toLowerCase()) continue;
      report("misspelt", passage, { tool, meant, isMild: isSnakeCase(tool) || !isLikelyLoaded(skill) });
    }
  },
  examples: {
    valid: [
      { title: "Known tools", fields: "allowed-tools: Read Task Bash(git log *) mcp__tides__read" },
      { title: "A tool that may be new", fields: "allowed-tools: Sextant" },
      { title: "Another host's tools", fields: "allowed-tools: read_file web_fetch" },
      { title: "OpenCode's tools", fields: "allowed-tools: bash read question" },
      { title: "OpenCode's task beside Agent", fields: "allowed-tools: Agent task" },
      { title: "Spellings for two hosts", fields: "allowed-tools: WebFetch web_fetch" },
    ],
    invalid: [
      { title: "A slip", fields: "allowed-tools: Read, Gerp", marks: "Gerp", says: "Grep" },
      {
        title: "A name that another host may need",
        fields: "allowed-tools: Read web_fetch",
        marks: "web_fetch",
        severity: "suggestion",
      },
      { title: "One slip, twice", fields: "allowed-tools: bash(ls *) bash(cat *)", marks: "bash(ls *)" },
      { title: "The wrong case", fields: "disallowed-tools: [bash(rm *)]", marks: "bash(rm *)", says: "Bash" },
      {
        title: "In a skill that its own application loads",
        path: "skills/tide-table/SKILL.md",
        fields: "allowed-tools: bash",
        marks: "bash",
        repository: { "README.md": "", "src/skill-loader.ts": 'read("SKILL.md");' },
        severity: "suggestion",
      },
    ],
  },
});
