import type { ResolvedConfig } from "../config/resolve-config.js";
import type { Discovery } from "../discovery/discover.js";
import type { PluginSource } from "../discovery/plugin-folders.js";
import { mainPathOf, shownFileOf, SKILL_FILE, type SkillSource } from "../discovery/skill-source.js";
import { checkSkill } from "../engine/check-skill.js";
import { addToGroup } from "../lists.js";
import { maskFor } from "../rules/masking.js";
import type { Finding, RunResult, SkillResult } from "../engine/result.js";
import { run, type RunOptions } from "../engine/run.js";
import { overlayTree } from "../files/overlay-tree.js";
import { Skill } from "../model/skill.js";
import { settlePlugins } from "./plugin-fixes.js";
import { settle, type DroppedFix, type Settled, type Texts } from "./settle.js";
import { storedFilesOf, type StoredFile } from "./stored-files.js";

const MAX_SWEEPS = 5;

export interface FixOptions extends RunOptions {
  /** Also takes the fixes that could change what the author meant. */
  readonly unsafe?: boolean;
  /** Whether a skill's files can be changed at all. By default every skill's can. A plugin counts as a skill in its folder. */
  readonly isFixable?: (source: SkillSource) => boolean;
  /** Whether to fix a finding. By default every one that has a fix is. */
  readonly isWanted?: ((finding: Finding) => boolean) | undefined;
  /** Stops the work between two passes. */
  readonly signal?: AbortSignal;
}

export interface FixedFile {
  /** Its path in the skill's tree. */
  readonly path: string;
  /** What reports call it. */
  readonly file: string;
  /** The text as it is stored, BOM and line ends included. Secrets are not masked. */
  readonly before: string;
  readonly after: string;
  readonly fixed: readonly Finding[];
  /** Both texts with their secrets masked, for showing. */
  readonly masked: () => { readonly before: string; readonly after: string };
}

export interface FixPlan {
  /** The result of checking the skills before any fix. */
  readonly result: RunResult;
  readonly files: readonly FixedFile[];
  readonly dropped: readonly DroppedFix[];
}

interface FixableSkill {
  readonly source: SkillSource;
  readonly storedFile: (file: string) => StoredFile;
  state: Settled;
}

const byMainFile = ({ skills }: RunResult): Map<string, SkillResult> =>
  new Map(skills.map((skill) => [skill.file, skill]));

/** Computes each file's text after all fixes, checking the skills again after each step. It writes no file. */
export async function planFixes(discovery: Discovery, config: ResolvedConfig, options: FixOptions): Promise<FixPlan> {
  const { unsafe = false, isFixable = () => true, isWanted = () => true, signal, parser, ignoreSuppressions } = options;
  const isTaken = (finding: Finding): boolean =>
    finding.fix !== undefined && (unsafe || finding.fix.safety === "safe") && isWanted(finding);
  const result = run(discovery, config, options);
  const results = byMainFile(result);
  const skills = discovery.sources.filter(isFixable).flatMap((source): FixableSkill[] => {
    const own = results.get(shownFileOf(source));
    if (!own) return [];
    return [
      { source, storedFile: storedFilesOf(source), state: { texts: new Map(), result: own, fixed: [], dropped: [] } },
    ];
  });

  /**
   * Checks the trial texts in one run. The other skills are included as neighbours, since collection rules need them.
   */
  function check(trials: ReadonlyMap<FixableSkill, Texts>): Map<string, SkillResult> {
    const tried = new Set([...trials.keys()].map(({ source }) => source));
    const standing = new Map(skills.map((skill) => [skill.source, sourceWith(skill, skill.state.texts)]));
    const neighbours = [...discovery.sources, ...(discovery.neighbours ?? [])]
      .filter((source) => !tried.has(source))
      .map((source) => standing.get(source) ?? source);
    const sources = [...trials].map(([skill, texts]) => sourceWith(skill, texts));
    return byMainFile(run({ sources, neighbours }, config, { parser, ignoreSuppressions }));
  }

  async function settleAll(open: readonly FixableSkill[]): Promise<void> {
    const settlings = new Map(open.map((skill) => [skill, settle(skill.state, skill.storedFile, isTaken)]));
    let checked = new Map<string, SkillResult>();
    while (settlings.size > 0) {
      const trials = new Map<FixableSkill, Texts>();
      for (const [skill, settling] of settlings) {
        const step = settling.next(checked.get(shownFileOf(skill.source)) ?? skill.state.result);
        if (step.done) {
          skill.state = step.value;
          settlings.delete(skill);
        } else trials.set(skill, step.value);
      }
      if (signal) await new Promise((resolve) => void setTimeout(resolve));
      signal?.throwIfAborted();
      if (trials.size > 0) checked = check(trials);
    }
  }

  // A rejected fix may become harmless once other fixes are applied, so rejected ones are tried again. Otherwise a
  // second `--fix` would find more to do.
  const countFixed = (): number => skills.reduce((sum, { state }) => sum + state.fixed.length, 0);
  for (let sweep = 0, open = skills; sweep < MAX_SWEEPS && open.length > 0; sweep++) {
    const before = countFixed();
    await settleAll(open);
    open = countFixed() > before ? skills.filter(({ state }) => state.dropped.length > 0) : [];
  }

  const { files, disputed } = agreedFiles(skills, discovery, (skill) => filesOf(skill, config, options));
  const dropped = [...skills.flatMap(({ state }) => state.dropped), ...disputed];

  const plugins = result.findings.some(isTaken) ? (discovery.plugins ?? []).filter((it) => isFixable(asSkill(it))) : [];
  for (const tree of new Set(plugins.map((plugin) => plugin.tree))) {
    const own = plugins.filter((plugin) => plugin.tree === tree);
    const settled = settlePlugins(tree, own, { config, parser, isTaken });
    dropped.push(...settled.state.dropped);
    for (const change of changesOf(settled, config, () => [])) {
      const isShared = files.some(({ path }) => tree.realPath(path) === tree.realPath(change.path));
      if (isShared)
        dropped.push(...change.fixed.map((finding) => ({ finding, reason: "other fixes change the file" })));
      else files.push(change);
    }
  }
  return { result, files, dropped };
}

function asSkill({ tree, folder }: PluginSource): SkillSource {
  return { tree, folder, layout: "folder", fileName: SKILL_FILE, scope: "project" };
}

function sourceWith({ source, storedFile }: FixableSkill, texts: Texts): SkillSource {
  if (texts.size === 0) return source;
  const byPath = [...texts].flatMap(([file, text]) => {
    const stored = storedFile(file);
    return "path" in stored ? [[stored.path, text] as const] : [];
  });
  return { ...source, tree: overlayTree(source.tree, new Map(byPath)) };
}

function filesOf(skill: FixableSkill, config: ResolvedConfig, { parser }: RunOptions): FixedFile[] {
  return changesOf(skill, config, () =>
    [skill.source, sourceWith(skill, skill.state.texts)].flatMap(
      (version) => checkSkill(new Skill(version, parser), config, {}).secrets,
    ),
  );
}

function changesOf(
  { storedFile, state }: Omit<FixableSkill, "source">,
  config: ResolvedConfig,
  secrets: () => readonly string[],
): FixedFile[] {
  return [...state.texts].flatMap(([file, after]) => {
    const stored = storedFile(file);
    if ("refusal" in stored) return [];
    const before = stored.text;
    const masked: FixedFile["masked"] = () => {
      // Masked together, so that a secret recognised in only one version is masked in both. Masking keeps the length.
      const both = maskFor(config.knownPacks, secrets())(`${before}\n${after}`);
      return { before: both.slice(0, before.length), after: both.slice(before.length + 1) };
    };
    return [
      { path: stored.path, file, before, after, fixed: state.fixed.filter((each) => each.file === file), masked },
    ];
  });
}

/** Through links, several skills can share a main file. It is changed only if all of them arrive at the same text. */
function agreedFiles(
  skills: readonly FixableSkill[],
  { sources, neighbours = [] }: Discovery,
  filesChangedBy: (skill: FixableSkill) => FixedFile[],
): { files: FixedFile[]; disputed: DroppedFix[] } {
  const changes = new Map(skills.map((skill) => [skill.source, filesChangedBy(skill)]));
  const changesByFile = new Map<string, (FixedFile | undefined)[]>();
  for (const source of [...sources, ...neighbours]) {
    const own = changes.get(source) ?? [];
    for (const path of new Set([mainPathOf(source), ...own.map((file) => file.path)])) {
      const real = source.tree.display(source.tree.realPath(path) ?? path);
      const change = own.find((file) => file.path === path);
      addToGroup(changesByFile, real, change);
    }
  }

  const files: FixedFile[] = [];
  const disputed: DroppedFix[] = [];
  for (const all of changesByFile.values()) {
    const [first] = all;
    const fixed = all.flatMap((change) => change?.fixed ?? []);
    if (first && all.every((change) => change?.after === first.after)) files.push({ ...first, fixed });
    else for (const finding of fixed) disputed.push({ finding, reason: "another skill shares the file" });
  }
  return { files, disputed };
}
