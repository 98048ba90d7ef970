import { audit, decisionOf } from "@skillcheck/audit";
import {
  memoryTree,
  resolveConfig,
  type FileTree,
  type RunOptions,
  type RunResult,
  type SkillResult,
} from "@skillcheck/core";
import { catalog } from "@skillcheck/recommended/catalog";
import type { Source } from "../files/source.js";
import type { Report } from "./messages.js";

const config = resolveConfig({ packs: ["security"] }, { catalog });
const archiveAudits = new WeakMap<Source, RunResult>();

/** Gives each dropped skill the decision of an audit, which also weighs the skills inside it and the rest of an archive. */
export function vetted(result: RunResult, source: Source, tree: FileTree, options: RunOptions): Report {
  if (source.kind === "text" || !result.packs.includes("security")) return { result, beside: [] };
  const present = audit({ tree, path: "/" }, { ...options, config });
  if (source.kind === "folder") return { result: withDecisions(result, present), beside: present.findings };

  const target = { tree: memoryTree({ [source.name]: source.bytes }), path: `/${source.name}` };
  const dropped = archiveAudits.get(source) ?? audit(target, { ...options, config });
  archiveAudits.set(source, dropped);
  return { result: withDecisions(withDecisions(result, present), dropped), beside: dropped.findings };
}

/** A decision is replaced only by one that is at least as severe. */
function withDecisions(result: RunResult, audited: RunResult): RunResult {
  const byFile = new Map(audited.skills.map((skill) => [skill.file, skill]));
  const skills = result.skills.map((skill): SkillResult => {
    const other = byFile.get(skill.file);
    return other?.security?.decision === decisionOf([skill, other ?? skill])
      ? { ...skill, security: other.security }
      : skill;
  });
  return { ...result, skills };
}
