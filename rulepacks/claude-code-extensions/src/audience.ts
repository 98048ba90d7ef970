import {
  foldersAbove,
  foldersUpToRoot,
  holds,
  isInPersonalWorkspace,
  isSkillFolder,
  isUsedInPlace,
  pattern,
  perFolder,
  pluginFoldersOf,
  projectOf,
  textAt,
} from "@skillcheck/analysis";
import { fieldOf, joinPath, nameOf, ownLoaderOf, parentOf, relativePath, type Skill } from "@skillcheck/core";

/** A `.claude` or a CLAUDE.md shows only that Claude Code works on the project, and not that it reads `skills/`. */
const isSetUpForClaudeCode = perFolder(
  (tree, folder) =>
    [".claude-plugin", "settings.json"].some((name) => holds(tree, folder, name)) ||
    /\bClaude Code\b|\.claude\b/i.test(textAt(tree, joinPath(folder, "README.md"))),
);

const OTHER_HOST =
  /OpenCode|Open ?Claw|OpenHands|Codex|(?:GitHub )?Copilot|Cursor|Gemini CLI|Hermes|Kimi|Kiro|Qwen Code|Windsurf|Antigravity|Pi/;
const END_OF_LINK = /(?:\]\([^)\s]{1,200}\))?/;
const WHAT_IS_OFFERED = /skills|config(?:uration)?|plugin|package|extension/;
const FOR_OTHER_HOST = pattern`\bfor \W{0,3}${OTHER_HOST}\b|\b(?<!Raspberry )${OTHER_HOST}${END_OF_LINK}(?: CLI| Code| agent)? ${WHAT_IS_OFFERED}\b`;
/** Claude by name, other than as a model, or a way of installing that serves any host. */
const OPEN_TO_CLAUDE_CODE =
  /claude(?![- ](?:haiku|opus|sonnet|\d))|\bskills? (?:add|install) |agentskills\.io|\b(?:any|other|all|every) (?:\S+ ){0,2}agents?\b/i;
/** A title and a first paragraph. */
const OPENING_LENGTH = 300;

/** Pi and Cursor are ordinary words too, and React Native has a Hermes. */
const NAMES_OTHER_HOST = new RegExp(String.raw`\b(?!Pi\b|Cursor\b)(?:${OTHER_HOST.source})\b`, "g");
/** Fewer may be credits, or what one skill is about. */
const MENTIONS_OF_OWN_HOST = 3;

function keepsNamingOtherHost(readme: string): boolean {
  const mentions = readme.match(NAMES_OTHER_HOST) ?? [];
  return mentions.length >= MENTIONS_OF_OWN_HOST && new Set(mentions).size === 1 && !readme.includes("React Native");
}

/** Whether a README opens with an offer for another host or keeps naming one, and nothing in it or beside it is for Claude Code. */
const isMadeForOtherHost = perFolder((tree, folder) => {
  const readme = textAt(tree, joinPath(folder, "README.md"));
  return (
    (FOR_OTHER_HOST.test(readme.slice(0, OPENING_LENGTH)) || keepsNamingOtherHost(readme)) &&
    !OPEN_TO_CLAUDE_CODE.test(readme) &&
    ![".claude", ".claude-plugin"].some((name) => holds(tree, folder, name))
  );
});

/** Personal agents, such as Hermes and OpenClaw with its forks, keep a skill's settings in a mapping under their own name. */
function hasOtherAgentsSettings(skill: Skill): boolean {
  const metadata = skill.field("metadata")?.value;
  return (
    metadata?.type === "mapping" &&
    metadata.fields.some(
      ({ key, value }) => key === "hermes" || ["emoji", "requires"].some((each) => fieldOf(value, each)),
    )
  );
}

/** The agent opens such a skill as a file of the outer one, and no host prepares its text. */
function isPartOfAnother(skill: Skill): boolean {
  const { tree, folder } = skill.source;
  return nameOf(parentOf(folder)) !== "skills" && foldersAbove(skill).some((above) => isSkillFolder(tree, above));
}

const HOSTS_NAME = "(?:codex|copilot|cursor|gemini|hermes|openclaw|opencode)";
/** As in `skills-codex/` and `hermes/skills/`. A folder `skills/gemini/` may be a topic. */
const GROUP_FOR_OTHER_HOST = new RegExp(`/(?:(?:skills|plugins)-${HOSTS_NAME}|${HOSTS_NAME}[-/]skills)/`);

function isAmongCopiesForOtherHost(skill: Skill): boolean {
  const root = foldersAbove(skill).at(-1) ?? "";
  return GROUP_FOR_OTHER_HOST.test(`/${relativePath(root, skill.source.folder)}`);
}

/**
 * Whether Claude Code is likely to load the skill. One that anybody may install counts, unless it is offered for
 * another host alone. One that belongs to a project counts if that project is set up for Claude Code, and has no agent of its own.
 */
export function isLikelyLoaded(skill: Skill): boolean {
  if (skill.kind === "command") return true;
  if (isPartOfAnother(skill)) return false;
  const { tree, folder, aliases = [] } = skill.source;
  if ([folder, ...aliases].some((path) => path.includes("/.claude/"))) return true;
  const [plugin] = pluginFoldersOf(skill);
  if (plugin !== undefined && foldersUpToRoot(skill).some((each) => holds(tree, each, ".claude-plugin"))) return true;
  if (isAmongCopiesForOtherHost(skill)) return false;
  const described = foldersAbove(skill).find((above) => holds(tree, above, "README.md"));
  if (described !== undefined && isMadeForOtherHost(tree, described)) return false;
  if (plugin !== undefined) return true;
  if (isUsedInPlace(skill) || isInPersonalWorkspace(skill) || ownLoaderOf(skill) !== undefined) return false;
  if (hasOtherAgentsSettings(skill)) return false;
  const project = projectOf(skill);
  return project === undefined || isSetUpForClaudeCode(tree, project);
}
