const CLAUDE_CODE = `add-dir advisor agents allowed-tools autofix-pr background bashes batch branch btw bug cd checkpoint
  chrome claude-api clear code-review color compact config context continue copy cost debug deep-research desktop diff
  doctor effort exit export extra-usage fast feedback fewer-permission-prompts focus fork goal heapdump help hooks ide
  init insights install-github-app install-slack-app keybindings login logout loop mcp memory mobile model new
  output-style passes permissions plan plugin powerup pr-comments privacy-settings quit recap release-notes
  reload-plugins reload-skills remote-control remote-env rename reset resume review rewind run run-skill-generator
  sandbox schedule security-review settings setup-bedrock setup-vertex simplify skills stats status statusline stickers
  tasks team-onboarding teleport terminal-setup theme todos tui ultraplan ultrareview undo update-config upgrade usage
  verify vim voice web-setup workflows`;
const CLAUDE_CODE_AGENTS = "explore general-purpose claude-code-guide statusline-setup";
const CODEX = "approvals apps mention personality prompts ps skill-creator skill-installer";
const GEMINI_CLI = "about auth chat compress directory docs editor extensions privacy restore tools";
const COPILOT = "agent cwd delegate explain fix session share tests";

/** The commands, bundled skills and agents that come with a host, and so are in no folder. */
export function builtInNames(): string[] {
  return [CLAUDE_CODE, CLAUDE_CODE_AGENTS, CODEX, GEMINI_CLI, COPILOT].flatMap((names) => names.split(/\s+/));
}
