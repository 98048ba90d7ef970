import { leftOutNote, listed, plural, SEVERITIES, visibleLine, type Finding, type Summary } from "@skillcheck/core";
import type { Entry } from "./entries.js";

/** The message and its help, on one line. */
export const adviceOf = ({ message, help }: Finding): string => visibleLine(`${message} ${help}`.trim());

/** The place and message, and the help on a second line. */
export function detailsOf({ path, finding: { line, column, message, help } }: Entry): string {
  return [`${path}:${line}:${column}: ${message}`, help].filter(Boolean).map(visibleLine).join("\n");
}

/** "Not counted: 1 finding suppressed by comments.", or nothing. */
export function setAside(summary: Summary): string {
  const { suppressed = 0, baselined = 0 } = summary;
  const counts = [
    ...(suppressed > 0 ? [`${plural(suppressed, "finding")} suppressed by comments`] : []),
    ...(baselined > 0 ? [`${plural(baselined, "finding")} in the baseline`] : []),
  ];
  return `${counts.length > 0 ? `Not counted: ${listed(counts)}.` : ""} ${leftOutNote(summary)}`.trim();
}

/** The run in a sentence or two, which hold no text of a skill. */
export function outcomeOf(summary: Summary): string {
  const counts = SEVERITIES.filter((severity) => summary[`${severity}s`] > 0).map((severity) =>
    plural(summary[`${severity}s`], severity),
  );
  const checked =
    summary.skills === 0 && counts.length === 0
      ? "No skills to check."
      : `Checked ${plural(summary.skills, "skill")}: ${listed(counts) || "no findings"}.`;
  return `${checked} ${setAside(summary)}`.trim();
}
