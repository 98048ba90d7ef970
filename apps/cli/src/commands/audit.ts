import { lstatSync, rmSync } from "node:fs";
import { Args, Command, Flags, type Interfaces } from "@oclif/core";
import { auditPacks, reviewContextOf, survey, withLock } from "@skillcheck/audit";
import { figure, visibleJson, withMaskedPaths, type RunResult } from "@skillcheck/core";
import { diskTree } from "@skillcheck/node";
import { DEFAULT_SCAN_LIMITS, type ScanLimits } from "@skillcheck/pack-security";
import { auditReport, type CheckReportOptions } from "@skillcheck/reporter-terminal";
import type { ReviewContext } from "@skillcheck/review";
import { auditConfigOf } from "../audit/config.js";
import { openLock } from "../audit/lock-file.js";
import { targetAt, targetsOf } from "../audit/targets.js";
import { reviewFlags } from "../check/flags.js";
import { assertAnswersKept } from "../check/request.js";
import { assertNoCrash, EXIT, type ExitCode } from "../exit-codes.js";
import { formats } from "../formats.js";
import { emit, partsOf, tell, terminalOptionsFor, type Report } from "../output.js";
import { assertFreeForReport } from "../report-place.js";
import { runOptions } from "../run/options.js";

const DEFAULT_PAGE = "skillcheck-audit.html";

function limitFlag(limit: keyof ScanLimits, what: string): Interfaces.OptionFlag<number | undefined> {
  const summary = `The most ${what}. [default: ${figure(DEFAULT_SCAN_LIMITS[limit])}]`;
  return Flags.integer({ summary, helpValue: "N", min: 1 });
}

export default class Audit extends Command {
  static override summary = "Vet a skill before you install it: what it can do, what looks wrong, what was not read.";
  static override usage = "audit [PATH] [FLAGS]";
  static override description =
    "Nothing in the target is run, and nothing in it can change the audit. Exits with 0 whatever the verdict, " +
    "unless --fail-on-audit is given, and with 2 where it could not audit.";
  static override examples = [
    "<%= config.bin %> audit downloads/tides.zip",
    "<%= config.bin %> audit git+https://example.com/tides.git#v2",
    "<%= config.bin %> audit tides-2 --against tides-1",
    "<%= config.bin %> audit skills/tides --format json --fail-on-audit",
    "<%= config.bin %> audit --user --lock ~/vetted.json --update-lock",
  ];
  static override args = {
    path: Args.string({
      description: "A SKILL.md, a folder, an archive, or a repository as git+URL.",
      ignoreStdin: true,
    }),
  };
  static override flags = {
    user: Flags.boolean({ summary: "Vet all that is installed for you and this project, the worst first." }),
    against: Flags.string({
      summary: "An earlier version, to show what the update changes.",
      helpValue: "OLD",
      exclusive: ["user", "lock"],
    }),
    lock: Flags.string({ summary: "Show only what is new, changed or gone since this lock.", helpValue: "FILE" }),
    "update-lock": Flags.boolean({
      summary: "Accept what the audit shows, and record it in the lock.",
      dependsOn: ["lock"],
    }),
    "fail-on-audit": Flags.boolean({ summary: "Exit with 1 where a skill or a plugin fails." }),
    "max-files": limitFlag("files", "files to scan in a skill"),
    "max-file-bytes": limitFlag("fileBytes", "bytes to scan of a file"),
    "max-total-bytes": limitFlag("totalBytes", "bytes to scan in a skill"),
    config: Flags.string({ summary: "A config file. No other is loaded.", helpValue: "FILE" }),
    unfold: Flags.boolean({ summary: "Show every finding, capability and skipped file in the terminal." }),
    ...reviewFlags,
    format: Flags.option({
      summary: "The report's format. With html, a summary is printed too.",
      options: ["html", "terminal", "json", "markdown", "review"] as const,
      default: "html",
    })(),
    out: Flags.string({
      summary: `Write the report to a file. [default for html: ${DEFAULT_PAGE}]`,
      helpValue: "FILE",
    }),
  };

  async run(): Promise<ExitCode> {
    const { args, flags } = await this.parse(Audit);
    const { format, unfold, "update-lock": isUpdate } = flags;
    assertAnswersKept(flags.answers, [flags.out]);
    assertFreeForReport(flags.out, { files: [flags.config] });
    const lockFile = flags.lock === undefined ? undefined : openLock(flags.lock, diskTree(), isUpdate);
    lockFile?.assertIsNot(flags.out ?? (format === "html" ? DEFAULT_PAGE : undefined));
    const tree = lockFile?.tree ?? diskTree();
    const hasAnswers = flags.answers !== undefined || flags.judge !== undefined;
    const withAnswers = hasAnswers ? await (await import("../check/answering.js")).answerStep(flags) : undefined;
    const { targets, unread, installedIn } = targetsOf(args.path, flags.user, tree);
    const hasGaps = unread !== undefined && unread.length > 0;
    const options = {
      unread,
      against: flags.against === undefined ? undefined : targetAt(flags.against, tree),
      config: await auditConfigOf(flags.config, {
        files: flags["max-files"],
        fileBytes: flags["max-file-bytes"],
        totalBytes: flags["max-total-bytes"],
      }),
      ...(await runOptions()),
    };
    const surveyed = survey(targets, options);
    const answered = (await withAnswers?.(surveyed.result, reviewContextOf(targets, options))) ?? surveyed.result;
    const locked =
      lockFile &&
      withLock({ ...surveyed, result: answered }, lockFile.lock, {
        site: lockFile.site,
        isUpdate,
        installedIn,
        hasGaps,
      });
    if (locked && isUpdate) {
      assertNoCrash(answered);
      lockFile.write(locked.updated);
    }
    const audited = locked?.result ?? answered;
    const result = withMaskedPaths(audited, auditPacks);

    const out = flags.out ?? (format === "html" ? defaultPage() : undefined);
    const render: (result: RunResult, options: CheckReportOptions) => Report =
      format === "terminal"
        ? auditReport
        : format === "review"
          ? await reviewReport(audited, reviewContextOf(targets, options))
          : await formats[format].load();
    const verdicts = format === "markdown" ? (await import("@skillcheck/reporter-markdown")).auditVerdicts(result) : "";
    emit([verdicts, ...partsOf(render(result, { ...terminalOptionsFor(out), unfold }))], out);
    if (format === "html") emit(auditReport(result, { ...terminalOptionsFor(undefined), unfold, reportPath: out }));
    if (hasGaps) tell("Some of the hosts' files cannot be read, so more may be installed than was audited.");
    assertNoCrash(result);
    const hasFailed =
      hasGaps ||
      result.skills.some((skill) => skill.audit?.status !== "pass") ||
      result.plugins?.some(({ status }) => status === "fail");
    return hasFailed && flags["fail-on-audit"] ? EXIT.failed : EXIT.passed;
  }
}

/** The open questions, as a file to answer. They are read from the skills, and so need the real paths. */
async function reviewReport(result: RunResult, context: ReviewContext): Promise<() => Report> {
  const { reviewOf } = await import("@skillcheck/review");
  return () => visibleJson(reviewOf(result, context));
}

/**
 * The default report file. If the command runs inside the untrusted skill, that name could be a link planted there, so
 * a link is removed rather than written through.
 */
function defaultPage(): string {
  if (lstatSync(DEFAULT_PAGE, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(DEFAULT_PAGE);
  return DEFAULT_PAGE;
}
