import { Args, Command } from "@oclif/core";
import { AUDIT_RULES } from "@skillcheck/audit";
import { ENGINE_RULES, listed, rulePage, rulesOf, SkillcheckError, unknownRule, type PackRule } from "@skillcheck/core";
import { configure } from "../configure.js";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { configFlags } from "../flags.js";
import { emit } from "../output.js";

/** The rules of the engine and the audit, which belong to no pack. */
const OWN_RULES = new Map(Object.entries({ ...ENGINE_RULES, ...AUDIT_RULES }));

const idsOf = (rules: readonly PackRule[]): string[] => rules.map(({ id }) => id);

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
    const { knownPacks } = await configure(flags);
    emit(pageOf(args.rule, rulesOf(knownPacks)));
    return EXIT.passed;
  }
}

function pageOf(wanted: string, rules: readonly PackRule[]): string {
  const own = OWN_RULES.get(wanted);
  if (own) return `# ${wanted}\n\n${own.summary}\n\n${own.why}\n`;
  const matches = rules.filter(({ id, rule }) => id === wanted || rule.name === wanted);
  const [match, other] = matches;
  if (other) throw new SkillcheckError(`Which one: ${listed(idsOf(matches), "or")}?`);
  if (!match) throw unknownRule(wanted, [...idsOf(rules), ...OWN_RULES.keys()]);
  return rulePage(match);
}
