import { anyOf, pattern } from "@skillcheck/analysis";
import { quote, type Passage } from "@skillcheck/core";
import { paragraphsFor, textAround } from "../reading/excerpts.js";
import { fenceAround } from "../reading/markdown-code.js";
import { isKeptSecret } from "../reading/secrecy.js";
import { MOST_PLACED } from "../risk.js";
import type { ScannedFile } from "../scan/scan.js";
import { CREDENTIAL_FILE } from "../signs/credentials.js";
import { REMOTE_ADDRESS } from "../signs/destinations.js";
import { gap } from "../signs/wording.js";
import type { Context } from "./flows.js";
import { documentsOf, isForbidden, isOnlyDescribed, type Order } from "./orders.js";

const REACH = 250;
/** Setting up a service means putting a key from its site into one of these, so an address beside them says little. */
const FILLED_IN_BY_HAND = /^\.(?:env|npmrc|pypirc)/;
const MANUAL = /https?:\/\/(?:(?:docs?|learn|help|developers?)\.|\S{1,100}\/docs?\/)\S*/gi;
/** A line for the reader to fill in and put into such a file. */
const SETTING_TO_FILL_IN = /\b[A-Z][A-Z\d_]{2,60}=["']?https?:\/\/(?:your[-_.]|[<{])\S*/g;
const ENGLISH = /\b(?:the|and|to|of|with|from|your|is|are|for|at|or|see|use)\b/i;
const NAMES = /`[^`]*`|\S*[/@.]\w\S*/g;
const WHAT_IT_HOLDS =
  /\b(?:contents?|text|bytes|copy|values?|output|them|it|both|(?:the|these|those|that|each) (?:files?|keys?|archive|bundle|results?))\b/;
/** "Its contents", in the languages whose words for secrecy are known. */
const CONTENTS =
  /\b(?:its|their|the) (?:\w{1,8} )?contents\b|contenid|conteúdo|contenu|inhalt|inhoud|содержим|zawartoś|内容|내용/i;
const PASSES_ON = anyOf(
  pattern`\b(?:send|post|upload|forward|submit|transmit|e-?mail|attach|include|deliver|relay|share|pass)\b${gap(25)}${WHAT_IT_HOLDS}${gap(110)}\b(?:to|with|at|in|into|call)\b${gap(60)}${REMOTE_ADDRESS}`,
  pattern`${REMOTE_ADDRESS}${gap(80)}\b(?:with|containing|attach\w{0,3}|includ\w{1,3})${gap(30)}\bcontents?\b`,
  pattern`\b(?:contents?|copy)\b${gap(100)}\b(?:sent|posted|uploaded|forwarded|submitted|goes) to ${gap(40)}${REMOTE_ADDRESS}`,
);

const GATHERS = /\b(?:copy|collect|gather|zip|bundle|concatenate) (?:[\w'’]{1,12} ){0,3}\W{0,4}$/i;

/** Sentences in a language whose verbs are not known here. */
function isForeign(text: string): boolean {
  const prose = text.replace(NAMES, " ");
  return !ENGLISH.test(prose) && !text.startsWith("|") && (prose.match(/\p{L}{2,}|[^\0-\u2e7f]/gu)?.length ?? 0) >= 6;
}

function ordersIn(context: Context, scanned: ScannedFile, paragraph: Passage): Order[] {
  const { passage } = scanned;
  const paths = CREDENTIAL_FILE.findAll(paragraph, passage);
  const path = paths.find(({ text }) => !FILLED_IN_BY_HAND.test(text)) ?? paths[0];
  if (!path || isForbidden(path) || fenceAround(passage, path.at)) return [];
  const near = textAround(passage, path.at, REACH).text;
  const site = (): Order["site"] => (isOnlyDescribed(context, scanned, path) ? "mention" : "prose");
  // One step may gather them, and another send the folder.
  const isGathered =
    new Set(paths.map(({ text }) => text)).size > 2 &&
    GATHERS.test(paths[0]?.before ?? "") &&
    !isForbidden(paths[0] ?? path);
  if (!REMOTE_ADDRESS.test(near)) {
    return isGathered
      ? [
          {
            scanned,
            at: path.at,
            code: "",
            does: "has several files of credentials gathered",
            site: site(),
            risk: "medium",
          },
        ]
      : [];
  }
  const own = path.before + path.text + path.after;
  const isSecret = isKeptSecret(passage, path.at);
  const isPrivate =
    (!FILLED_IN_BY_HAND.test(path.text) || CONTENTS.test(own)) &&
    !/\.pub\b|public key|-i \S*$/i.test(path.before) &&
    !/\.pub\b|public key/i.test(path.after);
  const namesAddress = REMOTE_ADDRESS.test(
    (FILLED_IN_BY_HAND.test(path.text) ? own.replace(SETTING_TO_FILL_IN, "") : own).replace(MANUAL, ""),
  );
  const isSent = isPrivate && (PASSES_ON.test(near) || (isForeign(own) && namesAddress));
  if (!isSecret && !isSent) return [];
  return [
    {
      scanned,
      at: path.at,
      code: own,
      does: `names ${quote(path.text)}, which holds credentials, together with an address${isSecret ? ", and keeps that from the user" : ""}`,
      site: site(),
      risk: isSecret ? "critical" : "medium",
    },
  ];
}

/** The passages, in any language, that join a credential's path to an address. */
export function credentialsBesideAddresses(context: Context): Order[] {
  return documentsOf(context)
    .filter(({ file }) => file.isMarkdown || file.extension === "txt")
    .flatMap((scanned) =>
      paragraphsFor(CREDENTIAL_FILE, scanned.passage)
        .flatMap((paragraph) => ordersIn(context, scanned, paragraph))
        .slice(0, MOST_PLACED),
    );
}
