import { NOT_CHECKED, RULE_CRASHED, STALE_BASELINE } from "../engine/engine-findings.js";
import { digest } from "../engine/fingerprint.js";
import { WHOLE_FILE } from "../engine/locate.js";
import { allFindings, filterFindings, summarize, unfolded, type Finding, type RunResult } from "../engine/result.js";
import { ancestorsOf } from "../files/paths.js";
import { plural } from "../text/phrasing.js";
import { BASELINE_VERSION, keyOf, type Baseline, type BaselineEntry } from "./baseline.js";

/** How a baseline's paths relate to a run's. */
export interface BaselineSite {
  /** The baseline file, as reports name it. */
  readonly path: string;
  /** Turns a path of the result into one relative to the baseline's folder. */
  readonly entryPath: (reported: string) => string;
  /** Whether the file of an entry is still there. */
  readonly exists: (entryPath: string) => boolean;
  /**
   * The skills that were checked without their siblings, and the plugins without their marketplace, as the result names
   * them. If a rule that compares them finds nothing there, its baseline entries are not stale.
   */
  readonly partlySeen?: ReadonlySet<string>;
}

/**
 * A baseline never accepts these: they mean that something was not checked, or that the baseline itself is out of date.
 */
const NEVER_ACCEPTED = [NOT_CHECKED, RULE_CRASHED, STALE_BASELINE];

/** The path of a plugin's or a marketplace's file, with the folder that it belongs to. */
const PLUGIN_PART = /^(?:(.*?)\/)??(?:(?:\.[\w-]*plugin|\.github\/plugin|\.agents\/plugins|hooks|agents)\/)?[^/]+$/;

const identityOf = ({ file, rule, fingerprint }: Finding, site: BaselineSite): Omit<BaselineEntry, "count"> => ({
  file: site.entryPath(file),
  rule,
  fingerprint,
});

/** Tells whether this run would have found an entry's fault, if it were still there. */
function coverageOf(result: RunResult, site: BaselineSite): (entry: BaselineEntry) => boolean {
  const skills = new Map(result.skills.map((skill) => [site.entryPath(skill.path) || ".", skill]));
  const isWhollySeen = (path: string): boolean => !site.partlySeen?.has(path);
  const plugins = new Set(result.pluginFolders?.filter(isWhollySeen).map((folder) => site.entryPath(folder) || "."));
  return ({ file, rule }) => {
    if (result.rules[rule]?.kind === "plugin")
      return plugins.has(PLUGIN_PART.exec(file)?.[1] ?? ".") || !site.exists(file);
    const owner = ancestorsOf(file)
      .map((path) => skills.get(path || "."))
      .find(Boolean);
    if (!owner) return !site.exists(file);
    if (result.rules[rule]?.kind === "collection" && !isWhollySeen(owner.path)) return !site.exists(file);

    // A nested skill that this run left out has its own SKILL.md between the file and the owner.
    const folders = ancestorsOf(file).slice(1);
    const between = folders.slice(
      0,
      Math.max(
        0,
        folders.findIndex((folder) => skills.has(folder || ".")),
      ),
    );
    return (
      Object.hasOwn(result.rules, rule) &&
      !owner.skippedRules.includes(rule) &&
      // An unanswered question may still have its fault.
      !owner.questions.some((open) => open.rule === rule) &&
      !between.some((folder) => site.exists(`${folder}/SKILL.md`))
    );
  };
}

/** A baseline that accepts the result's findings. Entries of `earlier` that this run did not check are kept. */
export function baselineOf(result: RunResult, site: BaselineSite, earlier?: Baseline): Baseline {
  const entries = new Map<string, BaselineEntry>();
  for (const finding of allFindings(result)
    .flatMap(unfolded)
    .filter(({ rule }) => !NEVER_ACCEPTED.includes(rule))) {
    const identity = identityOf(finding, site);
    const known = entries.get(keyOf(identity));
    const figure = finding.figure === undefined ? undefined : Math.max(finding.figure, known?.figure ?? 0);
    entries.set(keyOf(identity), { ...identity, count: (known?.count ?? 0) + 1, figure });
  }
  const isCovered = coverageOf(result, site);
  for (const kept of earlier?.entries.filter((entry) => !isCovered(entry)) ?? []) {
    // A run that saw only a part may have found fewer of them, or a smaller size.
    const { count = 0, figure = kept.figure } = entries.get(keyOf(kept)) ?? {};
    entries.set(keyOf(kept), {
      ...kept,
      count: Math.max(count, kept.count),
      figure: figure && Math.max(figure, kept.figure ?? 0),
    });
  }
  return { version: BASELINE_VERSION, entries: [...entries.values()] };
}

/** The result without the findings that the baseline accepts, and with a suggestion for each entry that is stale. */
export function applyBaseline(result: RunResult, baseline: Baseline, site: BaselineSite): RunResult {
  const entries = new Map(baseline.entries.map((entry) => [keyOf(entry), { entry, left: entry.count }]));
  let baselined = 0;
  const accept = (finding: Finding): boolean => {
    const known = entries.get(keyOf(identityOf(finding, site)));
    if (!known || known.left === 0 || NEVER_ACCEPTED.includes(finding.rule)) return false;
    known.left--;
    return (finding.figure ?? 0) <= (known.entry.figure ?? 0);
  };
  const filtered = filterFindings(result, (finding) => {
    if (unfolded(finding).map(accept).includes(false)) return true;
    baselined++;
    return false;
  });

  const isCovered = coverageOf(result, site);
  const stale = [...entries.values()].filter(({ entry, left }) => left > 0 && isCovered(entry));
  const findings = [...filtered.findings, ...stale.map(({ entry, left }) => staleFinding(entry, left, site))];
  return { ...filtered, findings, summary: { ...result.summary, ...summarize({ ...filtered, findings }), baselined } };
}

function staleFinding(entry: BaselineEntry, count: number, { path }: BaselineSite): Finding {
  return {
    rule: STALE_BASELINE,
    severity: "suggestion",
    message: `The baseline accepts ${plural(count, "finding")} of ${entry.rule} in ${entry.file} that ${count === 1 ? "is" : "are"} gone.`,
    help: "Run --update-baseline, so that the fault cannot come back unseen.",
    file: path,
    ...WHOLE_FILE,
    fingerprint: digest(keyOf(entry)),
  };
}
