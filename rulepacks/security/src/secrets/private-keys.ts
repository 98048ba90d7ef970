import { definePatterns } from "@skillcheck/analysis";
import type { Passage } from "@skillcheck/core";
import { isCutShort, isPlaceholder } from "./placeholders.js";
import { entropyOf } from "./randomness.js";
import type { Secret } from "./secret.js";

const OPENINGS = definePatterns({
  PEM: {
    pattern: /-{4,5} ?BEGIN (?:[A-Z\d]{2,10} ){0,2}PRIVATE KEY(?: BLOCK)? ?-{4,5}/,
    example: "-----BEGIN RSA PRIVATE KEY-----",
  },
  PuTTY: { pattern: /\bPrivate-Lines: \d{1,3}/, example: "Private-Lines: 14" },
});
/** What may stand before or between a key's lines: line ends, escaped or not, quotes, comment marks and PEM headers. */
const GAP = /(?:\\[nr]|[\s"'`,#>*]|\+ |(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{0,80}){0,120}/;
const LINE = /(?:[A-Za-z\d+/=]|\\\/){4,}/;
const BODY = new RegExp(
  `^(?=(${GAP.source}))\\1(?<body>${LINE.source}(?:(?=(${GAP.source}))\\3${LINE.source}){0,200})`,
);
const CLOSING = /^(?:\\[nr]|[\s"'`,+])*-{4,5} ?END /;
const LONGEST_KEY = 14_000;
const SHORTEST_KEY = 40;
/** A document may show a key's first line or two, and then an ellipsis or the closing line. */
const LONGEST_HINT = 160;
/** How an OpenSSH key or a long RSA key starts. Its first lines hold only its format and its public part. */
const OF_A_LONG_KEY = /^(?:b3BlbnNzaC1rZXktdjE|MII[C-J])/;
const ONE_LINE_KEYS = definePatterns({
  age: { pattern: /AGE-SECRET-KEY-1[A-Z\d]{58}/, example: `AGE-SECRET-KEY-1${"X".repeat(58)}` },
});

/** The keys in a text, without their opening lines. An opening line with no key after it is no secret. */
export function privateKeysIn(passage: Passage): Secret[] {
  const bodies = OPENINGS.findAll(passage).flatMap(({ at }) => {
    const body = passage
      .within({ ...at, start: at.end, end: at.end + LONGEST_KEY })
      .find(BODY)
      ?.group("body");
    const isKey = body && new RegExp(`[A-Za-z\\d+/]{${SHORTEST_KEY / 2}}`).test(body.text.slice(0, 100));
    if (!isKey || body.text.length < SHORTEST_KEY || entropyOf(body.text) <= 3.5) return [];
    const after = passage.within({ ...at, start: body.at.end, end: body.at.end + 60 }).text;
    const isStub = OF_A_LONG_KEY.test(body.text) && CLOSING.test(after);
    const isHint = body.text.length < LONGEST_HINT && (isStub || isCutShort(after.replace(/^(?:\\n|\s)+/, "")));
    return isHint ? [] : [body];
  });
  const lines = ONE_LINE_KEYS.findAll(passage).filter(({ text }) => !isPlaceholder(text));
  return [...bodies, ...lines].map((value) => ({ value, kind: "a private key" }));
}
