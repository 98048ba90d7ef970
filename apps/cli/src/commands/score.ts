import { basename } from "node:path";
import { Command, Flags } from "@oclif/core";
import { ignoredNote, plural, runWith, withMaskedPaths, type ResolvedConfig, type RunResult } from "@skillcheck/core";
import { countIgnored, diskTree } from "@skillcheck/node";
import { claudeCode, MAX_SCORE, summarizeScores } from "@skillcheck/pack-claude-code-extensions";
import type { HtmlReportOptions } from "@skillcheck/reporter-html";
import type { ScoreReportOptions } from "@skillcheck/reporter-markdown";
import type { TerminalOptions } from "@skillcheck/reporter-terminal";
import { configure } from "../configure.js";
import { assertNoCrash, EXIT, type ExitCode } from "../exit-codes.js";
import { configFlags, discoveryFlags, outFlag, pathArgs, type ConfigFlags } from "../flags.js";
import { emit, tell, terminalOptionsFor } from "../output.js";
import { assertFreeForReport } from "../report-place.js";
import { runOptions } from "../run/options.js";
import { singleThread } from "../run/single-thread.js";
import { findTargets } from "../targets.js";

type Render = (result: RunResult, options: TerminalOptions & ScoreReportOptions & HtmlReportOptions) => string;

const formats = {
  terminal: async () => (await import("@skillcheck/reporter-terminal")).scoreReport,
  markdown: async () => (await import("@skillcheck/reporter-markdown")).scoreReport,
  html: async () => (await import("@skillcheck/reporter-html")).htmlReport,
  json: async () => (await import("@skillcheck/reporter-ci")).jsonReport,
} satisfies Record<string, () => Promise<Render>>;

const formatNames = Object.keys(formats) as (keyof typeof formats)[];
const FAILURES_NAMED = 5;

export default class Score extends Command {
  static override summary = "Score each skill's use of Claude Code's features out of 16, and infer its effort.";
  static override usage = "score [PATH...] [FLAGS]";
  static override description =
    "Exits with 1 where a skill is below --min-score or cannot be read, and with 2 where it could not score. Findings do not change the exit code.";
  static override examples = [
    "<%= config.bin %> score",
    "<%= config.bin %> score .claude --min-score 10",
    "<%= config.bin %> score --user --format markdown --out scores.md",
  ];
  static override strict = false;
  static override args = pathArgs;
  static override flags = {
    ...configFlags,
    ...discoveryFlags,
    "min-score": Flags.integer({
      summary: "Fail if a skill scores less.",
      helpValue: "POINTS",
      min: 0,
      max: MAX_SCORE,
    }),
    format: Flags.option({ summary: "The report's format.", options: formatNames, default: "terminal" })(),
    out: outFlag,
  };

  async run(): Promise<ExitCode> {
    const { argv, flags } = await this.parse(Score);
    const config = await scoringConfig(flags);
    const discovery = await findTargets(argv, flags, config);
    assertFreeForReport(flags.out, { files: [flags.config], sources: discovery.sources });
    const checked = await runWith(singleThread, discovery, config, await runOptions());
    const result = withMaskedPaths(checked, config.knownPacks);

    const render: Render = await formats[flags.format]();
    const subject = argv.filter((path) => path !== ".").join(", ") || basename(process.cwd());
    const date = new Date().toISOString().slice(0, "YYYY-MM-DD".length);
    const options = { ...terminalOptionsFor(flags.out), scores: summarizeScores(result), subject, date };
    emit(render(result, options), flags.out);
    const ignored = countIgnored(diskTree(), discovery);
    if (ignored > 0) tell(ignoredNote({ ignored }));
    assertNoCrash(result);
    return gate(result, flags["min-score"] ?? 0);
  }
}

/** The configured packs, and always the one that gives the score. */
async function scoringConfig(flags: ConfigFlags): Promise<ResolvedConfig> {
  const config = await configure(flags, { score: true });
  const names = config.packs.map(({ name }) => name);
  return names.includes(claudeCode.name)
    ? config
    : configure({ ...flags, pack: [...names, claudeCode.name] }, { score: true });
}

function gate({ skills }: RunResult, minimum: number): ExitCode {
  const failures = skills.flatMap(({ path, score }) => {
    if (!score || score.unreadable !== undefined) return `${path} could not be scored.`;
    return score.total < minimum ? `${path} scores ${score.total}, below the minimum of ${minimum}.` : [];
  });
  const more = failures.length - FAILURES_NAMED;
  const lines = [...failures.slice(0, FAILURES_NAMED), ...(more > 0 ? [`${plural(more, "more skill")} failed.`] : [])];
  lines.forEach(tell);
  return failures.length > 0 ? EXIT.failed : EXIT.passed;
}
