import { SCORE_WORDING, allFindings, figure, listed, plural, type RunResult, type SkillResult } from "@skillcheck/core";
import { markup, type Html } from "./html.js";
import { BAND_TONES, DECISION_TONES, failingHostsOf } from "./panels.js";
import { bullets, labelOf, tallies, tallyOf, type Tone } from "./parts.js";

interface Verdict {
  readonly tone: Tone;
  readonly headline: string;
  /** What was checked: a skill's name, or a count. */
  readonly subject: string;
}

interface Tile {
  readonly label: string;
  readonly value: string;
  readonly note: string;
  readonly tone: Tone;
}

const onlyOf = (skills: readonly SkillResult[]): SkillResult | undefined =>
  skills.length === 1 ? skills[0] : undefined;
const countWith = (skills: readonly SkillResult[], decision: string): number =>
  skills.filter(({ security }) => security?.decision === decision).length;

export function verdictOf(result: RunResult, emptyNote: string | undefined): Verdict {
  const { skills } = result;
  const subject = onlyOf(skills)?.name ?? plural(skills.length, "skill");
  if (emptyNote !== undefined) return { tone: "plain", headline: emptyNote, subject };
  const findings = allFindings(result);
  const wantsReview = countWith(skills, "review") > 0;
  if (skills.some(({ audit }) => audit)) {
    const failed = skills.filter(({ audit }) => audit?.status === "fail").length;
    const onTrust = skills.filter(({ audit }) => audit?.failsOn === "trust").length;
    const count = skills.length === 1 ? "" : ` for ${plural(onTrust || failed, "skill")}`;
    const plugins = (result.plugins ?? []).map(({ security }) => security.decision);
    if (onTrust > 0) return { tone: "error", headline: `Audit failed on trust${count}`, subject };
    if (plugins.includes("block"))
      return { tone: "error", headline: "Audit failed on trust for a plugin without skills", subject };
    if (failed > 0) return { tone: "error", headline: `Audit failed only on the specification${count}`, subject };
    if (wantsReview || plugins.includes("review"))
      return { tone: "warning", headline: "Audit passed, but needs a security review", subject };
    return findings.length > 0
      ? { tone: "plain", headline: `Audit passed, with ${tallyOf(findings)}`, subject }
      : { tone: "good", headline: "Audit passed, with no findings", subject };
  }
  const worst = tallies(findings)[0]?.severity;
  if (!worst && wantsReview) return { tone: "warning", headline: "No findings, but needs a security review", subject };
  return { tone: countWith(skills, "block") > 0 ? "error" : (worst ?? "good"), headline: tallyOf(findings), subject };
}

export function header(result: RunResult, { tone, headline, subject }: Verdict): Html {
  const only = onlyOf(result.skills);
  const tiles = [findingsTile, securityTile, hostTile, scoreTile].flatMap((tileOf) => tileOf(result) ?? []);
  const tile = ({ label, value, note, tone: tileTone }: Tile): Html =>
    markup`<div class="${tileTone}"><dt>${label}</dt><dd><b>${value}</b> <span class="muted">${note}</span></dd></div>`;
  return markup`<header><p class="brand">skillcheck report</p>
    <div class="verdict ${tone}"><h1>${headline}</h1>
    <p><b>${subject}</b> ${only && markup`<code class="muted">${only.path}</code>`}</p>
    ${bullets(only?.audit ? [...only.audit.reasons, ...(only.security?.reasons ?? [])] : [])}</div>
    <dl class="tiles">${tiles.map(tile)}</dl></header>`;
}

function findingsTile(result: RunResult): Tile | undefined {
  const { skills, summary } = result;
  const findings = allFindings(result);
  if (skills.length === 0 && findings.length === 0) return undefined;
  const affected = skills.filter((skill) => skill.findings.length > 0).length;
  const note =
    skills.length === 1
      ? plural(summary.errors, "error")
      : `in ${figure(affected)} of ${plural(skills.length, "skill")}`;
  return { label: "Findings", value: figure(findings.length), note, tone: tallies(findings)[0]?.severity ?? "good" };
}

function securityTile({ skills }: RunResult): Tile | undefined {
  if (!skills.some(({ security }) => security)) return undefined;
  const [blocked, toReview] = [countWith(skills, "block"), countWith(skills, "review")];
  const worst = blocked > 0 ? "block" : toReview > 0 ? "review" : "allow";
  const gaps = skills.filter(({ security }) => security?.complete === false).length;
  const common = { label: "Security decision", tone: DECISION_TONES[worst] };
  if (skills.length === 1)
    return { ...common, value: labelOf(worst), note: `coverage ${gaps > 0 ? "incomplete" : "complete"}` };
  const notes = [`${figure(toReview)} to review`, ...(gaps > 0 ? [`${figure(gaps)} not fully scanned`] : [])];
  return { ...common, value: `${figure(blocked)} blocked`, note: listed(notes) };
}

function hostTile({ skills }: RunResult): Tile | undefined {
  const judged = skills.filter(({ hosts }) => hosts);
  const only = onlyOf(skills);
  if (judged.length === 0) return undefined;
  const [all, failing, note] = only
    ? [Object.keys(only.hosts ?? {}).length, failingHostsOf(only).length, "load it as written"]
    : [judged.length, judged.filter((skill) => failingHostsOf(skill).length > 0).length, "skills load on every host"];
  return {
    label: "Hosts",
    value: `${figure(all - failing)} of ${figure(all)}`,
    note,
    tone: failing > 0 ? "warning" : "good",
  };
}

function scoreTile({ skills, summary }: RunResult): Tile | undefined {
  const scores = skills.flatMap(({ score }) => (score && score.unreadable === undefined ? score : []));
  const [first] = scores;
  if (!first) return undefined;
  if (skills.length === 1) {
    const hasErrors = summary.errors > 0;
    const note = labelOf(first.band).toLowerCase() + (hasErrors ? ", but has errors" : "");
    return {
      label: SCORE_WORDING.title,
      value: `${first.total} of ${first.max}`,
      note,
      tone: hasErrors ? "plain" : BAND_TONES[first.band],
    };
  }
  const mean = scores.reduce((sum, { total }) => sum + total, 0) / scores.length;
  const good = scores.filter(({ band }) => band === "good").length;
  return {
    label: SCORE_WORDING.title,
    value: `${mean.toFixed(1)} of ${first.max}`,
    note: `on average; ${figure(good)} rated good`,
    tone: "plain",
  };
}
