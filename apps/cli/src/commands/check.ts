import { Command, Flags } from "@oclif/core";
import { SkillcheckError, unknownName } from "@skillcheck/core";
import { HOSTS, portability } from "@skillcheck/pack-portability";
import { configure } from "../configure.js";
import { assertNoCrash, EXIT, type ExitCode } from "../exit-codes.js";
import { configFlags, discoveryFlags, outFlag, pathArgs } from "../flags.js";
import { formatNames, formats, type Format } from "../formats.js";
import { emit, terminalOptionsFor } from "../output.js";
import { runChecks } from "../run-checks.js";
import { findTargets } from "../targets.js";

const hostIds = HOSTS.map(({ id }) => id);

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
    host: Flags.string({
      summary: `Hosts that must load every skill, parted by commas: ${hostIds.join(", ")}.`,
      helpValue: "IDS",
      multiple: true,
      multipleNonGreedy: true,
      delimiter: ",",
    }),
    "host-table": Flags.boolean({ summary: "End the terminal report with a table of skills by hosts." }),
    strict: Flags.boolean({ summary: "Fail on warnings too." }),
    quiet: Flags.boolean({ char: "q", summary: "Show only errors in the terminal report." }),
    unfold: Flags.boolean({ summary: "Show every repeat of a finding in full." }),
    format: Flags.option({ summary: "The report's format.", options: formatNames, default: "terminal" })(),
    out: outFlag,
  };

  async run(): Promise<ExitCode> {
    const { argv, flags } = await this.parse(Check);
    const format: Format = formats[flags.format];
    const unknownHost = flags.host?.find((id) => !hostIds.includes(id));
    if (unknownHost !== undefined) throw unknownName("host", unknownHost, hostIds);
    const config = await configure(flags, { hosts: flags.host });
    const hostFlag = flags.host ? "--host" : flags["host-table"] && "--host-table";
    if (hostFlag && !config.packs.some(({ name }) => name === portability.name)) {
      throw new SkillcheckError(`${hostFlag} needs the portability pack. Add it to --pack, or to the config's packs.`);
    }
    const result = await runChecks(await findTargets(argv, flags, config), config, {
      quotePassages: format.quotesPassages,
    });

    const render = await format.load();
    const options = { ...terminalOptionsFor(flags.out), quiet: flags.quiet, unfold: flags.unfold };
    const showsHosts = flags["host-table"] && flags.format === "terminal";
    const table = showsHosts ? `\n${(await import("@skillcheck/reporter-terminal")).hostTable(result, options)}\n` : "";
    emit(render(result, options) + table, flags.out);
    assertNoCrash(result);
    const { errors, warnings } = result.summary;
    return errors > 0 || (flags.strict && warnings > 0) ? EXIT.failed : EXIT.passed;
  }
}
