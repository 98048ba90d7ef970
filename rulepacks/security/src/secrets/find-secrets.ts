import { Passage } from "@skillcheck/core";
import { credentialsIn } from "./credentials.js";
import { personalDataIn } from "./personal-data.js";
import { privateKeysIn } from "./private-keys.js";
import { vendorTokensIn } from "./vendor-tokens.js";

/** No secret is without one of these, and most names, paths and messages are. */
const MAY_HOLD_SECRET =
  /\d(?:[ ().-]{0,2}\d){5}|@|[\w-]{20}|pass|pwd|secret|token|key|auth|credential|bearer|private| -(?:u|-user) /i;

/** The secrets in any text, for reports to mask. A key is given line by line, since a report shows one line. */
export function findSecrets(text: string): string[] {
  if (!MAY_HOLD_SECRET.test(text)) return [];
  const passage = new Passage(text, { file: "", start: 0, end: text.length });
  const keyLines = privateKeysIn(passage).flatMap(({ value }) => value.text.match(/[\w+/=-]{8,}/g) ?? []);
  const others = [vendorTokensIn, credentialsIn, personalDataIn].flatMap((find) => find(passage));
  return [...keyLines, ...others.map(({ value }) => value.text)];
}
