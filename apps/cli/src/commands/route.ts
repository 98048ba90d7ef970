import { Args, Command, Flags } from "@oclif/core";
import { maskFor, SkillcheckError, visibleJson, withMaskedPaths } from "@skillcheck/core";
import { diskTree } from "@skillcheck/node";
import { routeReport } from "@skillcheck/reporter-terminal";
import { bySkill } from "@skillcheck/route";
import { configure } from "../configure.js";
import type { ExitCode } from "../exit-codes.js";
import { configFlags, discoveryFlags, outFlag } from "../flags.js";
import { judgeFlags, ofJudge } from "../judge.js";
import { emit, terminalOptionsFor } from "../output.js";
import { assertFreeForReport } from "../report-place.js";
import { evalsOf, readQueries, requestOf, withRivals } from "../route/prompts.js";
import { routerOf } from "../route/router.js";
import { rateOf, verdictOf } from "../route/verdict.js";
import { findOptionsOf, findTargets } from "../targets.js";

export default class Route extends Command {
  static override summary = "Rank the skills that a request would select, and test that each is picked.";
  static override usage = [
    "route QUERY [PATH...] [FLAGS]",
    "route --evals [PATH...] [FLAGS]",
    "route --queries FILE [PATH...] [FLAGS]",
  ];
  static override description =
    "Without --judge, this is a word-based stand-in for a model's choice. " +
    "Exits with 1 where too few expectations are met, and with 2 where it could not rank or a call failed.";
  static override examples = [
    '<%= config.bin %> route "When is high tide in Brest?" skills',
    "<%= config.bin %> route --evals skills --min-rate 0.7",
    "<%= config.bin %> route --queries triggers.json skills --format json",
    "<%= config.bin %> route --evals skills --judge anthropic:MODEL --runs 3",
  ];
  static override strict = false;
  static override args = {
    query: Args.string({
      description: "A user's request, in quotes. Left out with --evals or --queries.",
      ignoreStdin: true,
    }),
    path: Args.string({ description: "Folders or files that hold the skills. [default: .]", ignoreStdin: true }),
  };
  static override flags = {
    evals: Flags.boolean({
      summary: "Test the prompts that the skills ship: evals/evals.json and trigger lists.",
      exclusive: ["queries"],
    }),
    queries: Flags.string({
      summary: 'A JSON list of {"query", "skill"?, "should_trigger"?} to test.',
      helpValue: "FILE",
    }),
    "min-rate": Flags.string({
      summary: "The share of expectations that must be met, as 0.8 or 80%. [default: 0 with --evals, 1 with --queries]",
      helpValue: "RATE",
    }),
    ...configFlags,
    ...discoveryFlags,
    format: Flags.option({
      summary: "The report's format.",
      options: ["terminal", "json"] as const,
      default: "terminal",
    })(),
    out: outFlag,
    judge: Flags.string({
      summary: "Show a model the listing and each request, and have it pick. The providers are anthropic and openai.",
      helpValue: "PROVIDER:MODEL",
      helpGroup: "REVIEW",
    }),
    host: Flags.string({
      ...ofJudge,
      summary: "The host whose listing is shown. [default: claude-code]",
      helpValue: "ID",
    }),
    budget: Flags.integer({
      ...ofJudge,
      summary: "The size of the listing, in place of the host's default.",
      helpValue: "CHARACTERS",
      min: 1,
    }),
    runs: Flags.integer({
      ...ofJudge,
      summary: "How often each request is asked. [default: 1]",
      helpValue: "N",
      min: 1,
      max: 100,
    }),
    ...judgeFlags,
  };

  async run(): Promise<ExitCode> {
    const { argv, flags } = await this.parse(Route);
    const paths = argv.map(String);
    const minRate = flags["min-rate"] === undefined ? (flags.evals ? 0 : 1) : rateOf(flags["min-rate"]);
    const given = flags.evals
      ? []
      : flags.queries === undefined
        ? [requestOf(paths.shift())]
        : readQueries(flags.queries);
    const expectsNothing =
      !flags.evals && given.every(({ skill, shouldTrigger }) => (skill ?? shouldTrigger) === undefined);
    if (flags["min-rate"] !== undefined && expectsNothing) {
      throw new SkillcheckError("--min-rate needs expectations: give --evals, or --queries with a file that has some.");
    }
    const config = await configure(flags);
    const mask = maskFor(config.knownPacks);
    const router = await routerOf(flags, mask);

    const found = await findTargets(paths, flags, config);
    const discovery = flags.evals ? withRivals(found, findOptionsOf(flags, config, diskTree())) : found;
    assertFreeForReport(flags.out, { files: [flags.config, flags.queries], sources: discovery.sources });
    const evals = flags.evals ? evalsOf(discovery) : undefined;
    // Masked before they are split into words, which a report shows and no pack would recognise.
    const queries = (evals?.queries ?? given).map((query) => ({ ...query, query: mask(query.query) }));
    const routed = await router(discovery, queries);
    const result = withMaskedPaths(evals ? bySkill(routed, evals, discovery) : routed, config.knownPacks);

    emit(flags.format === "json" ? visibleJson(result) : routeReport(result, terminalOptionsFor(flags.out)), flags.out);
    return verdictOf(result, minRate);
  }
}
