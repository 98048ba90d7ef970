import { Command, Flags } from "@oclif/core";
import { configure } from "../configure.js";
import { assertNoCrash, EXIT, type ExitCode } from "../exit-codes.js";
import { configFlags, discoveryFlags, outFlag, pathArgs } from "../flags.js";
import { formatNames, formats, type Format } from "../formats.js";
import { emit, terminalOptionsFor } from "../output.js";
import { runChecks } from "../run-checks.js";
import { findTargets } from "../targets.js";

export default class Check extends Command {
  static override summary = "Check every skill under the paths. This is the default command.";
  static override usage = "check [PATH...] [FLAGS]";
  static override description =
    "Exits with 0 where there are no errors, 1 where there are, and 2 where it could not check.";
  static override examples = [
    "<%= config.bin %>",
    "<%= config.bin %> skills --pack spec --strict",
    "<%= config.bin %> --format json --out report.json",
  ];
  static override strict = false;
  static override args = pathArgs;
  static override flags = {
    ...configFlags,
    ...discoveryFlags,
    strict: Flags.boolean({ summary: "Fail on warnings too." }),
    quiet: Flags.boolean({ char: "q", summary: "Show only errors in the terminal report." }),
    unfold: Flags.boolean({ summary: "Show every repeat of a finding in full." }),
    format: Flags.option({ summary: "The report's format.", options: formatNames, default: "terminal" })(),
    out: outFlag,
  };

  async run(): Promise<ExitCode> {
    const { argv, flags } = await this.parse(Check);
    const format: Format = formats[flags.format];
    const config = await configure(flags);
    const result = await runChecks(await findTargets(argv, flags, config), config, {
      quotePassages: format.quotesPassages,
    });

    const render = await format.load();
    emit(render(result, { ...terminalOptionsFor(flags.out), quiet: flags.quiet, unfold: flags.unfold }), flags.out);
    assertNoCrash(result);
    const { errors, warnings } = result.summary;
    return errors > 0 || (flags.strict && warnings > 0) ? EXIT.failed : EXIT.passed;
  }
}
