import {
  ancestorsOf,
  joinPath,
  plural,
  run,
  SkillcheckError,
  summarize,
  type ResolvedConfig,
  type RunOptions,
  type RunResult,
  type SkillResult,
} from "@skillcheck/core";
import { restOf, withRest } from "./archive-rest.js";
import { defaultConfig, narrowed } from "./config.js";
import { decisionOf, raised, verdictOn } from "./decision.js";
import { AUDIT_RULES, notAudited, pathsBeside } from "./outside-skills.js";
import { openTarget, type AuditTarget, type OpenedTarget } from "./target.js";
import { updateOf } from "./update.js";

export interface AuditOptions extends Omit<RunOptions, "ignoreSuppressions"> {
  /** By default `auditPacks` with their default settings. Further active packs run too. Its `ignore` has no effect. */
  readonly config?: ResolvedConfig;
  /** An earlier version. A capability that it lacks makes the decision at least review. */
  readonly against?: AuditTarget | undefined;
}

/** Vets every skill in a target. Each result has `audit`, `security` and `capabilities`. */
export function audit(target: AuditTarget, options: AuditOptions): RunResult {
  const { config = defaultConfig(), against, ...given } = options;
  const runOptions = { ...given, ignoreSuppressions: true };
  const packs = config.packs.map(({ name }) => name);
  if (!packs.includes("security")) throw new SkillcheckError("An audit needs the security pack.");
  const [opened, old] = [openTarget(target), against && openTarget(against)];

  const result = examine(opened, config, runOptions);
  const earlier = old && examine(old, config, runOptions, () => false).skills;
  const skills = result.skills.map((skill): SkillResult => {
    const update = earlier && updateOf(skill, result.skills, earlier);
    const added = update?.added.length ?? 0;
    const reason = `The update adds ${plural(added, "capability", "capabilities")}.`;
    const judged = raised(skill, added > 0 ? "review" : "allow", reason);
    return { ...judged, audit: verdictOn(judged, update) };
  });
  return { ...result, packs, skills, summary: summarize(result) };
}

/** Runs the packs on a target's skills, and accounts for all else that it holds. */
function examine(
  target: OpenedTarget,
  config: ResolvedConfig,
  options: RunOptions,
  isWanted: (pack: string) => boolean = () => true,
): RunResult {
  const { tree, discovery, kind } = target;
  const result = run(discovery, narrowed(config, isWanted), options);
  const folders = new Map(
    discovery.sources.map(({ folder, fileName }) => [tree.display(joinPath(folder, fileName)), folder]),
  );
  const folderOf = ({ file }: SkillResult): string => folders.get(file) ?? target.folder;

  const unread = discovery.unread?.length ?? 0;
  const reason = `${plural(unread, "folder")} beside the skills could not be searched.`;
  const skills = withNested(result.skills, folderOf).map((skill) =>
    unread > 0 && skill.security
      ? raised({ ...skill, security: { ...skill.security, complete: false } }, "review", reason)
      : skill,
  );

  const beside = pathsBeside(target);
  if (beside.length === 0) return { ...result, skills };
  if (kind === "folder") {
    const findings = [...result.findings, notAudited(target, beside)];
    return { ...result, skills, findings, rules: { ...result.rules, ...AUDIT_RULES } };
  }
  const scanOnly = narrowed(config, (pack) => pack === "security" && isWanted(pack));
  const [rest] = run({ sources: [restOf(target)] }, scanOnly, { ...options, onProgress: undefined }).skills;
  return {
    ...result,
    findings: [...result.findings, ...(rest?.findings ?? [])],
    skills: skills.map((skill) => (rest ? withRest(skill, folderOf(skill), rest) : skill)),
  };
}

/** Whoever installs a skill gets the skills inside it too, so their decisions hold for it. */
function withNested(skills: readonly SkillResult[], folderOf: (skill: SkillResult) => string): SkillResult[] {
  const below = new Map<string, SkillResult[]>();
  for (const skill of skills.filter(({ security }) => security?.decision !== "allow")) {
    for (const folder of ancestorsOf(folderOf(skill)).slice(1)) {
      if (!below.get(folder)?.push(skill)) below.set(folder, [skill]);
    }
  }
  return skills.map((skill) => {
    const nested = skill.kind === "skill" ? (below.get(folderOf(skill)) ?? []) : [];
    const decision = decisionOf(nested);
    return raised(skill, decision, `The decision on a skill inside it is ${decision}.`);
  });
}
