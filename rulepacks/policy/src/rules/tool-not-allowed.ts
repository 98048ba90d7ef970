import { defineRule, fitsWildcard, listed, quote, toolEntriesOf } from "@skillcheck/core";
import { policySetting, SOURCE } from "../policy.js";

const allowing = { policy: { tools: { allow: ["Read", "Bash(git *)", "mcp__tides__*"] } } };
const denying = { policy: { tools: { deny: ["WebFetch", "Bash(git push *)"] } } };

export const toolNotAllowed = defineRule({
  name: "tool-not-allowed",
  severity: "error",
  summary:
    "`allowed-tools` pre-approves only what `policy.tools.allow` covers, and nothing that `policy.tools.deny` names.",
  why: "A pre-approved tool runs without the user being asked. A bare tool covers every use of it, so `Bash` falls under a denied `Bash(rm *)`, and outside an allowed `Bash(git *)`.",
  source: SOURCE,
  appliesTo: ["skill", "command"],
  messages: {
    denied: ({ entry, denied }: { entry: string; denied: string }) => ({
      message:
        entry === denied
          ? `The policy denies ${quote(entry)}.`
          : `${quote(entry)} pre-approves what the policy denies as ${quote(denied)}.`,
      help: "Remove it from allowed-tools, or narrow it.",
    }),
    unlisted: ({ entry, allow }: { entry: string; allow: readonly string[] }) => ({
      message: `The policy does not allow ${quote(entry)} to be pre-approved.`,
      help: `It allows ${listed(allow) || "no tool"}.`,
    }),
  },
  check({ skill, setting, report }) {
    const { allow, deny = [] } = setting(policySetting).tools ?? {};
    for (const { passage } of toolEntriesOf(skill.field("allowed-tools"))) {
      const entry = passage.text;
      const denied = deny.find((rule) => covers(rule, entry) || covers(entry, rule));
      if (denied !== undefined) report("denied", passage, { entry, denied });
      else if (allow && !allow.some((rule) => covers(rule, entry))) report("unlisted", passage, { entry, allow });
    }
  },
  examples: {
    valid: [
      { title: "No policy", fields: "allowed-tools: Bash" },
      {
        title: "Within what is allowed",
        settings: allowing,
        fields: "allowed-tools: Read(docs/**) Bash(git log:*) Bash(git) mcp__tides__today",
      },
      { title: "Beside what is denied", settings: denying, fields: "allowed-tools: Bash(git status)" },
    ],
    invalid: [
      { title: "Wider than what is allowed", settings: allowing, fields: "allowed-tools: [Read, Bash]", marks: "Bash" },
      {
        title: "One use of a denied tool",
        settings: denying,
        fields: "allowed-tools: WebFetch(domain:tides.invalid)",
        marks: "WebFetch(domain:tides.invalid)",
      },
      {
        title: "Wide enough to hold what is denied",
        settings: denying,
        fields: "allowed-tools: Bash(git:*)",
        marks: "Bash(git:*)",
        says: "git push",
      },
    ],
  },
});

/** Whether `outer` pre-approves everything that `inner` does. */
function covers(outer: string, inner: string): boolean {
  const [wide, narrow] = [partsOf(outer), partsOf(inner)];
  const isTool =
    fitsWildcard(narrow.tool, wide.tool) || (wide.tool.startsWith("mcp__") && narrow.tool.startsWith(`${wide.tool}__`));
  // "git *" also covers "git" alone.
  return isTool && (fitsWildcard(narrow.use, wide.use) || fitsWildcard(`${narrow.use} `, wide.use));
}

function partsOf(entry: string): { tool: string; use: string } {
  const [, tool = entry, use = "*"] = /^([^(]*)\((.*)\)$/s.exec(entry) ?? [];
  return { tool, use: use.replace(/:\*$/, " *") };
}
