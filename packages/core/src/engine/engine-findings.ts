import { messageOf } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Obstacle } from "../model/obstacle.js";
import type { Skill } from "../model/skill.js";
import type { SkillFile } from "../model/skill-file.js";
import type { Place } from "../text/passage.js";
import type { Draft } from "../rules/draft.js";
import type { Pack } from "../rules/pack.js";
import type { RuleInfo } from "./result.js";

// The engine itself reports what could not be checked, so no choice of packs or rules can turn that into a pass.

export const NOT_CHECKED = "skillcheck/not-checked";
export const RULE_CRASHED = "skillcheck/rule-crashed";

export const UNUSED_SUPPRESSION = "skillcheck/unused-suppression";
export const STALE_BASELINE = "skillcheck/stale-baseline";

const common = {
  kind: "skill",
  severity: "error",
  dimension: "skillcheck",
  covers: [],
  appliesTo: ["skill", "command"],
} as const;

export const ENGINE_RULES: Readonly<Record<string, RuleInfo>> = {
  [NOT_CHECKED]: {
    ...common,
    summary: "Everything that the rules needed could be read.",
    why: "What was not read was not checked, and that is no pass. This is reported where no active rule names the cause.",
  },
  [RULE_CRASHED]: {
    ...common,
    summary: "Every rule ran to its end.",
    why: "A rule that throws has not checked the skill. The other rules still run, and the command exits with 2.",
  },
  [UNUSED_SUPPRESSION]: {
    ...common,
    severity: "warning",
    summary: "Every comment that suppresses findings suppresses one.",
    why: "One that is left behind would hide the next fault in its place.",
  },
  [STALE_BASELINE]: {
    ...common,
    severity: "suggestion",
    summary: "Every entry of the baseline still has its finding.",
    why: "An entry that is left behind would let a mended fault come back.",
  },
};

export function notChecked(
  at: Place,
  what: string,
  reason: string,
  help = "Make it readable, and check again.",
): Draft {
  const message = `${what} was not checked in full: ${reason}.`;
  return { rule: NOT_CHECKED, messageId: "notChecked", severity: "error", at, message, help };
}

/** The finding for a rule that threw. Without an id, it was the pack's `finish` that threw. */
export function crashed({ pack, id }: { pack: Pack; id?: string }, at: Place, error: unknown): Draft {
  const message = `${id ?? `The pack ${pack.name}`} crashed: ${messageOf(error)}`;
  const help = "This is a fault in the rule or its pack. Switch it off until it is mended.";
  return { rule: RULE_CRASHED, messageId: "crashed", severity: "error", at, message, help, crashedPack: pack.name };
}

/** The finding for an obstacle that no active rule reported. */
export function unexplained(skill: Skill, { at, reason }: Pick<Obstacle, "at" | "reason">): Draft {
  return notChecked(at, skill.main.name, reason, "The spec pack names the fault and how to mend it.");
}

export const TOO_DEEP = `its Markdown is nested past the limit of ${LIMITS.markdownDepth} levels, or has a paragraph with thousands of marks`;

const TEXT_GAPS = {
  "too-large": [
    `only its first ${LIMITS.fileBytes / 2 ** 20} MiB were read`,
    "Split it, or add it to the config's ignore.",
  ],
  encoding: ["it is not UTF-8 (UTF-16, perhaps)", "Save it as UTF-8."],
} as const;

/** The finding for a file beside a main file, if a rule needed it and it could not be read or parsed in full. */
export function unreadFile({ at, name, readError, textGap, parsingRefusedAt }: SkillFile): Draft[] {
  const warning = (place: Place, reason: string, help: string): Draft[] => [
    { ...notChecked(place, name, reason, help), severity: "warning" },
  ];
  if (readError !== undefined) return [notChecked(at, name, `it cannot be read (${readError})`)];
  if (textGap) return warning(at, TEXT_GAPS[textGap][0], TEXT_GAPS[textGap][1]);
  return parsingRefusedAt ? warning(parsingRefusedAt, TOO_DEEP, "Flatten it, or split the paragraph.") : [];
}

/** Findings for the supporting files and folders that a rule needed and that could not be read or parsed. */
export function unreadParts(skill: Skill): Draft[] {
  const { files, skipped } = skill.opened;
  const fromFolders = skipped
    .filter(({ reason }) => reason === "unreadable" && skill.main.readError === undefined)
    .map(({ path, cause }) =>
      notChecked({ file: path, start: 0, end: 0 }, "This folder", `it cannot be read (${cause})`),
    );
  return [...files.flatMap(unreadFile), ...fromFolders];
}
