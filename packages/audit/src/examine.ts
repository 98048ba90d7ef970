import {
  addToGroup,
  ancestorsOf,
  decisionOf,
  plural,
  run,
  shownFileOf,
  skillPathOf,
  type AuditedPlugin,
  type Finding,
  type ResolvedConfig,
  type RunOptions,
  type RunResult,
  type SkillResult,
  type SkillSource,
} from "@skillcheck/core";
import { partsOf } from "./beside/parts.js";
import { scanPart, type ScannedPart } from "./beside/scan-part.js";
import { skippedFrom, withPart } from "./beside/with-part.js";
import { configForAudit } from "./config.js";
import { withDecisionAtLeast } from "./decision.js";
import { AUDIT_RULES, notAudited } from "./outside-skills.js";
import { LEADS_OUT, type OpenedTarget } from "./target.js";

export interface Examined {
  readonly target: OpenedTarget;
  readonly result: RunResult;
  readonly scanned: readonly ScannedPart[];
  readonly sourceOf: (skill: SkillResult) => SkillSource | undefined;
}

/** Runs the packs on a target's skills, scans what is installed with them, and names the rest. */
export function examine(target: OpenedTarget, config: ResolvedConfig, options: RunOptions): Examined {
  const { discovery } = target;
  const result = run(discovery, configForAudit(config), options);
  const sources = new Map(discovery.sources.map((it) => [shownFileOf(it), it]));
  const sourceOf = ({ file }: SkillResult): SkillSource | undefined => sources.get(file);
  const folderOf = (skill: SkillResult): string => sourceOf(skill)?.folder ?? target.folder;

  const parts = partsOf(target);
  const scanOnly = configForAudit(config, (pack) => pack === "security");
  const scan = (source: SkillSource): SkillResult[] => [
    ...run({ sources: [source] }, scanOnly, { ...options, onProgress: undefined }).skills,
  ];
  const scanned = parts.map((part) => scanPart(target, part, scan));

  // A link out of the target brings nothing with it, but a folder that cannot be listed may hold anything.
  const unread = discovery.unread?.filter(({ cause }) => cause !== LEADS_OUT).length ?? 0;
  const reason = `${plural(unread, "folder")} beside the skills could not be searched.`;
  const skills = withNested(result.skills, folderOf).map((skill) => {
    const source = sourceOf(skill);
    const whole = scanned
      .filter(({ part }) => !source || part.skills.includes(skillPathOf(source)))
      .reduce((merged, part) => withPart(merged, folderOf(skill), part), skill);
    return unread > 0 && whole.security
      ? withDecisionAtLeast({ ...whole, security: { ...whole.security, complete: false } }, "review", reason)
      : whole;
  });

  const rest = notAudited(target, parts);
  const plugins = scanned.filter(({ part }) => part.skills.length === 0).flatMap((part) => pluginOf(target, part));
  const findings = [...result.findings, ...withoutRepeats(scanned.flatMap((part) => part.findings)), ...rest];
  const rules = rest.length > 0 ? { ...result.rules, ...AUDIT_RULES } : result.rules;
  return {
    target,
    scanned,
    sourceOf,
    result: { ...result, skills, findings, rules, ...(plugins.length > 0 && { plugins }) },
  };
}

function pluginOf({ tree }: OpenedTarget, { part, security, capabilities }: ScannedPart): AuditedPlugin[] {
  if (!security) return [];
  const coverage = { ...security.coverage, skipped: skippedFrom(part.root, security) };
  const status = security.decision === "block" ? "fail" : "pass";
  return [{ path: tree.display(part.root), status, security: { ...security, coverage }, capabilities }];
}

export function identityOf({ rule, file, line, column, message }: Finding): string {
  return [rule, file, line, column, message].join();
}

/** Several parts may hold the same file. */
function withoutRepeats(findings: readonly Finding[]): Finding[] {
  return [...new Map(findings.map((finding) => [identityOf(finding), finding])).values()];
}

/** Whoever installs a skill gets the skills inside it too, so their decisions hold for it. */
function withNested(skills: readonly SkillResult[], folderOf: (skill: SkillResult) => string): SkillResult[] {
  const below = new Map<string, SkillResult[]>();
  for (const skill of skills.filter(({ security }) => security?.decision !== "allow")) {
    for (const folder of ancestorsOf(folderOf(skill)).slice(1)) addToGroup(below, folder, skill);
  }
  return skills.map((skill) => {
    const nested = skill.kind === "skill" ? (below.get(folderOf(skill)) ?? []) : [];
    const decision = decisionOf(nested);
    return withDecisionAtLeast(skill, decision, `The decision on a skill inside it is ${decision}.`);
  });
}
