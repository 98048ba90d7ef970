import {
  allFindings,
  figure,
  labelOf,
  listed,
  plural,
  worstSeverityOf,
  type RunResult,
  type ScoreSummary,
} from "@skillcheck/core";
import { capabilitiesOf, distinct } from "../capabilities.js";
import { failuresOf, type VerdictKey } from "../hosts.js";
import { markup, type Html } from "../html.js";
import { DECISION_TONES, kindsOf, onlyOf, type Tone } from "../parts.js";
import { meanScoreOf } from "../scores.js";
import { isUpdate } from "../update/changes.js";
import { hasSetAside } from "./verdict.js";

interface Tile {
  readonly label: string;
  readonly value: string;
  readonly note: string;
  readonly tone: Tone;
}

const HOST_WORDING = {
  hosts: { label: "Hosts", ofHosts: "load it as written", ofSkills: "load on every host" },
  install: { label: "Installed as a plugin", ofHosts: "hosts install it", ofSkills: "arrive on every host" },
};

/** The run's main figures, side by side. */
export function tiles(result: RunResult, scores: ScoreSummary | undefined): Html {
  const all =
    scores && result.skills.length > 1
      ? scoreTiles(scores)
      : [
          findingsTile(result),
          securityTile(result),
          capabilityTile(result),
          hostTile(result, "hosts"),
          hostTile(result, "install"),
          scores ? undefined : scoreTile(result),
        ];
  const tileOf = ({ label, value, note, tone }: Tile): Html =>
    markup`<div class="${tone}"><dt>${label}</dt><dd><b>${value}</b> <span class="muted">${note}</span></dd></div>`;
  return markup`<dl class="tiles">${all.map((tile) => tile && tileOf(tile))}</dl>`;
}

function findingsTile(result: RunResult): Tile | undefined {
  const { skills, summary, pluginFolders } = result;
  const findings = allFindings(result);
  if (skills.length === 0 && findings.length === 0 && !pluginFolders) return undefined;
  const affected = skills.filter((skill) => skill.findings.length > 0);
  const places = [
    ...(affected.length > 0 ? [`in ${kindsOf(affected)}`] : []),
    ...(result.findings.length > 0 ? [`${figure(result.findings.length)} outside the skills`] : []),
  ];
  const spread = skills.length > 1 && findings.length > 0 ? places.join("; ") : plural(summary.errors, "error");
  return {
    label: hasSetAside(result) ? "Findings in view" : "Findings",
    value: figure(findings.length),
    note: isUpdate(result) ? `${figure(findings.filter(({ isNew }) => isNew).length)} new` : spread,
    tone: worstSeverityOf(findings) ?? (hasSetAside(result) ? "plain" : "good"),
  };
}

function securityTile({ skills, plugins = [] }: RunResult): Tile | undefined {
  const scans = [...skills, ...plugins].flatMap(({ security }) => security ?? []);
  if (scans.length === 0) return undefined;
  const decided = (wanted: string): number => scans.filter(({ decision }) => decision === wanted).length;
  const [blocked, toReview] = [decided("block"), decided("review")];
  const worst = blocked > 0 ? "block" : toReview > 0 ? "review" : "allow";
  const gaps = scans.filter(({ complete }) => !complete).length;
  const common = { label: "Security decision", tone: DECISION_TONES[worst] };
  if (skills.length + plugins.length === 1)
    return { ...common, value: labelOf(worst), note: `coverage ${gaps > 0 ? "incomplete" : "complete"}` };
  const counts = Object.entries({ blocked, "to review": toReview, allowed: decided("allow") });
  const [value = "", ...rest] = counts.flatMap(([word, count]) => (count > 0 ? `${figure(count)} ${word}` : []));
  const coverage = gaps > 0 ? `${figure(gaps)} not fully scanned` : "coverage complete";
  return { ...common, value, note: [listed(rest), coverage].filter(Boolean).join("; ") };
}

function capabilityTile(result: RunResult): Tile | undefined {
  if (!result.plugins && !result.skills.some(({ capabilities }) => capabilities)) return undefined;
  const all = capabilitiesOf(result);
  const common = { label: "Capabilities", value: figure(all.length) };
  const updates = [...result.skills.map(({ audit }) => audit), ...(result.plugins ?? [])];
  const added = distinct(updates.flatMap((each) => each?.update?.added ?? [])).length;
  if (added > 0) return { ...common, note: `${figure(added)} added by the update`, tone: "warning" };
  const count = (wanted: string, noun: string): string =>
    plural(all.filter(({ kind }) => kind === wanted).length, noun);
  return { ...common, note: `${count("hook", "hook")} and ${count("host", "network host")}`, tone: "plain" };
}

function hostTile({ skills }: RunResult, key: VerdictKey): Tile | undefined {
  const { label, ofHosts, ofSkills } = HOST_WORDING[key];
  const judged = skills.filter((skill) => skill[key]);
  if (judged.length === 0) return undefined;
  const tile = (all: number, failing: number, note: string): Tile => {
    const isSound = judged.every((skill) => failuresOf(skill, key).length === 0);
    return { label, value: `${figure(all - failing)} of ${figure(all)}`, note, tone: isSound ? "good" : "warning" };
  };
  const only = onlyOf(skills);
  if (only) return tile(Object.keys(only[key] ?? {}).length, failuresOf(only, key).length, ofHosts);

  const failingOf = (some: typeof skills): number => some.filter((skill) => failuresOf(skill, key).length > 0).length;
  // A command is for Claude Code alone, so it is not counted among what every host loads.
  const commands = judged.filter(({ kind }) => kind === "command");
  const others = judged.filter(({ kind }) => kind !== "command");
  if (others.length === 0) return tile(commands.length, failingOf(commands), "commands load in Claude Code");
  const failingCommands =
    failingOf(commands) > 0 ? `; ${plural(failingOf(commands), "command has a fault", "commands have faults")}` : "";
  return tile(others.length, failingOf(others), `skills ${ofSkills}${failingCommands}`);
}

function scoreTile({ skills }: RunResult): Tile | undefined {
  const value = meanScoreOf(skills);
  const label = skills.length > 1 ? "Average score" : "Score";
  return value === undefined
    ? undefined
    : { label, value, note: "for Claude Code's features, not quality", tone: "plain" };
}

function scoreTiles({ bands, withEffort, skills }: ScoreSummary): Tile[] {
  const tile = (label: string, count: number, note: string): Tile => ({
    label,
    value: figure(count),
    note,
    tone: "plain",
  });
  return [
    ...Object.values(bands).map(({ label, range, count }) => tile(label, count, `${range} points`)),
    tile("Declare an effort", withEffort, `of ${figure(skills.length)}`),
  ];
}
