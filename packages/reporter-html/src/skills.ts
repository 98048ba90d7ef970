import { SCORE_WORDING, allFindings, figure, plural, type RunResult, type SkillResult } from "@skillcheck/core";
import { filters, findingList } from "./findings.js";
import { markup, type Content, type Html } from "./html.js";
import { DECISION_TONES, failingHostsOf, failingIn, LOAD_TONES, panelsOf } from "./panels.js";
import { badge, bullets, labelOf, panel, SEVERITIES, table, tallies, type Panel } from "./parts.js";

/** In a run of up to this many skills, those with findings start expanded, and the host table lists every skill. */
const FEW_SKILLS = 10;

export function oneSkill(skill: SkillResult, result: RunResult): Content {
  const hasFindings = allFindings(result).length > 0;
  return [
    hasFindings &&
      markup`<section><h2>Findings</h2>${filters(result)}${partialNote(skill)}
        ${findingList(skill.findings, result, skill)}${findingList(result.findings, result)}</section>`,
    markup`<section class="card">${panelsOf(skill, result).map((each) => panel(each, 2))}</section>`,
    pluginSection(result),
  ];
}

export function manySkills(result: RunResult): Content {
  if (result.skills.length === 0 && result.findings.length === 0) return undefined;
  const skills = worstFirst(result.skills);
  const overview = [rulePanel(result), hostMatrix(skills, "hosts"), hostMatrix(skills, "install")].flatMap((each) =>
    each ? panel(each, 2) : [],
  );
  return [
    markup`<section class="card">${overview}</section>`,
    markup`<section><h2>Skills</h2>${filters(result)}${findingList(result.findings, result)}
      <div class="card">${skills.map((skill, index) => skillRow(skill, index, result))}</div></section>`,
    pluginSection(result),
  ];
}

function pluginSection({ plugins = [] }: RunResult): Content {
  const rows = plugins.map(({ path, security: { decision, reasons } }) => [
    markup`<code>${path}</code>`,
    badge(DECISION_TONES[decision], labelOf(decision)),
    reasons.join(" "),
  ]);
  const title = "Plugins without skills";
  return (
    rows.length > 0 && markup`<section><h2>${title}</h2>${table(title, ["Plugin", "Decision", "Why"], rows)}</section>`
  );
}

function worstFirst(skills: readonly SkillResult[]): SkillResult[] {
  const rankOf = ({ audit, security, findings }: SkillResult): number => {
    const has = (wanted: string): boolean => findings.some(({ severity }) => severity === wanted);
    const decision = security?.decision;
    const marks = [decision === "block", audit?.status === "fail", has("error"), decision === "review"];
    return [...marks, has("warning"), has("suggestion"), true].indexOf(true);
  };
  return skills
    .map((skill) => ({ skill, rank: rankOf(skill) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ skill }) => skill);
}

function partialNote({ obstacle, skippedRules }: SkillResult): Content {
  if (!obstacle) return undefined;
  const skipped = skippedRules.length > 0 && ` ${plural(skippedRules.length, "rule")} did not run.`;
  return markup`<p class="muted">This skill could not be checked in full.${skipped}</p>`;
}

function skillRow(skill: SkillResult, index: number, result: RunResult): Html {
  const { name, path, kind, findings, audit, security, score } = skill;
  const decision = security?.decision ?? "allow";
  const failing = failingHostsOf(skill).length;
  const gist = [
    audit?.status === "fail" &&
      badge("error", audit.failsOn === "specification" ? "Fails the specification" : "Audit failed"),
    decision !== "allow" && badge(DECISION_TONES[decision], `Security: ${decision}`),
    failing > 0 && badge("warning", `${plural(failing, "host")} affected`),
    tallies(findings).map(({ severity, text }) => badge(severity, text)),
    findings.length === 0 && markup`<span>No findings</span>`,
    score &&
      score.unreadable === undefined &&
      markup`<span class="points" title="${SCORE_WORDING.title}">${score.total}/${score.max}</span>`,
  ];
  const isOpen = findings.length > 0 && result.skills.length <= FEW_SKILLS;
  return markup`<details class="skill" id="skill-${index}"${isOpen && markup` open`}>
    <summary><span class="identity"><b>${name}</b> ${kind === "command" && badge("plain", "Command")}
    <code class="muted">${path}</code></span><span class="gist">${gist}</span></summary>
    <div class="body">${bullets(audit?.reasons ?? [])}${partialNote(skill)}${findingList(findings, result, skill)}
    ${panelsOf(skill, result).map((each) => panel(each, 3))}</div></details>`;
}

function rulePanel(result: RunResult): Panel | undefined {
  const findings = allFindings(result);
  const rows = SEVERITIES.flatMap((wanted) => {
    const counts = new Map<string, number>();
    for (const { rule, severity } of findings) if (severity === wanted) counts.set(rule, (counts.get(rule) ?? 0) + 1);
    return [...counts]
      .sort(([, a], [, b]) => b - a)
      .map(([rule, count]) => [
        markup`<button type="button" data-rule="${rule}" title="Show these findings"><code>${rule}</code></button>`,
        badge(wanted, labelOf(wanted)),
        figure(count),
        result.rules[rule]?.summary,
      ]);
  });
  if (rows.length === 0) return undefined;
  const body = table("Findings by rule", ["Rule", "Severity", "Findings", "What it asks for"], rows);
  const gist = plural(new Set(findings.map(({ rule }) => rule)).size, "rule");
  return { title: "Findings by rule", gist, body, isOpen: false };
}

const MATRIX_WORDING = {
  hosts: { title: "Skills by hosts", failure: "dropped or degraded" },
  install: { title: "Skills by hosts, installed as plugins", failure: "dropped" },
};

/** `skills` are in the order of their rows, to which the table links. */
function hostMatrix(skills: readonly SkillResult[], key: "hosts" | "install"): Panel | undefined {
  const { title, failure } = MATRIX_WORDING[key];
  const ids = [...new Set(skills.flatMap((skill) => Object.keys(skill[key] ?? {})))];
  if (ids.length === 0) return undefined;
  const judged = skills.filter((skill) => skill[key]);
  const failing = judged.filter((skill) => failingIn(skill[key]).length > 0);
  const shown = skills.length <= FEW_SKILLS ? judged : failing;
  const rows = shown.map((skill) => [
    markup`<a href="#skill-${skills.indexOf(skill)}">${skill.name}</a>`,
    ...ids.map((id) => {
      const status = skill[key]?.[id]?.status;
      return status ? badge(LOAD_TONES[status], labelOf(status)) : "–";
    }),
  ]);
  const rest = judged.length - shown.length;
  return {
    title,
    gist: `${figure(failing.length)} ${failure} on some host`,
    body: [
      rows.length > 0 && table(title, ["Skill", ...ids], rows),
      rest > 0 &&
        markup`<p>${plural(rest, "skill loads", "skills load")} on every host checked: ${ids.join(", ")}.</p>`,
    ],
    isOpen: failing.length > 0 && rows.length <= FEW_SKILLS,
  };
}
