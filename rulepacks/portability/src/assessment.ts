import { cachedView, singleHostFoldersOf, type Place, type RunContext, type Skill } from "@skillcheck/core";
import type { Fault, FaultCause } from "./faults.js";
import type { Host } from "./host.js";
import { claudeCode } from "./hosts/claude-code.js";
import { PROFILES } from "./hosts/index.js";
import { load, type Outcome } from "./loading/load.js";
import { readsFolder } from "./loading/search.js";
import { requiredHosts } from "./setting.js";

export interface Loss {
  readonly host: Host;
  readonly status: "degraded" | "dropped";
  /** The user has named the host as one that must load the skill. */
  readonly isRequired: boolean;
  readonly knownFrom: Fault["knownFrom"];
}

/** One fault, with all the hosts that it affects. */
export interface Problem extends Fault {
  /** A fresh object for each problem, so that `finish` can match a finding to its problem by identity. */
  readonly at: Place;
  readonly losses: Loss[];
}

interface Assessment {
  readonly outcomes: ReadonlyMap<Host, Outcome>;
  readonly problems: readonly Problem[];
}

/**
 * Loads the skill on every measured host, and on the others that were named. In a single host's folder, only what
 * affects that host or a named one is a problem.
 */
export const assess = cachedView((skill: Skill, setting: RunContext["setting"]): Assessment => {
  const required = setting(requiredHosts);
  const hosts =
    skill.kind === "command" ? [claudeCode] : PROFILES.filter(({ id, version }) => version || required.includes(id));
  const outcomes = new Map(hosts.map((host) => [host, load(skill, host)]));
  const problems = new Map<string, Problem>();
  const installedIn = singleHostFoldersOf(skill.source);
  const matters = (host: Host): boolean =>
    !installedIn || required.includes(host.id) || installedIn.some((folder) => readsFolder(host, folder));
  for (const [host, outcome] of outcomes) {
    if (outcome.status === "loads" || !matters(host)) continue;
    const { fault, status } = outcome;
    const at = fault.at ?? (fault.key === undefined ? undefined : skill.field(fault.key)?.at) ?? skill.at;
    // Hosts miss a nested skill for different reasons, and one move mends them all.
    const detail = fault.cause === "out-of-reach" ? fault.help : fault.key;
    const identity = `${fault.cause} ${at.start} ${detail ?? fault.reason}`;
    const problem = problems.get(identity) ?? { ...fault, at: { ...at }, losses: [] };
    problem.losses.push({ host, status, isRequired: required.includes(host.id), knownFrom: fault.knownFrom });
    problems.set(identity, problem);
  }
  return { outcomes, problems: [...problems.values()] };
});

export function problemsOf({ skill, setting }: RunContext & { readonly skill: Skill }, cause: FaultCause): Problem[] {
  return assess(skill, setting).problems.filter((problem) => problem.cause === cause);
}
