import { Command, Flags } from "@oclif/core";
import { rulesOf, visibleJson, type PackRule, type ResolvedConfig } from "@skillcheck/core";
import { styleOf, type Style } from "@skillcheck/reporter-terminal";
import { configure } from "../configure.js";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { configFlags } from "../flags.js";
import { emit, terminalOptionsFor } from "../output.js";

export default class Rules extends Command {
  static override summary = "List the rules, as the config sets them.";
  static override usage = "rules [FLAGS]";
  static override flags = {
    ...configFlags,
    format: Flags.option({
      summary: "The list's format.",
      options: ["terminal", "json"] as const,
      default: "terminal",
    })(),
  };

  async run(): Promise<ExitCode> {
    const { flags } = await this.parse(Rules);
    const config = await configure(flags);
    const entries = rulesOf(flags.pack ? config.packs : config.knownPacks).map((rule) => entryOf(rule, config));
    emit(
      flags.format === "json"
        ? visibleJson({ version: 1, rules: entries })
        : table(entries, styleOf(terminalOptionsFor(undefined))),
    );
    return EXIT.passed;
  }
}

interface Entry {
  readonly id: string;
  readonly pack: string;
  readonly kind: string;
  readonly severity: string;
  readonly enabled: boolean;
  readonly fixes: readonly string[];
  readonly summary: string;
}

function entryOf({ id, pack, rule }: PackRule, config: ResolvedConfig): Entry {
  const level = config.rulesFor().get(id)?.level ?? "off";
  const severity = level === "on" || level === "off" ? rule.severity : level;
  return {
    id,
    pack: pack.name,
    kind: rule.kind,
    severity,
    enabled: level !== "off",
    fixes: rule.fixes ?? [],
    summary: rule.summary,
  };
}

function table(entries: readonly Entry[], style: Style): string {
  const width = Math.max(...entries.map(({ id }) => id.length));
  const rows = entries.map(({ id, pack, kind, severity, enabled, summary }, index) => {
    const level = !enabled ? "off" : kind === "question" ? "review" : severity;
    const gap = index > 0 && entries[index - 1]?.pack !== pack ? "\n" : "";
    return `${gap}${style.bold(id.padEnd(width))}  ${style.dim(level.padEnd("suggestion".length))}  ${summary}\n`;
  });
  return rows.join("");
}
