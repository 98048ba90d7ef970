import { definePack } from "@skillcheck/core";
import { finish } from "./finish.js";
import { agentFrontmatterInvalid } from "./rules/agent-frontmatter-invalid.js";
import { byteOrderMark } from "./rules/byte-order-mark.js";
import { fieldMissing } from "./rules/field-missing.js";
import { fieldType } from "./rules/field-type.js";
import { fileMisplaced } from "./rules/file-misplaced.js";
import { hookPathRelative } from "./rules/hook-path-relative.js";
import { hookScriptMissing } from "./rules/hook-script-missing.js";
import { hookScriptNotExecutable } from "./rules/hook-script-not-executable.js";
import { hooksInvalid } from "./rules/hooks-invalid.js";
import { installRefused } from "./rules/install-refused.js";
import { jsonInvalid } from "./rules/json-invalid.js";
import { nameMismatch } from "./rules/name-mismatch.js";
import { notInstalled } from "./rules/not-installed.js";
import { pathInvalid } from "./rules/path-invalid.js";
import { pathMissing } from "./rules/path-missing.js";
import { pluginUnlisted } from "./rules/plugin-unlisted.js";
import { skillUnreached } from "./rules/skill-unreached.js";
import { sourceInvalid } from "./rules/source-invalid.js";
import { sourceMissing } from "./rules/source-missing.js";
import { versionMismatch } from "./rules/version-mismatch.js";

export { INSTALL_HOSTS } from "./hosts/index.js";
export { contentsOfInstalled, type InstalledContents } from "./hosts/installed.js";
// Brings `install` into the published declarations.
export type {} from "./finish.js";

export const plugins = definePack({
  name: "plugins",
  summary: "Will it install? Plugins and marketplaces are held against what each host takes.",
  threadSafe: true,
  finish,
  rules: [
    agentFrontmatterInvalid,
    byteOrderMark,
    fieldMissing,
    fieldType,
    fileMisplaced,
    hookPathRelative,
    hookScriptMissing,
    hookScriptNotExecutable,
    hooksInvalid,
    installRefused,
    jsonInvalid,
    nameMismatch,
    pathInvalid,
    pathMissing,
    sourceInvalid,
    sourceMissing,
    versionMismatch,
    skillUnreached,
    pluginUnlisted,
    notInstalled,
  ],
});
