import type { ResolvedConfig } from "../config/resolve-config.js";
import type { ConfiguredRule } from "../config/resolve-rules.js";
import { pluginFolderAt, type PluginSource } from "../discovery/plugin-folders.js";
import type { FileTree } from "../files/file-tree.js";
import type { MarkdownParser } from "../model/markdown.js";
import { pluginFileAt, pluginFilesOf } from "../model/plugin-file.js";
import { forgetPluginsFarFrom, marketplacesAt, pluginAt } from "../model/plugin.js";
import type { Draft } from "../rules/draft.js";
import { maskFor, reportedSecrets } from "../rules/masking.js";
import type { PluginRule } from "../rules/rule.js";
import { placeOf } from "../text/passage.js";
import { crashed, unreadFile } from "./engine-findings.js";
import { draftOf, wordingOf } from "./grade.js";
import { findingOf, type Files } from "./locate.js";
import type { Finding } from "./result.js";
import { withoutRedundant } from "./supersede.js";

/** Runs the plugin rules. A fault that shows from several plugins or marketplaces is reported once. */
export function checkPlugins(
  sources: readonly PluginSource[],
  config: ResolvedConfig,
  parser: MarkdownParser,
): Finding[] {
  return [...new Set(sources.map(({ tree }) => tree))].flatMap((tree) => {
    pluginFilesOf(tree).parser = parser;
    const unread = new Map<string, Draft[]>();
    const drafts = sources
      .filter((source) => source.tree === tree)
      .flatMap((source) => {
        forgetPluginsFarFrom(tree, source.folder, () => noteUnread(tree, unread));
        return runRules(source, config);
      });
    noteUnread(tree, unread);
    const files: Files = { file: (path) => pluginFileAt(tree, path), displayPath: (path) => tree.display(path) };
    const mask = maskFor(config.knownPacks, reportedSecrets(files, drafts));
    const distinct = withoutRedundant([...drafts, ...[...unread.values()].flat()], config.rulesFor());
    return distinct.map((draft) => findingOf(files, draft, mask));
  });
}

function runRules(source: PluginSource, config: ResolvedConfig): Draft[] {
  const drafts: Draft[] = [];
  for (const configured of config.rulesFor(source.folder).values()) {
    if (configured.rule.kind !== "plugin") continue;
    try {
      runRule(configured, configured.rule, source, config, drafts);
    } catch (error) {
      if (configured.level !== "off")
        drafts.push(crashed(configured, { file: source.folder, start: 0, end: 0 }, error));
    }
  }
  return drafts;
}

function runRule(
  { id, options }: ConfiguredRule,
  rule: PluginRule,
  { tree, folder, ignores }: PluginSource,
  { knownFields, setting, rulesFor }: ResolvedConfig,
  drafts: Draft[],
): void {
  const report: Parameters<NonNullable<PluginRule["checkPlugin"]>>[0]["report"] = (messageId, where, ...rest) => {
    const reported = { messageId, at: placeOf(where), data: rest[0], extras: rest[1] };
    // An override may name the file alone, so whether the rule is on is known only here.
    const here = rulesFor(reported.at.file).get(id);
    if (!here || here.level === "off" || ignores?.(reported.at.file, false)) return;
    drafts.push(draftOf(here, reported, wordingOf(rule, reported)));
  };
  const context = { options, knownFields, setting, report };
  if (pluginFolderAt(tree, folder).isPlugin) rule.checkPlugin?.({ ...context, plugin: pluginAt(tree, folder) });
  for (const marketplace of marketplacesAt(tree, folder)) rule.checkMarketplace?.({ ...context, marketplace });
}

/** Notes, by path, the opened files that could not be read. */
function noteUnread(tree: FileTree, unread: Map<string, Draft[]>): void {
  for (const [path, file] of pluginFilesOf(tree).opened) {
    const drafts = unreadFile(file);
    if (drafts.length > 0) unread.set(path, drafts);
  }
}
