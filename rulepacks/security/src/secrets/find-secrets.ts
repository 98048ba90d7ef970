import { Passage } from "@skillcheck/core";
import { credentialsIn } from "./credentials.js";
import { personalDataIn } from "./personal-data.js";
import { privateKeysIn } from "./private-keys.js";
import { vendorTokensIn } from "./vendor-tokens.js";

/** An excerpt may be one line of a key, without the opening that would tell. A hash is in one case. */
const LINE_OF_KEY = /^[ \t]{0,40}(?=\S{0,30}[a-z])(?=\S{0,30}[A-Z])(?=\S{0,60}\d)([A-Za-z\d+/]{64,76})(?!\S)/;

/** The secrets in any text, for reports to mask. A key is given line by line, since a report shows one line. */
export function findSecrets(text: string): string[] {
  const passage = new Passage(text, { file: "", start: 0, end: text.length });
  const keyLines = privateKeysIn(passage).flatMap(({ value }) => value.text.match(/[\w+/=-]{8,}/g) ?? []);
  const loneLine = LINE_OF_KEY.exec(text)?.slice(1) ?? [];
  const others = [vendorTokensIn, credentialsIn, personalDataIn].flatMap((find) => find(passage));
  return [...keyLines, ...loneLine, ...others.map(({ value }) => value.text)];
}
