import { Command } from "@oclif/core";
import { checkOnce } from "../check/check-once.js";
import { checkFlags } from "../check/flags.js";
import { configFor, requestOf } from "../check/request.js";
import type { ExitCode } from "../exit-codes.js";
import { pathArgs } from "../flags.js";

export default class Check extends Command {
  static override summary = "Check every skill under the paths. This is the default command.";
  static override usage = "check [PATH...] [FLAGS]";
  static override description =
    "Exits with 0 where there are no errors, 1 where there are, and 2 where it could not check.";
  static override examples = [
    "<%= config.bin %>",
    "<%= config.bin %> skills --pack spec --strict",
    "<%= config.bin %> --fix",
    "<%= config.bin %> --since origin/main --format terminal --format sarif:skillcheck.sarif",
  ];
  static override strict = false;
  static override args = pathArgs;
  static override flags = checkFlags;

  async run(): Promise<ExitCode> {
    const { argv, flags } = await this.parse(Check);
    const request = requestOf(argv, flags);
    if (flags.watch) return (await import("../check/watch.js")).watch(request);
    return checkOnce(request, await configFor(request));
  }
}
