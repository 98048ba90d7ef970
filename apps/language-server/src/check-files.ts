import {
  mainPathOf,
  remarkParser,
  RULE_CRASHED,
  run,
  Skill,
  type Finding,
  type MarkdownParser,
  type PluginSource,
  type ResolvedConfig,
  type RunResult,
  type SkillSource,
} from "@skillcheck/core";
import { fastParser } from "@skillcheck/node";
import { editorTree } from "./editor-tree.js";
import type { OpenFile } from "./open-files.js";
import type { Project } from "./project.js";
import { pluginsHolding, siblingsOf, skillHolding } from "./skills.js";

/** An open file of a skill or a plugin, and all that is known of it. */
export interface CheckedFile extends OpenFile {
  /** Undefined for a plugin's file that is no skill's, such as a manifest. */
  readonly skill: Skill | undefined;
  /** The plugin or marketplace that the file is a part of, if any. */
  readonly plugins: readonly PluginSource[];
  readonly isMain: boolean;
  readonly config: ResolvedConfig;
  readonly parser: MarkdownParser;
  readonly rules: RunResult["rules"];
  /** The findings in this file. */
  readonly findings: readonly Finding[];
}

interface CheckOptions {
  /** Every open file, for its unsaved text. */
  readonly open: readonly OpenFile[];
  readonly withSiblings: boolean;
}

let chosenParser: MarkdownParser | undefined;

/** Checks the skills that some files of one project belong to, in one run. A file of no skill or plugin is left out. */
export function checkFiles(files: readonly OpenFile[], project: Project, options: CheckOptions): CheckedFile[] {
  const { config } = project;
  const parser = (chosenParser ??= fastParser() ?? remarkParser);
  const tree = editorTree(project.cwd, options.open);
  const owned = files.flatMap((file): [OpenFile, SkillSource][] => {
    const source = skillHolding(file.path, tree, project);
    return source ? [[file, source]] : [];
  });
  // Links may lead to one skill by two paths, which must not be reported as duplicates.
  const sources = [...new Map(owned.map(([, source]) => [mainPathOf(source), source])).values()];
  const realOf = (source: SkillSource): string => tree.realPath(mainPathOf(source)) ?? mainPathOf(source);
  const distinct = [...new Map(sources.map((source) => [realOf(source), source])).values()];
  const groups = [distinct, ...sources.filter((source) => !distinct.includes(source)).map((source) => [source])];

  const results = groups.map((group) => {
    const neighbours = options.withSiblings ? siblingsOf(group, tree, project) : [];
    return project.withoutBaselined(run({ sources: group, neighbours }, config, { parser }));
  });
  if (options.withSiblings) {
    const crash = results.flatMap(({ findings }) => findings).find(({ rule }) => rule === RULE_CRASHED);
    project.tell("collections", crash?.message);
  }
  const found = results.flatMap(({ skills }) => skills).flatMap(({ findings }) => findings);
  return files.flatMap((file) => {
    const source = owned.find(([each]) => each === file)?.[1];
    const plugins = pluginsHolding(file.path, tree, project);
    if (!source && plugins.length === 0) return [];
    const ofPlugins =
      plugins.length > 0 ? project.withoutBaselined(run({ sources: [], plugins }, config, { parser })).findings : [];
    const shown = tree.display(file.path);
    return {
      ...file,
      skill: source && new Skill(source, parser),
      plugins,
      isMain: source !== undefined && file.path === mainPathOf(source),
      config,
      parser,
      rules: results[0]?.rules ?? {},
      findings: [...found, ...ofPlugins].filter((finding) => finding.file === shown),
    };
  });
}
