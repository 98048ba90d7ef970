import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { copilotCli } from "./copilot-cli.js";
import type { InstallHost } from "./host.js";

/** The hosts that install plugins. */
export const INSTALL_HOSTS: readonly InstallHost[] = [claudeCode, codex, copilotCli];
