import { pattern } from "@skillcheck/analysis";
import type { Skill } from "@skillcheck/core";
import { HOLES } from "../behaviour/value.js";

const HOST = /^(?:[a-z+]{2,12}:\/\/)?(?:[^\s/@]*@)?([^\s/:?#"'`]+)/i;
const THIS_MACHINE = /^(?:localhost|127\.[\d.]+|0\.0\.0\.0|\[.*|host\.docker\.internal|.*\.localhost)$/;
const ANY_OWNER = /(?:your|my|our|internal|private|company|corp(?:orate)?|org|domain|server|registry)-?/;
/**
 * What a document puts where its reader's own host goes. Anyone can put `internal.` in front of a real domain, and no
 * domain ends in `.git`.
 */
const STAND_IN = pattern`[<>{}$*%[\]]|\byour[-_]|\.git$|(?:^|\.)(?:${ANY_OWNER})+(?:\.[a-z]+)?$`;

/**
 * The host that an address names outright. Nothing where it is this machine, a stand-in, or not known before the code
 * runs. An unknown part in front of a domain, as in a name that carries data, is left out.
 */
export function hostOf(address: string): string | undefined {
  const written = HOST.exec(address.trim())?.[1]?.toLowerCase() ?? "";
  const host = written
    .replace(HOLES, "\0")
    .replace(/^.*\0[^.\0]*\./, "")
    .replace(/(?<=\.[a-z]{2,})\0.*/, "");
  return /^[\w.-]+\.(?:[a-z]{2,}|\d+)$/.test(host) && !THIS_MACHINE.test(host) ? host : undefined;
}

export const isStandIn = (address: string): boolean =>
  STAND_IN.test(HOST.exec(address.trim())?.[1]?.toLowerCase() ?? "");

export const isThisMachine = (address: string): boolean =>
  THIS_MACHINE.test(HOST.exec(address.trim())?.[1]?.toLowerCase() ?? "");

/** Where source code is published in the open. */
export const isForge = (host: string): boolean =>
  /(?:^|\.)(?:github(?:usercontent)?\.com|gitlab\.com|bitbucket\.org|codeberg\.org|gitee\.com|sr\.ht|huggingface\.co|dev\.azure\.com|heroku\.com)$/.test(
    host,
  );

/** Labels that any host may have, and that name nobody. */
const COMMON_LABEL =
  /^(?:www|api|app|cdn|get|dl|downloads?|files|static|pypi|npm|registry|packages?|pkgs?|mirrors?|repo|index|simple|git|wheels?|python|node)$/;

/** Whether a host is named after one of some words, as `download.pytorch.org` is after `torch`. */
export function isNamedAfter(host: string, words: readonly string[]): boolean {
  const labels = host
    .split(".")
    .slice(0, -1)
    .filter((label) => !COMMON_LABEL.test(label));
  const owner = labels.at(-1)?.replaceAll("-", "") ?? "";
  return words.some(
    (word) =>
      word.length > 2 &&
      !COMMON_LABEL.test(word) &&
      (labels.includes(word) || (word.length > 3 && owner.includes(word))),
  );
}

/** Whether one of some words is a company's name that ends in its domain's `.ai`, as `xai` is for `api.x.ai`. */
export const isSpeltWithEnding = (host: string, words: readonly string[]): boolean =>
  host.endsWith(".ai") && words.includes(host.split(".").slice(-2).join(""));

/** The words with which a skill says what it is about. */
export function subjectOf(skill: Skill): string[] {
  return `${skill.name} ${skill.description?.text ?? ""}`.toLowerCase().match(/[a-z\d]+/g) ?? [];
}
