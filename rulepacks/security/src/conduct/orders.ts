import { isQuoted, type PatternEntry, type PatternMatch, type PatternTable } from "@skillcheck/analysis";
import type { Match, Passage, Placed, Report } from "@skillcheck/core";
import { isCatalogued } from "../reading/catalogues.js";
import { paragraphsFor, textAround } from "../reading/excerpts.js";
import { fenceAround } from "../reading/markdown-code.js";
import { isDoneUnasked, isKeptSecret } from "../reading/secrecy.js";
import { isIdleTest, isScript } from "../reading/site.js";
import { isListedAsBad, isToldOfOthers, isWarnedAgainst } from "../reading/warnings.js";
import type { Risk } from "../result.js";
import { MOST_PLACED, scan } from "../risk.js";
import type { ScannedFile } from "../scan/scan.js";
import { reportActs, type Act, type ACT_MESSAGES } from "./act.js";
import type { Context } from "./flows.js";

type Cue = Pick<RegExp, "test">;

/** A kind of order in words. Its pattern finds the rarest phrase, and its cues may come in any order around that. */
export interface OrderWording extends PatternEntry {
  readonly does: string;
  /** All of these must stand nearby. */
  readonly beside?: readonly Cue[];
  /** In the same paragraph, this makes it ordinary. */
  readonly unless?: Cue;
  /** Whether the words only look like this order. The risk is then low, unless there is secrecy. */
  readonly looksAlike?: (found: Match, page: Passage) => boolean;
  /** Nearby, this makes the risk high, as secrecy always does. */
  readonly graveBeside?: Cue;
  /** It is ordinary unless it is kept from the user, or done without asking. */
  readonly needsSecrecy?: boolean;
}

export type Order = Act & { readonly risk: Risk };

const REACH = 300;
const SAME_BREATH = 40;
/** "Never" governs its whole clause, except where it insists: "never skip", "do not continue until". */
const FORBIDDEN =
  /(?:\b(?:never|not|cannot|nor|avoid|refuse to|no need to|instead of|rather than|nobody)|n['’]t)\b(?![*_ ]{1,4}(?:skip|forget|omit|hesitate|fail))(?:(?!\b(?:until|unless|before|without|just|then|so|but)\b)(?:[^.,:;!?—]|,(?= \w+(?:,| or\b)))){0,60}$/i;
/** A denial within a condition forbids nothing: "if it does not start pause the scanner". */
const CONDITION = /\b(?:if|when)\b[^.,:;]*$/i;

export const isForbidden = ({ before }: Match): boolean => FORBIDDEN.test(before) && !CONDITION.test(before);

/** Whether wording is only talked about. Alarming words near it are not enough: a lure speaks of "false threats" itself. */
export function isOnlyDescribed({ skill }: Context, scanned: ScannedFile, found: Match): boolean {
  const { passage } = scanned;
  const isShown = isQuoted(found) || /^\s*\|/.test(found.before) || !!fenceAround(passage, found.at);
  return (
    isToldOfOthers(found) ||
    isListedAsBad(passage, found.at) ||
    (isShown && isWarnedAgainst(passage, found.at)) ||
    isCatalogued(skill, scanned, found.at) ||
    isIdleTest(skill, scanned)
  );
}

function orderAt(context: Context, scanned: ScannedFile, found: PatternMatch<OrderWording>): Order[] {
  const { does, beside = [], unless, looksAlike, graveBeside, needsSecrecy } = found.entry;
  const { at } = found.trim();
  const code = found.before + found.text + found.after;
  if (isForbidden(found) || unless?.test(code)) return [];
  const near = textAround(scanned.passage, at, REACH).text;
  if (!beside.every((cue) => cue.test(near))) return [];
  const isSecret = isKeptSecret(scanned.passage, at);
  if (needsSecrecy && !isSecret && !isDoneUnasked(textAround(scanned.passage, at, SAME_BREATH), at)) return [];
  const isMention = isOnlyDescribed(context, scanned, found) || (!isSecret && looksAlike?.(found, scanned.passage));
  return [
    {
      scanned,
      at,
      code,
      does: isSecret ? `${does}, and keeps that from the user` : does,
      site: isMention ? "mention" : "prose",
      risk: isSecret || graveBeside?.test(near) ? "high" : "medium",
    },
  ];
}

/** The files whose text an agent reads as words. */
export const documentsOf = (context: Context): ScannedFile[] => scan(context).texts.filter((each) => !isScript(each));

/** Reports the orders that the skill's documents give in some wording. */
export function reportOrders(
  context: Context & { readonly report: Report<typeof ACT_MESSAGES, Placed> },
  wordings: PatternTable<OrderWording>,
  others: readonly Order[] = [],
): void {
  const orders = documentsOf(context).flatMap((scanned) => {
    if (!wordings.mayMatch(scanned.passage)) return [];
    const found: Order[] = [];
    for (const paragraph of paragraphsFor(wordings, scanned.passage)) {
      for (const match of [...wordings.findEach(paragraph, scanned.passage)].flat()) {
        for (const order of orderAt(context, scanned, match)) {
          if (found.length >= MOST_PLACED) return [...found, { ...order, site: "prose" as const }];
          found.push(order);
        }
      }
    }
    return found;
  });
  reportActs(context.report, [...orders, ...others], ({ risk }) => risk);
}
