import { marketplacesAround, pluginsAround, singleHostFoldersOf, type Skill } from "@skillcheck/core";

/** The folders of hosts that have no profile, and the copies that a build makes for another host's plugin. */
const OTHER_HOSTS_FOLDER =
  /\/\.(?:agent|augment|cline|codebuddy|factory|kilocode|qwen|windsurf|kiro|trae|qoder|roo|(?:codex|cursor|opencode)-plugin)\/(?:[\w-]+\/)?skills\/(?!.*\.\w+\/(?:skills|commands)\b)/;

const isClaudeCodes = (location: string): boolean => location.startsWith(".claude-plugin/");

/** Whether a plugin has manifests for other hosts alone, and its repository's marketplace for Claude Code leaves it out. */
function isInOtherHostsPlugin({ tree, folder }: Skill["source"]): boolean {
  const [plugin] = pluginsAround(tree, folder);
  if (!plugin || [...plugin.manifests.keys()].some(isClaudeCodes)) return false;
  if (plugin.listings.some(({ marketplace }) => isClaudeCodes(marketplace.location))) return false;
  return marketplacesAround(tree, plugin.folder).some(
    (it) => it.folder !== plugin.folder && isClaudeCodes(it.location),
  );
}

/** Whether it is a prompt file of Copilot's, or every path to it lies in a folder that Claude Code never reads. */
export function isForOtherHost({ source }: Skill): boolean {
  const { folder, aliases = [] } = source;
  return (
    (source.fileName.endsWith(".prompt.md") && !folder.includes("/.claude/")) ||
    singleHostFoldersOf(source) !== undefined ||
    [folder, ...aliases].every((path) => OTHER_HOSTS_FOLDER.test(path)) ||
    (aliases.length === 0 && isInOtherHostsPlugin(source))
  );
}
