import type { Host } from "../host.js";
import type { HostInfo } from "../verdict.js";
import { claudeCode } from "./claude-code.js";
import { claudeUpload } from "./claude-upload.js";
import { codex } from "./codex.js";
import { copilotCli } from "./copilot-cli.js";
import { cursor } from "./cursor.js";
import { geminiCli } from "./gemini-cli.js";
import { opencode } from "./opencode.js";
import { skillsCli } from "./skills-cli.js";

export const PROFILES: readonly Host[] = [
  claudeCode,
  codex,
  geminiCli,
  copilotCli,
  opencode,
  skillsCli,
  claudeUpload,
  cursor,
];

/** Every host that skillcheck knows, in the order in which reports show them. */
export const HOSTS: readonly HostInfo[] = PROFILES.map(({ id, name, version }) => ({
  id,
  name,
  ...(version && { version }),
}));
