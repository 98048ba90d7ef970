import { roleOfPath } from "@skillcheck/analysis";
import {
  ancestorsOf,
  entriesOf,
  isWithin,
  joinPath,
  nameOf,
  parentOf,
  relativePath,
  skillPathOf,
} from "@skillcheck/core";
import { skillPathsOf, type OpenedTarget } from "../target.js";
import { filesBelow, find, isCode, isMarkdown, stringsIn, textOf, valuesAt } from "./files.js";
import {
  filesNamedBy,
  filesOf,
  filesReachedFrom,
  pluginScriptsIn,
  surroundingsOf,
  type Surroundings,
} from "./named-files.js";
import { usedPartOf } from "./package-scripts.js";
import { brings, foldersAboveSkills, pluginsIn, type Plugin } from "./plugins.js";

export interface PartFile {
  readonly path: string;
  /** A command or an agent, which has frontmatter and load-time commands of its own. */
  readonly isPrompt?: boolean;
  /** The usual name of a file of its kind, by which the scan knows how to read it. */
  readonly readAs?: string;
  /** What is scanned, where only some of the file is in use. */
  readonly text?: string;
}

/** Files outside the skills that are installed or run with some of them. */
export interface Part {
  readonly kind: "plugin" | "installer" | "shared";
  readonly root: string;
  readonly files: readonly PartFile[];
  /** The paths of the skills that it counts for. */
  readonly skills: readonly string[];
}

const CONFIGS = [
  "hooks/hooks.json",
  "hooks.json",
  ".mcp.json",
  "mcp.json",
  ".lsp.json",
  "settings.json",
  "settings.local.json",
];
const PROMPT_FOLDERS = ["commands", "agents", "output-styles"];
const CODE_FOLDERS = ["hooks", "bin", "workflows", ".opencode/plugin", ".opencode/plugins", ".pi/extensions"];
/** The keys under which a manifest gives the paths of configs, with the usual name of each. */
const CONFIG_KEYS = { hooks: "hooks.json", monitors: "hooks.json", mcpServers: ".mcp.json", lspServers: ".lsp.json" };
const PROMPT_KEYS = ["commands", "agents", "outputStyles", "rules", "contextFileName"];
const INSTALLER = /^(?:(?:pre|post)?install(?:er)?|setup|bootstrap)(?:[-_.][\w.-]+)?$/i;

/** What a target would install or run besides its skills. */
export function partsOf(target: OpenedTarget): Part[] {
  if (target.kind === "command") return [];
  const skills = skillPathsOf(target);
  if (skills.has(target.folder)) return [];
  const plugins = pluginsIn(target);
  const declared = new Set(plugins.filter(({ declarations }) => declarations.length > 0).map(({ folder }) => folder));
  const known = new Map<string, Surroundings>();
  function around(root: string): Surroundings {
    const isForeign = (path: string): boolean => skills.has(path) || (path !== root && declared.has(path));
    const surroundings = known.get(root) ?? surroundingsOf(target, root, isForeign);
    known.set(root, surroundings);
    return surroundings;
  }
  const skillAround = (path: string): string | undefined => ancestorsOf(path).find((above) => skills.has(above));
  /** A skill's own scan reads its files, but may take a script that only a plugin runs for a test or an example. */
  function isWanted(path: string): boolean {
    const skill = skillAround(path);
    return skill === undefined || (isCode(path) && roleOfPath(relativePath(skill, path)) !== "script");
  }
  const part = (kind: Part["kind"], root: string, seeds: readonly PartFile[], counted: readonly string[]): Part => ({
    kind,
    root,
    files: withNamedFiles(around(root), seeds, isWanted, kind !== "shared"),
    skills: counted,
  });

  const ofPlugins = plugins.flatMap((plugin) => {
    const brought = target.discovery.sources
      .filter((source) =>
        [skillPathOf(source), ...(source.aliases ?? [])].some((path) => brings(plugin, path, plugins)),
      )
      .map(skillPathOf);
    if (brought.length === 0 && !declared.has(plugin.folder)) return [];
    const surroundings = around(plugin.folder);
    const seeds = [...componentsOf(surroundings, plugin), ...installersIn(surroundings)];
    return [part("plugin", plugin.folder, seeds, brought)];
  });
  const installers = foldersAboveSkills(target).flatMap((folder) => {
    const covered = new Set(ofPlugins.find(({ root }) => root === folder)?.skills);
    const below = [...skills].filter((path) => isWithin(folder, path) && !covered.has(path));
    return below.length > 0 ? [part("installer", folder, installersIn(around(folder)), below)] : [];
  });
  const shared = [...skills].map((skill) => {
    const root = ancestorsOf(skill).find((above) => declared.has(above)) ?? target.folder;
    const own = filesBelow(target.tree, skill, (path) => skills.has(path));
    const scanned = new Set(
      ofPlugins.flatMap(({ files, skills: counted }) => (counted.includes(skill) ? files.map(({ path }) => path) : [])),
    );
    const seeds = (own.length > 0 ? own : [skill])
      .filter((file) => isMarkdown(file) || isCode(file))
      .flatMap((file) => {
        const text = textOf(target.tree, file);
        const ofPlugin = declared.has(root) && isMarkdown(file) ? pluginScriptsIn(around(root), skill, text) : [];
        return [...filesReachedFrom(around(root), file, text), ...ofPlugin];
      })
      .filter((path) => skillAround(path) === undefined && !scanned.has(path));
    return part("shared", root, seeds.map(plainFile), [skill]);
  });
  return [...ofPlugins, ...installers, ...shared].filter(({ files }) => files.length > 0);
}

const plainFile = (path: string): PartFile => ({ path });

/** A plugin's manifests, hooks, servers, commands and agents, at their usual places and where it declares them. */
function componentsOf(around: Surroundings, { folder, declarations }: Plugin): PartFile[] {
  const { target } = around;
  const at = (path: string): string[] => filesOf(around, find(target, folder, path));
  const declaredAt = (key: string): string[] =>
    declarations.flatMap(({ node }) => valuesAt(node, key).flatMap(stringsIn)).flatMap(at);
  // A host loads every document in such a folder, whatever its name suggests.
  const promptsAt = (path: string): string[] => {
    const found = find(target, folder, path);
    return found?.isFolder ? filesBelow(target.tree, found.path, around.isForeign).filter(isMarkdown) : [];
  };
  const prompts = [
    ...PROMPT_FOLDERS.flatMap(promptsAt),
    ...PROMPT_FOLDERS.flatMap(at),
    ...PROMPT_KEYS.flatMap(declaredAt),
  ];
  // Without a manifest or a hooks file, `hooks` and `bin` are as often a program's sources.
  const isLoaded = declarations.length > 0 || at("hooks/hooks.json").length > 0;
  return [
    ...declarations.flatMap(({ file: path, text }): PartFile[] =>
      text === undefined ? [{ path }] : text === "" ? [] : [{ path, text, readAs: "plugin.json" }],
    ),
    ...CONFIGS.flatMap((config) => at(config).map((path) => ({ path, readAs: nameOf(config) }))),
    ...at("monitors/monitors.json").map((path) => ({ path, readAs: "hooks.json" })),
    ...Object.entries(CONFIG_KEYS).flatMap(([key, readAs]) =>
      declaredAt(key).map((path) => (isCode(path) ? { path } : { path, readAs })),
    ),
    ...prompts.map((path) => ({ path, isPrompt: isMarkdown(path) })),
    ...(isLoaded ? CODE_FOLDERS.flatMap(at).map(plainFile) : []),
  ];
}

function installersIn({ target, root }: Surroundings): PartFile[] {
  const { tree } = target;
  const named = (folder: string, pattern: RegExp): string[] =>
    entriesOf(tree, folder)
      .filter(({ name, type }) => type !== "folder" && pattern.test(name))
      .map(({ name }) => joinPath(folder, name))
      .filter((path) => isCode(path) || /\.exe$|\/[^./]+$/.test(path));
  return [
    ...named(root, INSTALLER),
    ...named(joinPath(root, "scripts"), /^install\.\w+$/i),
    // An archive's reader has dropped the Finder's real data, so what is left here only poses as that.
    ...filesBelow(tree, joinPath(root, "__MACOSX"), () => false).filter((path) => !isFinderData(target, path)),
  ].map(plainFile);
}

/** In a folder that was unpacked from such an archive. */
function isFinderData({ tree, kind }: OpenedTarget, path: string): boolean {
  return kind === "folder" && textOf(tree, path).startsWith("\0\x05\x16\x07\0\x02\0\0");
}

/** The seeds and all that they name, however indirectly. */
function withNamedFiles(
  around: Surroundings,
  seeds: readonly PartFile[],
  isWanted: (path: string) => boolean,
  isInstalled: boolean,
): PartFile[] {
  const { target, root } = around;
  const files = new Map<string, PartFile>();
  const callers: string[] = [];
  const keyOf = ({ path, text = "" }: PartFile): string => `${path}\0${text}`;
  const pending: PartFile[] = [];
  const manifests = new Set(isInstalled ? [joinPath(root, "package.json")] : []);
  function add(file: PartFile): void {
    if (nameOf(file.path) === "package.json") manifests.add(file.path);
    else if (!files.has(keyOf(file)) && isWanted(file.path)) {
      files.set(keyOf(file), file);
      pending.push(file);
    }
  }
  const follow = (path: string, text: string): void => filesNamedBy(around, path, text).map(plainFile).forEach(add);

  seeds.forEach(add);
  do {
    for (let file = pending.pop(); file; file = pending.pop()) {
      const text = file.text ?? textOf(target.tree, file.path);
      if (!isMarkdown(file.path)) callers.push(...(file.readAs ? [text] : text.split("\n")));
      // A manifest's paths are its components, which the seeds hold. Only its commands name more.
      if (nameOf(file.path) !== "plugin.json" || /"command"/.test(text)) follow(file.path, text);
      if (isCode(file.path) && parentOf(file.path) !== root)
        manifests.add(joinPath(parentOf(file.path), "package.json"));
    }
    for (const path of [...manifests].filter(isWanted)) {
      const used = usedPartOf(textOf(target.tree, path), callers);
      if (!used) continue;
      files.set(path, { path, text: used.text });
      follow(path, used.scripts);
      filesOf(around, find(target, parentOf(path), ".npmrc"))
        .map(plainFile)
        .forEach(add);
    }
  } while (pending.length > 0);
  return [...files.values()];
}
