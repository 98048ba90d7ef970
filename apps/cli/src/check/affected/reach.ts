import {
  ancestorsOf,
  entriesOf,
  escapeRegExp,
  isWithin,
  joinPath,
  nameOf,
  parentOf,
  peek,
  Skill,
  skillFileIn,
  type FileTree,
  type MarkdownParser,
  type PluginSource,
  type SkillSource,
} from "@skillcheck/core";
import { folderGovernedBy, withRealFolders, type Change } from "@skillcheck/node";

/**
 * A cheap test of whether a change may affect a skill or a plugin, so that the rest need not be checked. In doubt it
 * says yes.
 */
export interface Reach {
  readonly hasSkill: (source: SkillSource) => boolean;
  readonly hasPlugin: (source: PluginSource) => boolean;
}

export const EVERYTHING: Reach = { hasSkill: () => true, hasPlugin: () => true };

const NAME_FIELD = /^name: *["']?([^\s"']+)/m;
const MODULE_END = /\.(?:py|[cm]?[jt]s)$/;

/**
 * The built-in rules look outside a skill in three ways: at what its text names, through its links, and at the
 * manifests, hooks and other settings of the folders around it.
 */
export function reachOf(changes: readonly Change[], now: FileTree, earlier: FileTree, parser: MarkdownParser): Reach {
  const paths = changes.map(({ path }) => path);
  const governed = [...new Set(paths.filter((path) => !path.endsWith(".md")).map(folderGovernedBy))];
  const aroundChanges = new Set(paths.flatMap((path) => ancestorsOf(path)));
  const names = new Set(changes.flatMap((change) => namesOf(change, now, earlier)).filter(Boolean));
  const spellings = [...names].flatMap((name) => [name, encodeURIComponent(name), name.normalize("NFD")]);
  const mention = new RegExp([...new Set(spellings)].map(escapeRegExp).join("|") || "(?!)", "i");

  function isNear(folder: string): boolean {
    const real = withRealFolders(folder);
    return aroundChanges.has(real) || governed.some((around) => isWithin(around, real));
  }

  return {
    hasPlugin: ({ folder }) => isNear(folder),
    hasSkill(source) {
      if (isNear(source.folder)) return true;
      const skill = new Skill(source, parser);
      return (
        skill.files.some(({ content }) => !content.isBinary && mention.test(content.passage.text)) ||
        skill.main.readError !== undefined ||
        skill.skipped.some(({ reason }) => reason.startsWith("link-")) ||
        [skill.main.path, ...skill.folders].some((path) => now.linkTarget?.(joinPath(source.folder, path)))
      );
    },
  };
}

/** The names by which a skill could refer to what changed. */
function namesOf({ path }: Change, now: FileTree, earlier: FileTree): string[] {
  const [folder, name] = [parentOf(path), nameOf(path)];
  const isMain = [now, earlier].some((tree) => skillFileIn(tree, folder) === name);
  const comeOrGone = ancestorsOf(folder).filter((each) => [now, earlier].some((tree) => isEmpty(tree, each)));
  return [
    isMain ? nameOf(folder) : name.replace(MODULE_END, ""),
    ...comeOrGone.map(nameOf),
    // A skill, a command or an agent is called by its file's name, or by the name that it gives itself.
    ...(name.endsWith(".md") && /\/(?:agents|commands)\//.test(path) ? [name.slice(0, -".md".length)] : []),
    ...(isMain || path.includes("/agents/") ? [now, earlier].map((tree) => declaredName(tree, path)) : []),
  ];
}

function isEmpty(tree: FileTree, folder: string): boolean {
  return entriesOf(tree, folder).length === 0;
}

function declaredName(tree: FileTree, file: string): string {
  return NAME_FIELD.exec(peek(tree, file, 4096))?.[1] ?? "";
}
