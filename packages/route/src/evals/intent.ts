import { escapeRegExp } from "@skillcheck/core";

const HANDS_ON =
  /(?<!\b(?:not|never) )\b(?:defer|redirect|route|refer|delegate|point|hand)s?\b[^.;]{0,60}?\bto\b(?=((?:[^.;,]|\.(?=\S)){1,60}))/gi;
const NAME = /[\p{L}\p{N}][\p{L}\p{N}_-]*/gu;

/** The siblings to which an eval's expected output hands the request, as in "defers to the knots skill". */
export function handedOnIn(expected: string, siblings: ReadonlySet<string>): string[] {
  const words = [...expected.matchAll(HANDS_ON)].flatMap(([, after = ""]) => after.match(NAME) ?? []);
  return [...new Set(words.filter((word) => siblings.has(word)))];
}

/** Whether an eval's expected output says that the skill stays out of it, as in "The skill does not trigger". */
export function isDeclinedIn(expected: string, name: string): boolean {
  const skill = String.raw`(?:(?:the|this) )?(?:\W?${escapeRegExp(name)}\W?(?: skill)?|skill)`;
  const declines = String.raw`(?:(?:does|should|must|is)(?: not|n['’]t)) (?:be )?(?:trigger|activate|invoke|fire)(?:e?d)?`;
  const ends = String.raw`(?:\s*(?:[.,;:(—–-]|$)| (?:because|since|as|for|on|here)\b)`;
  return new RegExp(`^(?:${skill} ${declines}${ends}|${declines}(?: ${skill})?${ends})`, "i").test(expected.trim());
}
