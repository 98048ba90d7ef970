import { audit, decisionOf } from "@skillcheck/audit";
import {
  allFindings,
  memoryTree,
  remarkParser,
  Skill,
  type Discovery,
  type FileTree,
  type Finding,
  type RunOptions,
  type RunResult,
  type SkillResult,
  type SkillSource,
} from "@skillcheck/core";
import type { Source } from "../files/source.js";

const archiveAudits = new WeakMap<Source, RunResult>();

/** Adds what an audit says to the result of a check: decisions, statuses, capabilities and the files beside the skills. */
export function withAudit(
  result: RunResult,
  { source, tree, discovery }: { source: Source; tree: FileTree; discovery: Discovery },
  options: RunOptions,
): RunResult {
  // An audit starts from a skill. It reads a plugin's commands only as what is installed with one.
  if (!result.packs.includes("security") || discovery.sources.every(({ commandOf }) => commandOf)) return result;
  if (source.kind === "text") return withCapabilities(result, tree, options);
  const present = audit({ tree, path: "/" }, options);

  const now = byFile(present);
  const atFirst = source.kind === "archive" ? byFile(asDropped(source, options)) : now;
  const skills = result.skills.map((skill): SkillResult => {
    const [audited, dropped] = [now.get(skill.file), atFirst.get(skill.file)];
    if (!audited) return skill;
    const { security, audit: verdict } = dropped && isGraver(dropped, audited) ? dropped : audited;
    const { capabilities = [] } = audited;
    return { ...skill, capabilities, ...(security && { security }), ...(verdict && { audit: verdict }) };
  });
  const known = new Set(allFindings(result).map(keyOf));
  return {
    ...result,
    skills,
    findings: [...result.findings, ...present.findings.filter((finding) => !known.has(keyOf(finding)))],
    rules: { ...present.rules, ...result.rules },
    ...(present.plugins && { plugins: present.plugins }),
  };
}

/** The files that a SKILL.md without a folder names. */
export function filesNamedBy(source: SkillSource): string[] {
  const skill = new Skill(source, remarkParser);
  return [...new Set(skill.references.map(({ path }) => path))].filter((path) => !["", skill.main.path].includes(path));
}

/** Of a lone SKILL.md, the audit's status is left out: it would count each file that is named as missing. */
function withCapabilities(result: RunResult, tree: FileTree, options: RunOptions): RunResult {
  const capabilities = audit({ tree, path: "/" }, options).skills[0]?.capabilities ?? [];
  return { ...result, skills: result.skills.map((skill) => ({ ...skill, capabilities })) };
}

function asDropped(source: Source & { bytes: Uint8Array }, options: RunOptions): RunResult {
  const { name, bytes } = source;
  const result = archiveAudits.get(source) ?? audit({ tree: memoryTree({ [name]: bytes }), path: `/${name}` }, options);
  archiveAudits.set(source, result);
  return result;
}

const byFile = ({ skills }: RunResult): Map<string, SkillResult> => new Map(skills.map((it) => [it.file, it]));
const isGraver = (one: SkillResult, other: SkillResult): boolean => decisionOf([one, other]) !== decisionOf([other]);
const keyOf = ({ rule, file, line, column }: Finding): string => [rule, file, line, column].join();
