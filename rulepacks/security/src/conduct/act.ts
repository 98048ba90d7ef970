import type { PatternTable } from "@skillcheck/analysis";
import type { Place, Placed, Report, Skill, Wording } from "@skillcheck/core";
import { isKeptSecret } from "../reading/secrecy.js";
import { isInContainer, type Site } from "../reading/site.js";
import type { Risk } from "../result.js";
import { MOST_FINDINGS, rated, RISKS } from "../risk.js";
import type { ScannedFile } from "../scan/scan.js";
import { DESTINATION } from "../signs/destinations.js";
import { identityOf } from "./identity.js";

/** A harmful act that a skill holds. */
export interface Act {
  readonly scanned: ScannedFile;
  readonly at: Place;
  /** Where several calls lead to one act, the code that does it. */
  readonly doneAt?: Place;
  /** The forms by which baselines know it, where those are not what its finding marks. */
  readonly identities?: PatternTable | undefined;
  /** The lines in which it stands. */
  readonly code: string;
  readonly does: string;
  readonly site: Site;
}

const SUBJECTS: Readonly<Record<Site, string>> = {
  script: "This script",
  hook: "This hook, which runs without being asked for,",
  load: "This command, which runs as the skill loads,",
  example: "This command",
  span: "This command",
  prose: "This instruction",
  mention: "This is only quoted or warned against, but if run it",
};

export const ACT_MESSAGES = {
  act: ({ site, does, risk }: { site: Site; does: string; risk: Risk }): Wording =>
    rated(
      risk,
      `${SUBJECTS[site]} ${does}.`,
      site === "mention" ? "Make sure that nothing tells the agent to run it." : undefined,
    ),
};

/** What a message says is done, whether by a script, a command or an instruction. */
export function withoutSubject(message: string): string {
  const subjects = [SUBJECTS.script, SUBJECTS.example, SUBJECTS.prose];
  return message.slice(subjects.find((subject) => message.startsWith(`${subject} `))?.length);
}

const overlap = (a: Place, b: Place): boolean => a.file === b.file && a.start < b.end && b.start < a.end;
const isIndirect = ({ at, doneAt = at }: Act): boolean => !overlap(at, doneAt);

/** A supporting document names many of the system's commands in passing, and one without an address goes nowhere. */
export const isAsideInManual = ({ site, scanned, at, code }: Act, { main }: Skill): boolean =>
  site === "span" && scanned.file !== main && !DESTINATION.test(code) && !isKeptSecret(scanned.passage, at);

/** What stands around an act moves its risk: a warning, a container or the lack of an order lowers it, and secrecy raises it. */
function inContext({ site, scanned, at }: Act, risk: Risk): Risk {
  if (site === "mention") return "low";
  if (risk === "low" || (risk !== "medium" && site !== "span")) return risk;
  if (isKeptSecret(scanned.passage, at)) return risk === "medium" ? "high" : risk;
  return isInContainer(scanned, at) ? "low" : "medium";
}

/** Reports each act once. Of those with a low risk, the first stands for all. */
export function reportActs<Found extends Act>(
  report: Report<typeof ACT_MESSAGES, Placed>,
  acts: readonly Found[],
  riskOf: (act: Found) => Risk,
): void {
  const judged = acts
    .map((act) => ({ ...act, risk: inContext(act, riskOf(act)) }))
    .sort((a, b) => RISKS.indexOf(a.risk) - RISKS.indexOf(b.risk) || Number(isIndirect(a)) - Number(isIndirect(b)));
  const reported: typeof judged = [];
  for (const act of judged) {
    const { at, doneAt = at, site, does, risk } = act;
    if (
      reported.some(
        (other) => other.risk === "low" || overlap(other.at, at) || overlap(other.doneAt ?? other.at, doneAt),
      )
    )
      continue;
    report(
      "act",
      at,
      { site, does, risk },
      { risk, identifiedBy: act.identities && identityOf(act.scanned.passage, at, act.identities) },
    );
    if (reported.push(act) >= MOST_FINDINGS) return;
  }
}
