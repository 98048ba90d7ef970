import {
  figure,
  labelOf,
  plural,
  type HostVerdict,
  type LoadStatus,
  type RunResult,
  type SkillResult,
} from "@skillcheck/core";
import { markup, type Html } from "./html.js";
import { anchorOf, badge, FEW, pathOf, table, type Panel, type Tone } from "./parts.js";

/** Whether a host loads a skill as it lies there, or whether installing its plugin delivers it. */
export type VerdictKey = "hosts" | "install";

const TONES: Record<LoadStatus, Tone> = { loads: "good", degraded: "warning", dropped: "error" };
const WORDING = {
  hosts: {
    title: "Hosts",
    label: "Verdicts by host",
    success: "Loads as written",
    matrix: "Skills by hosts",
    failure: "dropped or degraded",
    verb: "load",
  },
  install: {
    title: "Installed as a plugin",
    label: "Install verdicts by host",
    success: "Arrives",
    matrix: "Skills by hosts, installed as plugins",
    failure: "dropped",
    verb: "arrive",
  },
};

const verdictsOf = (skill: SkillResult, key: VerdictKey): [string, HostVerdict][] =>
  Object.entries<HostVerdict>(skill[key] ?? {});
const statusBadge = ({ status }: HostVerdict): Html => badge(TONES[status], labelOf(status));

export const failuresOf = (skill: SkillResult, key: VerdictKey): HostVerdict[] =>
  verdictsOf(skill, key).flatMap(([, verdict]) => (verdict.status === "loads" ? [] : verdict));

export function verdictPanel(skill: SkillResult, key: VerdictKey): Panel | undefined {
  const verdicts = verdictsOf(skill, key);
  if (verdicts.length === 0) return undefined;
  const { title, label, success } = WORDING[key];
  const failing = failuresOf(skill, key).length;
  const rows = verdicts.map(([id, verdict]) => {
    const { reason, sees } = verdict;
    const seen =
      sees !== undefined &&
      markup`<p class="muted">The host sees ${sees ? markup`<q>${sees}</q>` : "no description"}.</p>`;
    return [markup`<span class="word">${id}</span>`, statusBadge(verdict), reason && [reason, seen]];
  });
  return {
    title,
    gist: `${success} on ${verdicts.length - failing} of ${plural(verdicts.length, "host")}`,
    body:
      failing > 0
        ? table(label, ["Host", "Verdict", "Cause"], rows)
        : markup`<p>${success} on ${verdicts.map(([id]) => id).join(", ")}.</p>`,
    isOpen: failing > 0,
  };
}

const hostIdsOf = (skills: readonly SkillResult[], key: VerdictKey): string[] => [
  ...new Set(skills.flatMap((skill) => Object.keys(skill[key] ?? {}))),
];

/** In a large run, the skills that every host loads are counted, and have no row. */
export function hostMatrix(result: RunResult, key: VerdictKey): Panel | undefined {
  const { matrix: title, failure, verb } = WORDING[key];
  const judged = result.skills.filter((skill) => skill[key]);
  const ids = hostIdsOf(judged, key);
  if (ids.length === 0) return undefined;
  const failing = judged
    .filter((skill) => failuresOf(skill, key).length > 0)
    .sort((a, b) => failuresOf(b, key).length - failuresOf(a, key).length);
  const loading = judged.filter((skill) => failuresOf(skill, key).length === 0);
  const [shown, counted] = judged.length <= FEW ? [[...failing, ...loading], []] : [failing, loading];
  const rows = shown.map((skill) => {
    const causes = new Set(failuresOf(skill, key).flatMap(({ reason }) => reason ?? []));
    return [
      markup`<a href="#${anchorOf(skill, result)}">${skill.name}</a> ${pathOf(skill.path)}
        ${[...causes].map((cause) => markup`<p class="muted">Cause: ${cause}.</p>`)}`,
      ...ids.map((id) => skill[key]?.[id] && statusBadge(skill[key][id])),
    ];
  });
  // A command is judged for fewer hosts than a skill.
  const counts = (["skill", "command"] as const).map((wanted) => {
    const ofKind = counted.filter(({ kind }) => kind === wanted);
    const subject = plural(ofKind.length, `${wanted} ${verb}s`, `${wanted}s ${verb}`);
    return ofKind.length > 0 && markup`<p>${subject} on every host checked: ${hostIdsOf(ofKind, key).join(", ")}.</p>`;
  });
  return {
    title,
    gist:
      failing.length > 0 ? badge("warning", `${figure(failing.length)} ${failure} on some host`) : `None ${failure}`,
    body: [rows.length > 0 && markup`<div class="matrix">${table(title, ["Skill", ...ids], rows)}</div>`, counts],
    isOpen: failing.length > 0 && rows.length <= FEW,
  };
}
