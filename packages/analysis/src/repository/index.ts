export { perFolder } from "@skillcheck/core";
export { exists, existsFrom, foldersAbove, foldersUpToRoot, holds, isSkillFolder, textAt } from "./lookups.js";
export { pluginFoldersOf, pluginsOfferedIn } from "./plugins.js";
export { installerIn } from "./installers.js";
export { isKeptForOwnUse, isOffered, isProjectRoot, isUsedInPlace, projectOf } from "./project.js";
export { isInPersonalWorkspace } from "./workspace.js";
export { isInstalledWhole, isSharedAmongSkills } from "./whole-install.js";
