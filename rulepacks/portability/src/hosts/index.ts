import type { HostInfo } from "../verdict.js";

/** Every host that skillcheck knows, in the order in which reports show them. */
export const HOSTS: readonly HostInfo[] = [
  { id: "claude-code", name: "Claude Code", version: "2.1.358" },
  { id: "codex", name: "Codex", version: "0.177.3" },
  { id: "gemini-cli", name: "Gemini CLI", version: "0.72.0" },
  { id: "copilot-cli", name: "Copilot CLI", version: "1.0.102" },
  { id: "opencode", name: "OpenCode", version: "1.19.5" },
  { id: "skills-cli", name: "skills installer", version: "1.5.18" },
  { id: "claude-upload", name: "Claude upload" },
  { id: "cursor", name: "Cursor" },
];
