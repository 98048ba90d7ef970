import {
  allFindings,
  labelOf,
  tallies,
  type AuditedPlugin,
  type RunResult,
  type ScoreSummary,
  type SkillResult,
} from "@skillcheck/core";
import { capabilitiesOf, capabilityCount, capabilityOverview, capabilityTable } from "./capabilities.js";
import { filters, rulePanel } from "./filters.js";
import { findingList, partialNote } from "./findings.js";
import { hostMatrix } from "./hosts.js";
import { markup, type Content } from "./html.js";
import { panelsOf } from "./panels.js";
import { badge, bullets, card, DECISION_TONES, onlyOf, pathOf, type Panel } from "./parts.js";
import { effortPanel, scorePanel } from "./scores.js";
import { worstFirst } from "./skill-list/order.js";
import { skillList } from "./skill-list/skill-list.js";
import { updateSection } from "./update/update-section.js";

/** More findings outside the skills than this start folded, so that they do not push the skills out of view. */
const FEW_FINDINGS = 3;

/** All that follows the header. With `scores`, the scores lead. */
export function sections(result: RunResult, scores: ScoreSummary | undefined): Content {
  const only = onlyOf(result.skills);
  return only ? oneSkill(only, result, scores !== undefined) : manySkills(result, scores);
}

function oneSkill(skill: SkillResult, result: RunResult, leadsWithScore: boolean): Content {
  const canFilter = allFindings(result).length > 0 || capabilitiesOf(result).length > 0;
  return [
    updateSection(result, [skill]),
    leadsWithScore && markup`<section>${card([scorePanel(skill, true)], 2)}</section>`,
    markup`<section id="results">${allFindings(result).length > 0 && markup`<h2>Findings</h2>`}
      ${canFilter && filters(result)}${partialNote(skill)}${findingList(skill.findings, result, skill.path)}
      ${card([outsidePanel(result), ...panelsOf(skill, result, leadsWithScore)], 2)}${pluginSection(result)}</section>`,
  ];
}

function manySkills(result: RunResult, scores: ScoreSummary | undefined): Content {
  if (result.skills.length === 0 && result.findings.length === 0) return undefined;
  const order = worstFirst(result, scores !== undefined);
  const matrices = [hostMatrix(result, "hosts"), hostMatrix(result, "install")];
  const overview = scores
    ? [effortPanel(scores), rulePanel(result), ...matrices.map((each) => each && { ...each, isOpen: false })]
    : [rulePanel(result), capabilityOverview(result), ...matrices];
  return [
    updateSection(result, order.skills),
    overview.some(Boolean) && markup`<section>${card(overview, 2)}</section>`,
    markup`<section id="results"><h2>${result.skills.length > 0 ? "Skills" : "Findings"}</h2>${filters(result)}
      ${card([outsidePanel(result)], 3)}${skillList(result, order, scores !== undefined)}${pluginSection(result)}</section>`,
  ];
}

/** The findings that belong to no one skill, such as those in a plugin's manifest. */
function outsidePanel(result: RunResult): Panel | undefined {
  const { findings, skills, pluginFolders } = result;
  if (findings.length === 0) return undefined;
  const isAudit = skills.some(({ audit }) => audit);
  return {
    title: isAudit ? "Beside the skills" : pluginFolders ? "Plugins, and across skills" : "Across skills",
    gist: tallies(findings).map(({ severity, text }) => badge(severity, text)),
    body: findingList(findings, result),
    isOpen: findings.length <= FEW_FINDINGS || skills.length <= 1,
  };
}

function pluginSection({ plugins = [] }: RunResult): Content {
  const panelOf = ({ path, security: { decision, reasons }, capabilities }: AuditedPlugin): Panel => ({
    title: pathOf(path),
    gist: [badge(DECISION_TONES[decision], labelOf(decision)), capabilityCount(capabilities.length)],
    body: [bullets(reasons), capabilityTable("Capability", capabilities, path)],
    isOpen: decision !== "allow",
  });
  const panels = ["block", "review", "allow"].flatMap((decision) =>
    plugins.filter(({ security }) => security.decision === decision).map(panelOf),
  );
  return panels.length > 0 && markup`<section id="plugins"><h2>Plugins without skills</h2>${card(panels, 3)}</section>`;
}
