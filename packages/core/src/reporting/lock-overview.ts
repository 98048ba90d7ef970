import { figure, listed, plural } from "../text/phrasing.js";
import type { LockStanding } from "../engine/report-data/audit.js";
import type { RunResult } from "../engine/result.js";

export interface LockOverview {
  readonly title: string;
  /** Only those that have items. */
  readonly rows: readonly { readonly label: string; readonly items: readonly string[] }[];
}

/** What every report says of an audit's lock. Undefined if it had none. */
export function lockOverview({ lock, skills, plugins = [], removedSkills = [] }: RunResult): LockOverview | undefined {
  if (!lock) return undefined;
  const all = [
    ...skills.map(({ path, security, audit }) => ({ path, decision: security?.decision, standing: audit?.lock })),
    ...plugins.map(({ path, security, lock: standing }) => ({ path, decision: security.decision, standing })),
  ];
  const inState = (state: LockStanding["state"]): typeof all => all.filter(({ standing }) => standing?.state === state);
  const named = (state: LockStanding["state"]): string[] =>
    inState(state).map(({ path, decision = "review" }) => `${path} (${decision})`);
  const unchanged = inState("unchanged");
  const risky = (["block", "review"] as const).flatMap((wanted) => {
    const count = unchanged.filter(({ decision }) => decision === wanted).length;
    return count > 0 ? [`${figure(count)} ${wanted}`] : [];
  });
  const among = risky.length > 0 ? `, among them ${listed(risky)}` : "";
  const differences = [
    { label: "Changed", items: named("changed") },
    { label: "New", items: named("new") },
    { label: "Gone", items: [...removedSkills.map(({ path }) => path), ...lock.removedPlugins] },
  ];
  const unverified = all.flatMap(({ path, standing }) =>
    (standing?.unverified ?? []).map((inner) => `what lies behind ${inner} in ${path}`),
  );
  const elsewhere = `${plural(lock.elsewhere, "entry", "entries")} outside this audit`;
  const rows = [
    ...differences,
    { label: "Unchanged", items: unchanged.length > 0 ? [figure(unchanged.length) + among] : [] },
    { label: "Not compared", items: [...unverified, ...(lock.elsewhere > 0 ? [elsewhere] : [])] },
  ];
  const hasDifference = differences.some(({ items }) => items.length > 0);
  const opening = lock.updated ? "Recorded in" : hasDifference ? "Compared with" : "Nothing has changed since";
  return { title: `${opening} ${lock.path}`, rows: rows.filter(({ items }) => items.length > 0) };
}

/** Whether a lock accepts any finding, which the report then does not show. */
export function lockHidesFindings({ skills, plugins = [] }: RunResult): boolean {
  return [...skills.map(({ audit }) => audit), ...plugins].some((audited) => audited?.lock?.accepted);
}
