import {
  allFindings,
  figure,
  labelOf,
  listed,
  plural,
  tallyOf,
  visibleLine,
  type RunResult,
  type SecurityDecision,
} from "@skillcheck/core";
import { html, type TemplateResult } from "lit-html";
import type { Report } from "../checking/messages.js";
import type { Source } from "../files/source.js";
import type { Playground } from "../playground.js";
import { countedAs, thenFocusResults, worstOf, type Tone } from "./parts.js";

const MAX_FILES_NAMED = 4;

/** The verdict on all that is open, whichever skill is shown. */
export function verdict(playground: Playground): TemplateResult {
  const { report, refusal, failure, isBusy, safeFixCount, workspace } = playground;
  if (refusal !== undefined) {
    const back = `Back to ${visibleLine(workspace.source.name)}`;
    return alert("refused", "Not opened", refusal, back, () => playground.goBack());
  }
  if (failure !== undefined && !isBusy)
    return alert("failure", "Not checked", failure, "Try again", () => playground.check());
  if (!report) return html`<div class="verdict plain"><h2>Checking…</h2></div>`;

  const [[tone, headline], ...lesser] = standingsOf(report);
  const [only, other] = report.result.skills;
  const subject = only && !other && !report.result.pluginFolders ? only.name : workspace.source.name;
  const remarks = [...lesser.map(([, text]) => `${text}.`), scopeOf(report, workspace.source)].join(" ").trim();
  return html`<div class="verdict ${tone}">
    <div role="status">
      <h2>${headline}</h2>
      <p><b>${visibleLine(subject)}</b> <span class="muted">${remarks && `· ${visibleLine(remarks)}`}</span></p>
    </div>
    <button class="primary" ?hidden=${safeFixCount === 0} @click=${thenFocusResults(() => playground.fixAll())}>
      Apply all safe fixes (${figure(safeFixCount)})
    </button>
  </div>`;
}

function alert(id: string, title: string, cause: string, label: string, act: () => void): TemplateResult {
  return html`<div id=${id} class="verdict error" role="alert">
    <div>
      <h2>${title}</h2>
      <p>${visibleLine(cause)}</p>
    </div>
    <button @click=${thenFocusResults(act)}>${label}</button>
  </div>`;
}

type Standing = readonly [Tone, string];

/** All that there is to say, the gravest first. */
function standingsOf({ result, unseenFiles }: Report): [Standing, ...Standing[]] {
  const findings = allFindings(result);
  const worst = worstOf(findings);
  const tally: Standing = [worst, labelOf(tallyOf(findings))];
  const blocked = decided(result, "block", "is blocked", "are blocked");
  const doubted = decided(result, "review", "needs a security review", "need a security review");
  const failing = result.skills.filter(({ audit }) => audit?.status === "fail").length;
  const isFailureUnsaid = failing > 0 && !blocked && worst !== "error";
  const candidates: (Standing | false)[] = [
    blocked !== "" && ["error", blocked],
    worst === "error" && tally,
    isFailureUnsaid && ["error", `${share(failing, result)} ${failing === 1 ? "fails" : "fail"} the audit`],
    doubted !== "" && ["warning", doubted],
    worst !== "error" && findings.length > 0 && tally,
  ];
  const [first, ...rest] = candidates.filter((each) => each !== false);
  return [first ?? (unseenFiles.length > 0 ? ["plain", "No findings in this file"] : tally), ...rest];
}

/** "1 of 3 skills and 1 plugin are blocked". Empty where nothing has that decision. */
function decided(result: RunResult, decision: SecurityDecision, one: string, several: string): string {
  const skills = result.skills.filter(({ security }) => security?.decision === decision).length;
  const plugins = (result.plugins ?? []).filter(({ security }) => security.decision === decision).length;
  const subjects = [skills > 0 ? share(skills, result) : [], plugins > 0 ? plural(plugins, "plugin") : []].flat();
  return subjects.length > 0 ? `${listed(subjects)} ${skills + plugins === 1 ? one : several}` : "";
}

function share(count: number, { skills }: RunResult): string {
  return skills.length === 1 ? `This ${skills[0]?.kind}` : `${figure(count)} of ${countedAs(skills)}`;
}

/** What the verdict does not cover. */
function scopeOf({ result, unseenFiles }: Report, { kind }: Source): string {
  const { skills, packs, summary } = result;
  const more = unseenFiles.length - MAX_FILES_NAMED;
  const unseen = listed([...unseenFiles.slice(0, MAX_FILES_NAMED), ...(more > 0 ? [plural(more, "other")] : [])]);
  return [
    summary.suppressed && `Comments silence ${plural(summary.suppressed, "finding")}.`,
    kind === "text" && (unseen ? `Open its folder to check ${unseen} too.` : "Checked alone, without a folder."),
    !packs.includes("security") && "Security was not checked.",
    kind !== "text" &&
      packs.includes("security") &&
      !skills.some(({ audit }) => audit) &&
      "It holds no skill, so it was not audited: its hooks and scripts are unscanned.",
  ]
    .filter(Boolean)
    .join(" ");
}
