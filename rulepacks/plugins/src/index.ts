import { definePack } from "@skillcheck/core";
import { finish } from "./finish.js";
import { agentFrontmatterInvalid } from "./rules/agent-frontmatter-invalid.js";
import { hookPathRelative } from "./rules/hook-path-relative.js";
import { hookScriptMissing } from "./rules/hook-script-missing.js";
import { hookScriptNotExecutable } from "./rules/hook-script-not-executable.js";
import { hooksInvalid } from "./rules/hooks-invalid.js";

export { INSTALL_HOSTS } from "./hosts/index.js";
// Brings `install` into the published declarations.
export type {} from "./finish.js";

export const plugins = definePack({
  name: "plugins",
  summary: "Will it install? Plugins and marketplaces are held against what each host takes.",
  threadSafe: true,
  finish,
  rules: [agentFrontmatterInvalid, hookPathRelative, hookScriptMissing, hookScriptNotExecutable, hooksInvalid],
});
