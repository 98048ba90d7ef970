// Claude Code's names were read from version 2.1.358 of @anthropic-ai/claude-code.

/** The commands and aliases that it lists in answer to the `initialize` request, with no account. */
const CLAUDE_CODE = `agents auto-mode-setup autocompact batch checkup claude-api clear code-review color compact
  config context cost dataviz debug deep-research design-sync doctor effort fast
  fewer-permission-prompts focus goal heapdump init insights list-agents loop mcp model name
  new output-style peers plugin-authoring proactive recap reload-plugins reload-skills rename
  reset review run run-skill-generator security-review settings simplify stats team-onboarding
  update-config usage verify workflow-authoring workflow-launch-exec`;
/** That answer leaves out what needs a terminal or an account. These stand as `/name` in the program's own text. */
const CLAUDE_CODE_UNLISTED = `add-dir advisor autofix-pr background branch btw bug cd checkpoint chrome cloud-plugins
  continue copy design-login desktop diff exit export extra-usage feedback fork help hooks ide
  install-github-app install-slack-app keybindings limit-reset login logout memory mobile
  passes permissions plan plugin powerup pr-comments privacy-settings release-notes
  remote-control remote-env restart resume rewind sandbox schedule send-to-project
  settings-review setup-bedrock setup-vertex ship skill-doctor skills status statusline
  steward stickers stop subtask tasks teleport terminal-setup theme tui ultrareview undo
  upgrade usage-credits use-case vim voice web-setup workflows`;
/** Found in neither place, but skills written for other versions name them. */
const CLAUDE_CODE_OTHER_VERSIONS = "allowed-tools bashes quit todos ultraplan";
const CLAUDE_CODE_AGENTS = "explore general-purpose claude-code-guide statusline-setup";
const CODEX = "approvals apps mention personality prompts ps skill-creator skill-installer";
const GEMINI_CLI = "about auth chat compress directory docs editor extensions privacy restore tools";
const COPILOT = "agent cwd delegate explain fix session share tests";

/** The commands, bundled skills and agents that come with a host, and so are in no folder. */
export function builtInNames(): string[] {
  return [
    CLAUDE_CODE,
    CLAUDE_CODE_UNLISTED,
    CLAUDE_CODE_OTHER_VERSIONS,
    CLAUDE_CODE_AGENTS,
    CODEX,
    GEMINI_CLI,
    COPILOT,
  ].flatMap((names) => names.split(/\s+/));
}
