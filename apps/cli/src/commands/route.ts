import { existsSync, readFileSync } from "node:fs";
import { Args, Command, Flags } from "@oclif/core";
import { SkillcheckError, visibleJson } from "@skillcheck/core";
import { causeOf } from "@skillcheck/node";
import { routeReport } from "@skillcheck/reporter-terminal";
import { parseQueries, route, type Query } from "@skillcheck/route";
import { configure } from "../configure.js";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { configFlags, discoveryFlags, outFlag } from "../flags.js";
import { emit, terminalOptionsFor } from "../output.js";
import { findTargets } from "../targets.js";

export default class Route extends Command {
  static override summary = "Rank the skills that a request would select, by the words that they share.";
  static override usage = ["route QUERY [PATH...] [FLAGS]", "route --queries FILE [PATH...] [FLAGS]"];
  static override description =
    "This is a word-based stand-in for a model's choice. " +
    "Exits with 1 where an expectation in --queries fails, and with 2 where it could not rank.";
  static override examples = [
    '<%= config.bin %> route "When is high tide in Brest?" skills',
    "<%= config.bin %> route --queries triggers.json skills --format json",
  ];
  static override strict = false;
  static override args = {
    query: Args.string({ description: "A user's request, in quotes. Left out with --queries.", ignoreStdin: true }),
    path: Args.string({ description: "Folders or files that hold the skills. [default: .]", ignoreStdin: true }),
  };
  static override flags = {
    queries: Flags.string({
      summary: 'A JSON list of {"query", "skill"?, "should_trigger"?} to test.',
      helpValue: "FILE",
    }),
    ...configFlags,
    ...discoveryFlags,
    format: Flags.option({
      summary: "The report's format.",
      options: ["terminal", "json"] as const,
      default: "terminal",
    })(),
    out: outFlag,
  };

  async run(): Promise<ExitCode> {
    const { argv, flags } = await this.parse(Route);
    const paths = argv.map(String);
    const queries = flags.queries === undefined ? [requestOf(paths.shift())] : readQueries(flags.queries);
    const discovery = await findTargets(paths, flags, await configure(flags));
    const result = route(discovery, queries);

    emit(flags.format === "json" ? visibleJson(result) : routeReport(result, terminalOptionsFor(flags.out)), flags.out);
    return result.summary.failed > 0 ? EXIT.failed : EXIT.passed;
  }
}

function requestOf(query: string | undefined): Query {
  const isPath = query !== undefined && /^\.$|[/\\]/.test(query) && existsSync(query);
  if (query?.trim() && !isPath) return { query };
  throw new SkillcheckError('Give a request first, as in route "When is high tide?" skills, or --queries FILE.');
}

function readQueries(file: string): Query[] {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new SkillcheckError(`Cannot read ${file}: ${causeOf(error)}.`);
  }
  return parseQueries(bytes, file);
}
