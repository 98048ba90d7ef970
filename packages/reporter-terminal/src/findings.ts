import { groupBy, plural, visibleLine, type Finding } from "@skillcheck/core";
import { frameOf } from "./code-frame.js";
import { styleOf, type TerminalOptions } from "./style.js";

const DEFAULT_WIDTH = 120;
const NARROWEST = 60;
const REPEATS_LISTED = 4;
const FOLDED_FROM_SKILLS = 3;
const LISTED_ACROSS_SKILLS = { error: 24, warning: 9, suggestion: 2 };

const whereOf = ({ file, line, column }: Finding): string => `${visibleLine(file)}:${line}:${column}`;

const kindOf = ({ rule, severity, isNew }: Finding): string => `${rule} ${severity} ${isNew}`;

/** One block of text for each finding, or for each rule's run of repeats. */
export function findingBlocks(findings: readonly Finding[], options: TerminalOptions): string[] {
  const groups = groupBy(findings, (finding) => (options.unfold ? finding : kindOf(finding)));
  return [...groups.values()].map((group) =>
    blockOf(group, REPEATS_LISTED, (count) => `${plural(count, "more place")}, which --unfold shows`, options),
  );
}

/**
 * The blocks of each skill in turn. Findings that several skills repeat come after them, in one block for each rule,
 * with the gravest last so that it stays on the screen.
 */
export function blocksFoldedAcross(bySkill: readonly (readonly Finding[])[], options: TerminalOptions): string[] {
  const runs = bySkill.flatMap((findings) => [...groupBy(findings, kindOf)]);
  const shared = new Map([...groupBy(runs, ([kind]) => kind)].filter(([, { length }]) => length >= FOLDED_FROM_SKILLS));
  const own = runs.flatMap(([kind, findings]) => (shared.has(kind) ? [] : findingBlocks(findings, options)));
  const groups = [...shared.values()].map((ofKind) => ({
    skills: ofKind.length,
    findings: ofKind.flatMap(([, run]) => run),
  }));
  const folded = (["suggestion", "warning", "error"] as const).flatMap((severity) =>
    groups.flatMap(({ skills, findings }) => {
      const [first] = findings;
      if (first?.severity !== severity) return [];
      const rest = (count: number): string =>
        `${plural(count, "more place")}. --rule ${first.rule} shows all ${plural(skills, "skill")}`;
      return blockOf(findings, LISTED_ACROSS_SKILLS[severity], rest, options);
    }),
  );
  return [...own, ...folded];
}

/** The first finding in full, a line for each of the next `listed`, and a count of the rest. */
function blockOf(
  [finding, ...repeats]: readonly Finding[],
  listed: number,
  rest: (count: number) => string,
  options: TerminalOptions,
): string {
  if (!finding) return "";
  const style = styleOf(options);
  const width = Math.max(NARROWEST, options.width ?? DEFAULT_WIDTH);
  const { severity, rule, message, help, line, excerpt } = finding;
  const margin = " ".repeat(String(line).length);
  const note = (label: string, text: string): string =>
    `${margin} ${style.blue("=")} ${style.bold(`${label}:`)} ${text}`;
  const lines = [
    `${style[severity](`${severity}[${rule}]`)}${style.bold(`: ${visibleLine(message)}`)}`,
    `${margin}${style.blue("-->")} ${whereOf(finding)}${finding.isNew ? ` ${style.bold("(new)")}` : ""}`,
  ];
  if (excerpt) {
    const { source, marker } = frameOf(finding, excerpt, width - margin.length - 3);
    lines.push(
      style.blue(`${margin} |`),
      `${style.blue(`${line} |`)} ${source}`,
      `${style.blue(`${margin} |`)} ${style[severity](marker)}`,
    );
  }
  lines.push(note("help", visibleLine(help)));
  for (const repeat of repeats.slice(0, listed)) {
    lines.push(note("also", whereOf(repeat) + (repeat.message === message ? "" : ` ${visibleLine(repeat.message)}`)));
  }
  if (repeats.length > listed) lines.push(note("also", rest(repeats.length - listed)));
  return lines.join("\n");
}
