import { ignoredNote, leftOutNote, listed, plural, setAsideNote, SEVERITIES, type RunResult } from "@skillcheck/core";
import { styleOf, type TerminalOptions } from "./style.js";

/** "Checked 3 skills: 1 error and 2 warnings." */
export function summaryLine({ summary, skills }: RunResult, options: TerminalOptions): string {
  const style = styleOf(options);
  const commands = skills.filter(({ kind }) => kind === "command").length;
  const checked = [plural(skills.length - commands, "skill"), ...(commands > 0 ? [plural(commands, "command")] : [])];
  const counts = SEVERITIES.filter((severity) => summary[`${severity}s`] > 0).map((severity) =>
    style[severity](plural(summary[`${severity}s`], severity)),
  );
  const leftOut = leftOutNote(summary);
  const none = leftOut ? "no findings in view" : style.green("no findings");
  return [
    `Checked ${listed(checked)}: ${listed(counts) || none}.`,
    setAsideNote(summary),
    leftOut,
    ignoredNote(summary),
  ]
    .filter(Boolean)
    .join(" ");
}
