import {
  figure,
  filterFindings,
  ignoredNote,
  plural,
  visibleLine,
  type HostInfo,
  type RunResult,
} from "@skillcheck/core";
import { blocksFoldedAcross, findingBlocks } from "./findings.js";
import { hostTable } from "./host-table.js";
import { overviewBlocks } from "./overview.js";
import type { TerminalOptions } from "./style.js";
import { summaryLine } from "./summary-line.js";

/** With this many blocks a report fills several screens. It is then folded, and ends with an overview. */
const LONG_FROM_BLOCKS = 15;

/** Counts of findings. */
export interface FixTally {
  /** Present where fixes were written. */
  readonly fixed?: number;
  /** Present where fixes were shown as a diff. */
  readonly previewed?: number;
  /** How many remaining findings `--fix` would fix. */
  readonly safe: number;
  /** How many more `--fix-unsafe` would fix. */
  readonly unsafe: number;
}

export interface CheckReportOptions extends TerminalOptions {
  /** Shows only errors. The last line still counts everything. */
  readonly quiet?: boolean;
  /** Shows only the counts by rule and by folder, and the skills to mend first. */
  readonly summary?: boolean;
  /** Keeps a block for each skill in a long report, where one rule's findings in several skills would be folded. */
  readonly bySkill?: boolean;
  readonly fixes?: FixTally;
  /** Why no skill was checked, which is then said in place of the count. */
  readonly emptyNote?: string | undefined;
  /** Ends the report with a table of skills by these hosts, such as the portability pack's `HOSTS`. */
  readonly hostTable?: readonly HostInfo[] | undefined;
}

export function terminalReport(result: RunResult, options: CheckReportOptions = {}): string {
  const shown = options.quiet ? filterFindings(result, ({ severity }) => severity === "error") : result;
  const blocks = options.summary ? overviewBlocks(shown, options) : bodyOf(shown, options);
  const table = options.hostTable && result.skills.length > 0 ? [hostTable(result, options.hostTable, options)] : [];
  return `${[...blocks, closingLines(result, options), ...table].join("\n\n")}\n`;
}

function bodyOf(result: RunResult, options: CheckReportOptions): string[] {
  const bySkill = [...result.skills, result].map(({ findings }) => findings);
  const blockCount = bySkill.reduce((sum, findings) => sum + new Set(findings.map(({ rule }) => rule)).size, 0);
  const isLong = blockCount >= LONG_FROM_BLOCKS;
  const blocks =
    isLong && !options.unfold && !options.bySkill
      ? blocksFoldedAcross(bySkill, options)
      : bySkill.flatMap((findings) => findingBlocks(findings, options));
  return isLong ? [...blocks, ...overviewBlocks(result, options)] : blocks;
}

/** What was and can be fixed, and then the count of what was found. */
export function closingLines(result: RunResult, options: CheckReportOptions): string {
  if (options.emptyNote !== undefined)
    return `${visibleLine(options.emptyNote)} ${ignoredNote(result.summary)}`.trimEnd();
  return [options.fixes && fixLine(options.fixes), judgedLine(result), summaryLine(result, options)]
    .filter(Boolean)
    .join("\n");
}

/** The line about answered questions. Undefined if the run had no answers. */
function judgedLine({ skills }: RunResult): string | undefined {
  const judgements = skills.flatMap((skill) => skill.judgements ?? []);
  const open = skills.flatMap(({ questions }) => questions);
  if (judgements.length === 0 && !open.some(({ unanswered }) => unanswered)) return undefined;
  const passed = judgements.filter(({ status }) => status === "pass").length;
  const left = open.length > 0 ? ` ${plural(open.length, "question is", "questions are")} still open for review.` : "";
  return `Judged by a model: ${figure(passed)} passed and ${figure(judgements.length - passed)} failed.${left}`;
}

function fixLine({ fixed, previewed, safe, unsafe }: FixTally): string {
  const more = safe > 0 || fixed || previewed ? `${figure(unsafe)} more` : plural(unsafe, "finding");
  return [
    fixed !== undefined && `Fixed ${plural(fixed, "finding")}.`,
    previewed !== undefined && `The diff would fix ${plural(previewed, "finding")}. No file was changed.`,
    safe > 0 && `--fix would fix ${plural(safe, "finding")}.`,
    unsafe > 0 && `--fix-unsafe would fix ${more}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
