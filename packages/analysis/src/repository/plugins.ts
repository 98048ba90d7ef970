import { cachedView, isWithin, joinPath, LIMITS, perFolder, type Skill } from "@skillcheck/core";
import { foldersAbove, textAt } from "./lookups.js";

const LOCAL_SOURCE = /"source"\s*:\s*"(\.[^"]*)"/g;

/** The folders that a marketplace offers as plugins. They need no manifest of their own. */
export const pluginsOfferedIn = perFolder((tree, folder) =>
  Array.from(
    textAt(tree, joinPath(folder, ".claude-plugin/marketplace.json"), LIMITS.fileBytes).matchAll(LOCAL_SOURCE),
    ([, path = ""]) => joinPath(folder, path),
  ),
);

/** The roots of the plugins that hold the skill, by a manifest or by a marketplace's word. */
export const pluginFoldersOf = cachedView((skill: Skill): readonly string[] => {
  const { tree, folder } = skill.source;
  const offered = foldersAbove(skill).flatMap((each) =>
    pluginsOfferedIn(tree, each).filter((plugin) => isWithin(plugin, folder)),
  );
  return skill.pluginFolder === undefined ? offered : [...offered, skill.pluginFolder];
});
