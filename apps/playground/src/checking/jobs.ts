import {
  contentSource,
  discover,
  overlayTree,
  planFixes,
  quote,
  remarkParser,
  resolveConfig,
  run,
  SkillcheckError,
  type Discovery,
  type FileTree,
  type MarkdownParser,
} from "@skillcheck/core";
import { catalog } from "@skillcheck/recommended/catalog";
import { treeOf, type Source } from "../files/source.js";
import type { Job, Outcome } from "./messages.js";
import { vetted } from "./vetting.js";

/** The config is made here from the chosen packs. One that came with the files is a file like any other. */
export async function perform({ task, source, edits, packs }: Job, onProgress: () => void): Promise<Outcome> {
  if (packs.length === 0) throw new SkillcheckError("No pack is chosen. Choose at least one.");
  const config = resolveConfig({ packs, score: true }, { catalog });
  const tree = overlayTree(treeOf(source), edits);
  const discovery = skillsIn(source, tree);
  const options = { parser: remarkParser, onProgress };
  if (task === "check")
    return { type: "checked", report: vetted(run(discovery, config, options), source, tree, options) };

  // The trials of fixes report no progress of their own, and in a large collection they outlast the time limit.
  const parser: MarkdownParser = (text) => {
    onProgress();
    return remarkParser(text);
  };
  const { files } = await planFixes(discovery, config, { ...options, parser });
  return {
    type: "fixed",
    texts: new Map(files.map(({ file, after }) => [file, after])),
    count: files.reduce((sum, { fixed }) => sum + fixed.length, 0),
  };
}

function skillsIn(source: Source, tree: FileTree): Discovery {
  if (source.kind === "text") return { sources: [{ ...contentSource(""), tree }] };
  const discovery = discover(tree);
  if (discovery.sources.length > 0) return discovery;
  const [refused] = tree.refused ?? [];
  const cause = refused
    ? `Its entry ${quote(refused.name)} was refused: ${refused.reason}.`
    : "A skill is a folder with a SKILL.md.";
  throw new SkillcheckError(`No skills found in ${source.name}. ${cause}`);
}
