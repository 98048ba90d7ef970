import {
  contentSource,
  discover,
  overlayTree,
  planFixes,
  remarkParser,
  resolveConfig,
  run,
  SkillcheckError,
  whyNoSkills,
  type Discovery,
  type FileTree,
  type RunOptions,
  type RunResult,
} from "@skillcheck/core";
import { catalog } from "@skillcheck/recommended/catalog";
import { treeOf, type Source } from "../files/source.js";
import { worstFirst } from "../ranking.js";
import type { Job, Outcome, Report } from "./messages.js";
import { rulePagesFor } from "./rule-pages.js";
import { filesNamedBy, withAudit } from "./vetting.js";

/** The config is made here from the chosen packs. One that came with the files is a file like any other. */
export async function perform({ task, source, edits, packs }: Job, onProgress: () => void): Promise<Outcome> {
  if (packs.length === 0) throw new SkillcheckError("No pack is chosen. Choose at least one.");
  const config = resolveConfig({ packs, score: true }, { catalog });
  const tree = overlayTree(treeOf(source), edits);
  const discovery = skillsIn(source, tree);
  const options = reportingTo(onProgress);
  if (task === "check") {
    const result = withAudit(run(discovery, config, options), { source, tree, discovery }, options);
    return { type: "checked", report: reportOn(result, discovery) };
  }

  const { files, dropped } = await planFixes(discovery, config, options);
  return {
    type: "fixed",
    texts: new Map(files.map(({ file, after }) => [file, after])),
    fixed: files.flatMap(({ fixed }) => fixed),
    dropped,
  };
}

/**
 * The engine reports each finished skill. What follows the last (the trials of fixes, or the scan of each plugin) can
 * outlast the time limit too, so there each text that is parsed counts as progress.
 */
function reportingTo(onProgress: () => void): RunOptions {
  let isPastSkills = false;
  return {
    onProgress(done, total) {
      isPastSkills = done === total;
      onProgress();
    },
    parser(text) {
      if (isPastSkills) onProgress();
      return remarkParser(text);
    },
  };
}

function reportOn(result: RunResult, { sources }: Discovery): Report {
  const lone = sources.find(({ layout }) => layout === "content");
  const [skill] = result.skills;
  const isNameSound =
    skill?.outline?.fields.includes("name") && !skill.findings.some(({ rule }) => rule.startsWith("spec/name-"));
  return {
    result: { ...result, skills: worstFirst(result.skills) },
    rulePages: rulePagesFor(result),
    isLoneFile: lone !== undefined,
    unseenFiles: lone && !skill?.obstacle ? filesNamedBy(lone) : [],
    folderName: lone && isNameSound ? skill?.name : undefined,
  };
}

function skillsIn(source: Source, tree: FileTree): Discovery {
  if (source.kind === "text") return { sources: [{ ...contentSource(""), tree }] };
  const discovery = discover(tree);
  if (discovery.sources.length > 0 || discovery.plugins?.length) return discovery;

  throw new SkillcheckError(`No skills found in ${source.name}. ${whyNoSkills(discovery, tree.refused)}`);
}
