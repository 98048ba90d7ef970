import {
  allFindings,
  countOf,
  figure,
  groupBy,
  highestFirst,
  plural,
  SEVERITIES,
  visibleLine,
  type Finding,
  type RunResult,
  type SkillResult,
} from "@skillcheck/core";
import { styleOf, type TerminalOptions } from "./style.js";

const HEADINGS = ["Errors", "Warnings", "Suggestions"];
const ROWS_LISTED = 10;

interface Row {
  readonly label: string;
  /** By severity, the gravest first. */
  readonly counts: readonly number[];
  readonly remark?: string;
}

const countsOf = (findings: readonly Finding[]): number[] => SEVERITIES.map((severity) => countOf(findings, severity));

/** Where to start: a table of the counts by rule, one by folder, and one of the skills with the gravest findings. */
export function overviewBlocks(result: RunResult, options: TerminalOptions): string[] {
  const folders = folderRows(result.skills);
  const most = options.unfold ? Infinity : ROWS_LISTED;
  return [
    tableOf("By rule", ruleRows(result), Infinity, options),
    folders.length > 1 ? tableOf("By folder", folders, most, options) : "",
    result.skills.length > 1 ? tableOf("Skills to mend first", skillRows(result.skills), most, options) : "",
  ].filter(Boolean);
}

function ruleRows(result: RunResult): Row[] {
  const bearers = groupBy(
    result.skills.flatMap(({ findings }) => [...new Set(findings.map(({ rule }) => rule))]),
    (rule) => rule,
  );
  return [...groupBy(allFindings(result), ({ rule }) => rule)].map(([rule, findings]) => {
    const skills = bearers.get(rule)?.length;
    return { label: rule, counts: countsOf(findings), ...(skills && { remark: `in ${plural(skills, "skill")}` }) };
  });
}

/** The folders at the first level at which the skills part ways. */
function folderRows(skills: readonly SkillResult[]): Row[] {
  const foldersAbove = ({ path }: SkillResult): string[] => path.split("/").slice(0, -1);
  const paths = skills.map(foldersAbove);
  const [first = []] = paths;
  const parting = first.findIndex((name, depth) => paths.some((path) => path[depth] !== name));
  const depth = (parting < 0 ? first.length : parting) + 1;
  return [...groupBy(skills, (skill) => foldersAbove(skill).slice(0, depth).join("/") || ".")].map(
    ([label, within]) => ({
      label,
      counts: countsOf(within.flatMap(({ findings }) => findings)),
      remark: plural(within.length, "skill"),
    }),
  );
}

function skillRows(skills: readonly SkillResult[]): Row[] {
  return skills.map(({ path, findings }) => ({ label: path, counts: countsOf(findings) }));
}

/** Empty where no row has a finding. The label comes last, so that a long one does not misalign the columns. */
function tableOf(title: string, all: readonly Row[], most: number, options: TerminalOptions): string {
  const rows = highestFirst(all, ({ counts }) => counts).filter(({ counts }) => counts.some(Boolean));
  if (rows.length === 0) return "";
  const style = styleOf(options);
  function lineOf({ label, counts, remark }: Row): string {
    const cells = SEVERITIES.map((severity, column) => {
      const count = counts[column];
      return (count ? style[severity] : style.dim)(
        (count ? figure(count) : "-").padStart(HEADINGS[column]?.length ?? 0),
      );
    });
    return [...cells, visibleLine(label) + (remark ? style.dim(` (${remark})`) : "")].join("  ");
  }
  return [
    style.bold([...HEADINGS, title].join("  ")),
    ...rows.slice(0, most).map(lineOf),
    ...(rows.length > most ? [style.dim(`and ${figure(rows.length - most)} more, which --unfold shows`)] : []),
  ].join("\n");
}
