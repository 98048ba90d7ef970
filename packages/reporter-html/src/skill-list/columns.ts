import { countOf, DECISIONS, figure, labelOf, plural, type Severity, type SkillResult } from "@skillcheck/core";
import { failuresOf, type VerdictKey } from "../hosts.js";
import { markup, type Content } from "../html.js";
import { badge, DECISION_TONES } from "../parts.js";
import { scoreOf } from "../scores.js";
import { changeOf, type Change } from "../update/changes.js";

export interface Column {
  readonly heading: string;
  /** The greater, the more a skill needs attention. At 0 its cell is empty. */
  readonly weightOf: (skill: SkillResult) => number;
  readonly cellOf: (skill: SkillResult) => Content;
}

const CHANGES: readonly (Change | undefined)[] = [undefined, "affected", "new", "changed"];

/** Words that the column's heading makes needless. They are read aloud, and shown where there are no columns. */
const unit = (words: string): Content => markup`<span class="unit">${words}</span>`;

function ofSeverity(severity: Severity): Column {
  const weightOf = ({ findings }: SkillResult): number => countOf(findings, severity);
  const cellOf = (skill: SkillResult): Content => {
    const count = weightOf(skill);
    return badge(severity, [figure(count), unit(` ${severity}${count === 1 ? "" : "s"}`)]);
  };
  return { heading: `${labelOf(severity)}s`, weightOf, cellOf };
}

function ofHosts(heading: string, key: VerdictKey): Column {
  const weightOf = (skill: SkillResult): number => failuresOf(skill, key).length;
  return {
    heading,
    weightOf,
    cellOf: (skill) => badge("warning", [unit(`${heading} on `), plural(weightOf(skill), "host")]),
  };
}

export const COLUMNS = {
  update: {
    heading: "Update",
    weightOf: (skill) => CHANGES.indexOf(changeOf(skill)),
    cellOf: (skill) => badge("plain", labelOf(changeOf(skill) ?? "")),
  },
  audit: {
    heading: "Audit",
    weightOf: ({ audit }) => (audit?.status === "fail" ? (audit.failsOn === "specification" ? 1 : 2) : 0),
    cellOf: () => badge("error", ["Fails", unit(" the audit")]),
  },
  security: {
    heading: "Security",
    weightOf: ({ security }) => DECISIONS.indexOf(security?.decision ?? "allow"),
    cellOf: ({ security }) =>
      security && badge(DECISION_TONES[security.decision], [unit("Security: "), labelOf(security.decision)]),
  },
  hosts: ofHosts("Load faults", "hosts"),
  install: ofHosts("Install faults", "install"),
  errors: ofSeverity("error"),
  warnings: ofSeverity("warning"),
  suggestions: ofSeverity("suggestion"),
  score: {
    heading: "Score",
    weightOf: ({ score }) => (score ? score.max - score.total + (score.unreadable === undefined ? 1 : 2) : 0),
    cellOf(skill) {
      const score = scoreOf(skill);
      return score ? [unit("Score "), `${score.total}/${score.max}`] : "Not scored";
    },
  },
} satisfies Record<string, Column>;
