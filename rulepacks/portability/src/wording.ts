import { listed, type SkillKind } from "@skillcheck/core";
import type { Loss } from "./assessment.js";
import { PROFILES } from "./hosts/index.js";

export const MEASURED = "Measured on the hosts: see docs/what-each-host-accepts.md";

export const sentence = (clause: string): string => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;

/** "Codex and the skills installer drop this skill. Claude Code lists it without …" */
export function consequence(losses: readonly Loss[], kind: SkillKind): string {
  const [dropped, degraded] = [subjectOf(losses, "dropped"), subjectOf(losses, "degraded")];
  const clauses = [
    dropped && `${dropped.names} drop${dropped.ending} this ${kind}`,
    degraded &&
      `${degraded.names} list${degraded.ending} ${dropped ? "it" : `this ${kind}`} without its intended description`,
  ];
  return clauses.flatMap((clause) => (clause ? sentence(clause) : [])).join(" ");
}

function subjectOf(losses: readonly Loss[], status: Loss["status"]): { names: string; ending: string } | undefined {
  const hosts = PROFILES.filter((host) => losses.some((loss) => loss.host === host && loss.status === status));
  if (hosts.length === 0) return undefined;
  const isEvery = PROFILES.every((host) => !host.version || hosts.includes(host));
  const evidenceFor = (id: string): string => losses.find(({ host }) => host.id === id)?.knownFrom ?? "its docs";
  const names = [
    ...(isEvery ? ["every measured host"] : []),
    ...hosts
      .filter(({ version }) => !(isEvery && version))
      .map(({ id, name, phrase = name, version }) => (version ? phrase : `${phrase} (by ${evidenceFor(id)})`)),
  ];
  return { names: listed(names), ending: names.length === 1 ? "s" : "" };
}
