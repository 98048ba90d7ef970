import { plural, visibleLine, type Finding } from "@skillcheck/core";
import { frameOf } from "./code-frame.js";
import { styleOf, type Style, type TerminalOptions } from "./style.js";

const DEFAULT_WIDTH = 120;
const NARROWEST = 60;
const REPEATS_LISTED = 4;

const whereOf = ({ file, line, column }: Finding): string => `${visibleLine(file)}:${line}:${column}`;

/** One block of text for each finding, or for each rule's run of repeats. */
export function findingBlocks(findings: readonly Finding[], options: TerminalOptions): string[] {
  const style = styleOf(options);
  const groups = new Map<unknown, Finding[]>();
  for (const finding of findings) {
    const key = options.unfold ? finding : `${finding.rule} ${finding.severity} ${finding.isNew}`;
    if (!groups.get(key)?.push(finding)) groups.set(key, [finding]);
  }
  const width = Math.max(NARROWEST, options.width ?? DEFAULT_WIDTH);
  return [...groups.values()].flatMap(([first, ...repeats]) => (first ? blockOf(first, repeats, style, width) : []));
}

function blockOf(finding: Finding, repeats: readonly Finding[], style: Style, width: number): string {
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
  for (const repeat of repeats.slice(0, REPEATS_LISTED)) {
    lines.push(note("also", whereOf(repeat) + (repeat.message === message ? "" : ` ${visibleLine(repeat.message)}`)));
  }
  if (repeats.length > REPEATS_LISTED) {
    lines.push(note("also", `${plural(repeats.length - REPEATS_LISTED, "more place")}, which --unfold shows`));
  }
  return lines.join("\n");
}
