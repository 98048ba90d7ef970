import { singleHostFoldersOf, type Skill } from "@skillcheck/core";

/** The folders of hosts that have no profile, and the copies that a build makes for another host's plugin. */
const OTHER_HOSTS_FOLDER =
  /\/\.(?:windsurf|kiro|trae|qoder|roo|(?:codex|cursor|opencode)-plugin)\/(?:[\w-]+\/)?skills\/(?!.*\.\w+\/(?:skills|commands)\b)/;

/** Whether every path to the skill lies in a folder that Claude Code never reads. */
export function isForOtherHost({ source }: Skill): boolean {
  const { folder, aliases = [] } = source;
  return (
    singleHostFoldersOf(source) !== undefined || [folder, ...aliases].every((path) => OTHER_HOSTS_FOLDER.test(path))
  );
}
