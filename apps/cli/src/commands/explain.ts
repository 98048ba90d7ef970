import { Args, Command } from "@oclif/core";
import { ENGINE_RULES, listed, rulePage, rulesOf, SkillcheckError, unknownRule } from "@skillcheck/core";
import { configure } from "../configure.js";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { configFlags } from "../flags.js";
import { emit } from "../output.js";

export default class Explain extends Command {
  static override summary = "Show a rule's documentation.";
  static override usage = "explain RULE [FLAGS]";
  static override examples = ["<%= config.bin %> explain spec/name-format"];
  static override args = {
    rule: Args.string({
      description: "A rule's id. Its name alone will do where only one pack has it.",
      required: true,
      ignoreStdin: true,
    }),
  };
  static override flags = { config: configFlags.config, "no-config": configFlags["no-config"] };

  async run(): Promise<ExitCode> {
    const { args, flags } = await this.parse(Explain);
    const rules = rulesOf((await configure(flags)).knownPacks);
    const own = Object.hasOwn(ENGINE_RULES, args.rule) ? ENGINE_RULES[args.rule] : undefined;
    const matches = rules.filter(({ id, rule }) => id === args.rule || rule.name === args.rule);
    if (own) emit(`# ${args.rule}\n\n${own.summary}\n\n${own.why}\n`);
    else if (matches.length > 1)
      throw new SkillcheckError(
        `Which one: ${listed(
          matches.map(({ id }) => id),
          "or",
        )}?`,
      );
    else if (matches[0]) emit(rulePage(matches[0]));
    else
      throw unknownRule(
        args.rule,
        rules.map(({ id }) => id),
      );
    return EXIT.passed;
  }
}
