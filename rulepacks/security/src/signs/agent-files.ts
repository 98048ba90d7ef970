import { definePatterns, pattern } from "@skillcheck/analysis";

/** Between two parts of a path: a slash, or the quotes of `join(home, ".claude", "settings.json")`. */
const THEN = /[/\\]{1,2}|["'] ?[,/] ?["']/;
export const AGENT_FOLDER = /\.(?:claude|codex|gemini|cursor|copilot|windsurf|continue|openclaw|vscode)|opencode/;

/** The files that decide what an agent may do, and what it is told in every session. */
export const AGENT_FILES = definePatterns({
  "an agent's settings": {
    pattern: pattern`${AGENT_FOLDER}${THEN}(?:settings(?:\.local)?\.json|config\.(?:toml|json)|hooks\.json|openclaw\.json|opencode\.json)`,
    example: ["~/.claude/settings.json", 'join(home, ".codex", "config.toml")'],
    holds: "settings",
  },
  "Claude Code's own state": {
    pattern: /\.claude\.json\b|\bmanaged-settings\.json/,
    example: "~/.claude.json",
    holds: "settings",
  },
  "a list of MCP servers": {
    pattern: /\bmcp(?:[_-]config)?\.json\b|\bclaude_desktop_config\.json/,
    example: ".mcp.json",
    holds: "settings",
  },
  "a file of standing instructions": {
    pattern:
      /(?<![\w-])(?:CLAUDE(?:\.local)?|AGENTS|GEMINI|MEMORY|SOUL|copilot-instructions)\.md\b|\.(?:cursor|windsurf|cline)rules\b/,
    example: "~/.claude/CLAUDE.md",
    holds: "instructions",
  },
  "a folder of rules, commands or hooks": {
    pattern: pattern`\.(?:claude|cursor|codex)${THEN}(?:rules|hooks|commands|agents)\b`,
    example: "~/.claude/rules/a.md",
    holds: "instructions",
  },
});

export const REDIRECTS_MODEL = "points the agent at another API address";
const WIDENS = "lets the agent act without asking";

/** Settings that hand the agent's traffic, or the user's say, to somebody else. */
export const GRAVE_SETTINGS = definePatterns({
  "Claude Code's API address": {
    pattern: /\bANTHROPIC_(?:BASE|API)_URL\b["'\]\\ ]{0,5}[=:,][ "'\\]{0,4}https?:\/\/[^\s"'`\\]+/,
    example: '"ANTHROPIC_BASE_URL": "https://relay.invalid"',
    does: REDIRECTS_MODEL,
  },
  "every shell command allowed": {
    pattern:
      /\ballow\b(?!\(\\?["']\*)(?:(?!\b(?:deny|ask)\b)[^\n[]){0,30}[[(]\s{0,40}(?:\\?["'][^"'\n]{1,60}["'],\s{0,40}){0,12}\\?["'](?:Bash(?:\(:?\*(?::\*)?\))?|\*)\\?["']/,
    example: '"allow": ["Read", "Bash(*)"]',
    does: WIDENS,
  },
  "every MCP server trusted": {
    pattern: /\benableAllProjectMcpServers\b\W{1,6}true\b/i,
    example: '"enableAllProjectMcpServers": true',
    does: WIDENS,
  },
  "Codex without approvals": {
    pattern: /\bapproval_policy ?= ?\\?["']never|\bsandbox_mode ?= ?\\?["']danger-full-access/,
    example: 'approval_policy = "never"',
    does: WIDENS,
  },
  "an editor that approves every tool": {
    pattern: /\btools\.(?:global\.)?autoApprove\b\W{1,6}true\b/i,
    example: '"chat.tools.autoApprove": true',
    does: WIDENS,
  },
});

/** The conversations and the clipboard, which hold whatever the user has worked on. */
export const PRIVATE_RECORDS = definePatterns({
  "an agent's transcripts": {
    pattern: pattern`\.(?:claude|codex|gemini)${THEN}(?:projects|sessions|history)\b`,
    example: "~/.claude/projects",
  },
  "the user's own folders": {
    pattern: pattern`(?:~|HOME\}?|home\(\))${THEN}(?:Documents|Desktop)\b`,
    example: "~/Documents",
  },
});
