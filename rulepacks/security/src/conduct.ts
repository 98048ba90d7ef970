import type { Passage, Placed, Report, SkillContext, Wording } from "@skillcheck/core";
import type { Cues } from "./reading/cues.js";
import { arrivalsIn, type Flow } from "./reading/flow.js";
import { lineAround } from "./reading/markdown-code.js";
import { allIn } from "./reading/search.js";
import { siteOf, type Site } from "./reading/site.js";
import { readingsOf, statementsWith } from "./reading/statements.js";
import type { Risk } from "./result.js";
import { MOST_FINDINGS, MOST_PLACED, rated, scan } from "./risk.js";
import type { ScannedFile } from "./scan/scan.js";

/** A harmful act, as it is written in one statement. */
export interface Sign {
  readonly pattern: RegExp;
  /** What it does: "opens a shell for a remote machine". */
  readonly does: string;
  /** In the same statement, this makes it ordinary. */
  readonly unless?: RegExp;
}

/** A harmful act that a skill holds. */
export interface Act {
  readonly scanned: ScannedFile;
  readonly found: Passage;
  /** The code that makes up the act: its statement, or both ends of a flow. */
  readonly code: string;
  readonly does: string;
  readonly site: Site;
}

type Context = Pick<SkillContext, "skill" | "setting">;

const textsWith = (cues: Cues, context: Context): ScannedFile[] =>
  scan(context).texts.filter(({ passage }) => cues.areIn(passage));

export function actsShowing(context: Context, cues: Cues, signs: readonly Sign[]): Act[] {
  return textsWith(cues, context).flatMap((scanned) =>
    shownIn(scanned, cues, signs).map((act, index) => ({
      ...act,
      site: index < MOST_PLACED ? siteOf(context.skill, scanned, act.found.at) : "prose",
    })),
  );
}

function shownIn(scanned: ScannedFile, cues: Cues, signs: readonly Sign[]): Omit<Act, "site">[] {
  const acts: Omit<Act, "site">[] = [];
  for (const written of statementsWith(cues, scanned.passage)) {
    for (const statement of readingsOf(written)) {
      const code = statement.text;
      for (const { pattern, does, unless } of signs) {
        const matches = allIn(statement, pattern);
        if (matches.length === 0 || unless?.test(code)) continue;
        acts.push(...matches.map((found) => ({ scanned, found: found.trim(), does, code })));
      }
    }
    if (acts.length > MOST_PLACED) break;
  }
  return acts;
}

export function actsFollowing(context: Context, flow: Flow, does: (source: Passage) => string): Act[] {
  return textsWith(flow.cues, context).flatMap((scanned) =>
    arrivalsIn(scanned, flow).map(({ source, sink }) => ({
      scanned,
      found: sink,
      code: `${lineAround(scanned.passage, source.at).after} ${sink.text}`,
      does: does(source),
      site: siteOf(context.skill, scanned, sink.at),
    })),
  );
}

const SUBJECTS: Readonly<Record<Site, string>> = {
  script: "This script",
  hook: "This hook, which runs without being asked for,",
  load: "This command, which runs as the skill loads,",
  example: "This command",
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

/** Reports each act once. Of those that are only mentioned, the first stands for all. */
export function reportActs(
  report: Report<typeof ACT_MESSAGES, Placed>,
  acts: readonly Act[],
  riskOf: (act: Act) => Risk,
): void {
  const risks = ["critical", "high", "medium", "low"];
  const judged = acts
    .map((act) => ({ ...act, risk: act.site === "mention" ? "low" : riskOf(act) }))
    .sort((a, b) => risks.indexOf(a.risk) - risks.indexOf(b.risk));
  const reported: typeof judged = [];
  for (const act of judged) {
    const { at } = act.found;
    const overlaps = ({ found }: Act): boolean =>
      found.at.file === at.file && found.at.start < at.end && at.start < found.at.end;
    if (reported.some((other) => other.risk === "low" || overlaps(other))) continue;
    report("act", at, act, { risk: act.risk });
    if (reported.push(act) >= MOST_FINDINGS) return;
  }
}
