import { existsSync } from "node:fs";
import {
  allFindings,
  ENGINE_RULES,
  filterFindings,
  NOT_CHECKED,
  RULE_CRASHED,
  rulesOf,
  SkillcheckError,
  unknownRule,
  unfolded,
  type Finding,
  type ResolvedConfig,
  type RunResult,
} from "@skillcheck/core";
import { pathMatcher } from "@skillcheck/node";
import { tell } from "../output.js";
import type { CheckFlags } from "./flags.js";

/**
 * What `--rule` and `--ignore` leave in view. Every rule still runs on every skill, so the baseline, the hosts' verdicts
 * and the security decision are those of the whole run.
 */
export interface Narrowing {
  readonly keeps: (finding: Finding) => boolean;
  /** The result without the rest, which `summary.leftOut` counts. */
  readonly apply: (result: RunResult) => RunResult;
  /** Says which patterns match nothing, and throws where no skill or no running rule is left. */
  readonly validate: (result: RunResult) => void;
}

/** These report that something was not checked, so they are shown whichever rules are chosen. */
const ALWAYS_SHOWN = [NOT_CHECKED, RULE_CRASHED];

/** Undefined without the flags. A wrong name throws now, before any fix is written. */
export function narrowingOf({ rule: wanted, ignore }: CheckFlags, config: ResolvedConfig): Narrowing | undefined {
  if (!wanted && !ignore) return undefined;
  const chosen = wanted && new Set(wanted.flatMap((name) => runningRules(name, config)));
  const patterns = ignore?.filter((value) => isPath(value, config)) ?? [];
  const ignored = new Set(
    ignore?.filter((value) => !patterns.includes(value)).flatMap((name) => knownRules(name, config)),
  );
  const isIgnoredPath = pathMatcher(patterns);
  const shows = (rule: string): boolean =>
    ALWAYS_SHOWN.includes(rule) || ((chosen?.has(rule) ?? true) && !ignored.has(rule));
  const keeps = (finding: Finding): boolean =>
    shows(finding.rule) && unfolded(finding).some(({ file }) => !isIgnoredPath(file));

  function apply(result: RunResult): RunResult {
    const skills = result.skills
      .filter(({ file }) => !isIgnoredPath(file))
      .map((skill) => {
        // Rules with hidden findings or questions are marked as skipped, or the compliance report would show them as
        // passed.
        const hidden = [
          ...skill.findings.filter((it) => !keeps(it)),
          ...skill.questions.filter((it) => !shows(it.rule)),
        ];
        const skippedRules = [...new Set([...skill.skippedRules, ...hidden.map(({ rule }) => rule)])];
        return { ...skill, skippedRules, questions: skill.questions.filter(({ rule }) => shows(rule)) };
      });
    const narrowed = filterFindings({ ...result, skills }, keeps);
    const less = (key: "skills" | "errors" | "warnings" | "suggestions"): number =>
      result.summary[key] - narrowed.summary[key];
    const leftOut = {
      skills: less("skills"),
      errors: less("errors"),
      warnings: less("warnings"),
      suggestions: less("suggestions"),
    };
    return { ...narrowed, summary: { ...narrowed.summary, leftOut } };
  }

  function validate(result: RunResult): void {
    for (const name of wanted ?? []) assertRan(name, runningRules(name, config), result, config);
    if (result.skills.length > 0 && result.skills.every(({ file }) => isIgnoredPath(file))) {
      throw new SkillcheckError("--ignore leaves no skill to report on.");
    }
    const files = [...result.skills, ...allFindings(result)].map(({ file }) => file);
    for (const pattern of patterns.filter((each) => !each.startsWith("!") && !files.some(pathMatcher([each])))) {
      tell(`--ignore ${pattern} names no rule, and matches the path of no skill or finding.`);
    }
  }
  return { keeps, apply, validate };
}

const idsOf = ({ knownPacks }: ResolvedConfig): string[] => [
  ...rulesOf(knownPacks).map(({ id }) => id),
  ...Object.keys(ENGINE_RULES),
];

/** By a rule's id, its name alone, or a pack's name with or without `/*`. */
function rulesNamed(name: string, config: ResolvedConfig): string[] {
  const pack = name.replace(/\/\*?$/, "");
  return idsOf(config).filter((id) => id === name || id.endsWith(`/${name}`) || id.startsWith(`${pack}/`));
}

function knownRules(name: string, config: ResolvedConfig): string[] {
  const ids = rulesNamed(name, config);
  if (ids.length === 0) throw unknownRule(name, idsOf(config));
  return ids;
}

/** A rule that does not run finds nothing, which would read as a pass. */
function runningRules(name: string, config: ResolvedConfig): string[] {
  const table = config.rulesFor();
  const active = knownRules(name, config).filter((id) => table.has(id) || Object.hasOwn(ENGINE_RULES, id));
  if (active.length === 0) {
    throw new SkillcheckError(`--rule ${name} needs its pack. Add it to --pack, or to the config's packs.`);
  }
  return active;
}

/** An override can switch a rule on for some skills, so only the result tells that it ran on none. */
function assertRan(name: string, ids: readonly string[], { skills }: RunResult, config: ResolvedConfig): void {
  const isOff = (id: string): boolean =>
    config.rulesFor().get(id)?.level === "off" &&
    skills.every(({ kind, skippedRules }) => kind === "command" || skippedRules.includes(id));
  if (skills.length > 0 && ids.every(isOff)) throw new SkillcheckError(`--rule ${name} is off in the config.`);
}

/** A rule's id is never a path. Otherwise a folder that is there wins over a pack or a rule of the same name. */
function isPath(value: string, config: ResolvedConfig): boolean {
  if (value === "") throw new SkillcheckError("--ignore needs a rule or a path, and was given none.");
  if (idsOf(config).includes(value)) return false;
  const [top = ""] = value.split("/");
  return (
    existsSync(top) || (rulesNamed(value, config).length === 0 && !config.knownPacks.some(({ name }) => name === top))
  );
}
