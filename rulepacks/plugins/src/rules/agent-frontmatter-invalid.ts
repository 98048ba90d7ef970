import {
  definePluginRule,
  doubleQuote,
  groupBy,
  nameOf,
  parentOf,
  quote,
  SKILL_FILE,
  type Fix,
  type PluginFile,
  type YamlProblem,
} from "@skillcheck/core";
import { pluginWith } from "../example-repository.js";
import { agentsOf } from "../parts/agents.js";
import { isForClaudeCode } from "../parts/declarations.js";
import { MEASURED } from "../sources.js";

const LOST = "Claude Code lists the agent without its description, tools and model.";
const agent = (text: string): ReturnType<typeof pluginWith> => pluginWith({}, { "agents/pilot.md": text });
const described = (description: string): string => `---\nname: pilot\ndescription: ${description}\n---\nSteer.\n`;

export const agentFrontmatterInvalid = definePluginRule({
  name: "agent-frontmatter-invalid",
  severity: "error",
  summary: "A plugin's agent has frontmatter that can be read, with a description.",
  why: "Claude picks an agent by its description. Without its fields the agent is not picked, and its limit on tools is gone. A folder of notes below agents/ makes one finding. A description in the form in which Claude Code itself writes agents, on one line with <example> blocks, is only a suggestion.",
  help: "Start the file with ---, a name and a description, and another ---.",
  source: MEASURED,
  fixes: ["safe"],
  messages: {
    unread: ({ fault }: { fault: string }) => `The frontmatter ${fault}. ${LOST}`,
    invalid: ({ key }: { key: string }) => ({
      message: `The frontmatter is not valid YAML${key && ` in ${quote(key)}`}. ${LOST}`,
      help: "Quote a value that holds a colon. Start a value of several lines with |, and indent its lines.",
    }),
    repaired: ({ key, isOwnForm }: { key: string; isOwnForm: boolean }) => ({
      message: `The value of ${quote(key)} is not valid YAML without quotes. Claude Code repairs it, and a strict reader refuses the agent.`,
      help: "Put the whole value in double quotes.",
      severity: isOwnForm ? ("suggestion" as const) : ("warning" as const),
    }),
    noFrontmatter: () => ({
      message: "This file has no frontmatter, so Claude Code lists it as an agent with no description.",
      help: "Give it a name and a description. If it is no agent, move it out of agents/.",
      severity: "warning",
    }),
    notes: ({ count }: { count: number }) => ({
      message: `${count} files in this folder have no frontmatter, so Claude Code lists each as an agent with no description.`,
      help: "If they are no agents, move the folder out of agents/.",
      severity: "warning",
    }),
    noDescription: () => ({
      message: "This agent has no description as text, so Claude Code cannot tell when to use it.",
      help: "Add a description that says what it does and when.",
      severity: "warning",
    }),
  },
  checkPlugin({ plugin, report }) {
    const bare: PluginFile[] = [];
    for (const file of isForClaudeCode(plugin) ? agentsOf(plugin) : []) {
      const { status, at, fields, problems } = file.frontmatter;
      const faults = problems.filter(({ cause }) => cause !== "repeated-key");
      const fatal = faults.find((problem) => !isRepaired(problem));
      // A skill at a plugin's root may keep the briefs of its subagents in agents/.
      if (status === "missing" && !plugin.file(SKILL_FILE)) bare.push(file);
      else if (status === "unclosed") report("unread", at, { fault: "is never closed" });
      else if (status === "not-first") report("unread", at, { fault: "does not start on the first line" });
      else if (fatal) report("invalid", fatal.at, { key: fatal.key }, { fix: quoting(fatal) });
      else if (status === "read") {
        for (const problem of faults) {
          const isOwnForm = problem.unquoted?.text.includes("<example>") ?? false;
          report("repaired", problem.at, { key: problem.key, isOwnForm }, { fix: quoting(problem) });
        }
        if (!fields.some(({ key, passage }) => key === "description" && passage?.text)) report("noDescription", at);
      }
    }
    for (const [folder, files] of groupBy(bare, ({ at }) => parentOf(at.file))) {
      const [first, second] = files;
      if (first && second && nameOf(folder) !== "agents") report("notes", first.at, { count: files.length });
      else for (const { at } of files) report("noFrontmatter", at);
    }
  },
  examples: {
    valid: [
      { title: "An agent", repository: agent(described("Steers a boat.")) },
      { title: "Notes for people", repository: pluginWith({}, { "agents/README.md": "# Agents\n" }) },
    ],
    invalid: [
      {
        title: "A colon",
        repository: agent(described("Steers. Use when: asked.")),
        marks: ":",
        severity: "warning",
        fixed: { repository: agent(described('"Steers. Use when: asked."')) },
      },
      {
        title: "As Claude Code writes it",
        repository: agent(described("Steers. <example>user: Go</example>")),
        marks: ":",
        severity: "suggestion",
        fixed: { repository: agent(described('"Steers. <example>user: Go</example>"')) },
      },
      {
        title: "An example that is not indented",
        repository: agent(described("Steers.\n\n<example>\nuser: Go\n</example>")),
        marks: "<example>",
      },
      { title: "No closing line", repository: agent("---\nname: pilot\nSteer.\n"), marks: "---" },
      { title: "No frontmatter", repository: agent("Steer.\n"), marks: "", severity: "warning" },
      {
        title: "A folder of notes",
        repository: pluginWith({}, { "agents/shared/knots.md": "# Knots\n", "agents/shared/lights.md": "# Lights\n" }),
        marks: "",
        says: "2 files",
        severity: "warning",
      },
      {
        title: "No description",
        repository: agent("---\nname: pilot\n---\nSteer.\n"),
        marks: "---",
        severity: "warning",
      },
    ],
  },
});

/** Claude Code tries again with quotes around each value of one line. */
function isRepaired({ cause, unquoted }: YamlProblem): boolean {
  return (cause === "colon-in-value" || cause === "special-start") && !unquoted?.text.includes("\n");
}

function quoting({ unquoted }: YamlProblem): Fix | undefined {
  return unquoted && { safety: "safe", title: "Put the value in double quotes", edits: doubleQuote(unquoted) };
}
