import { definePack } from "@skillcheck/core";
import { agentFrontmatterInvalid } from "./rules/agent-frontmatter-invalid.js";
import { hookPathRelative } from "./rules/hook-path-relative.js";
import { hookScriptMissing } from "./rules/hook-script-missing.js";
import { hookScriptNotExecutable } from "./rules/hook-script-not-executable.js";
import { hooksInvalid } from "./rules/hooks-invalid.js";

export const plugins = definePack({
  name: "plugins",
  summary: "Will it install? Plugins and marketplaces are held against what each host takes.",
  threadSafe: true,
  rules: [agentFrontmatterInvalid, hookPathRelative, hookScriptMissing, hookScriptNotExecutable, hooksInvalid],
});
