import { rewrite, type Snippet } from "@skillcheck/analysis";
import type { Passage, Place } from "@skillcheck/core";

/** The programs with which a harmful command can start. */
const START = new RegExp(
  String.raw`(?<![\w.$-])(?:(?:/usr)?/bin/)?(?:${`
    sudo sh bash zsh eval source exec powershell pwsh curl wget iwr irm Invoke-WebRequest Invoke-RestMethod nc ncat netcat
    socat telnet scp rsync gsutil aws gh dig nslookup base32 base64 xxd openssl echo printf cat tar env printenv set rm
    Remove-Item rd cd find crontab tee cp mv ln Add-Content Set-Content git`
    .trim()
    .split(/\s+/)
    .join("|")})(?:\.exe)?(?= )`,
  "g",
);
/** These are everyday words too, and start a command only where what follows looks like one. */
const EVERYDAY =
  /^(?:source|exec|set|env|find|cat|echo|eval|sh|bash|zsh|cd|dig|tee|aws|gh|powershell) (?!-|[|<>"'$~/.]|\S+ \|)/;

/** Where a command ends: at the quote that it stands in, or else with its table's cell, before a code span, or with its line. */
function endOf(text: string, start: number, opened: string): number {
  if (opened === "") return start + text.slice(start).search(/^\s*\|/.test(text) ? / \||$/ : /\s`|$/);
  for (let at = text.indexOf(opened, start); at !== -1; at = text.indexOf(opened, at + 1)) {
    if (text[at - 1] !== "\\") return at;
  }
  return text.length;
}

/** The quote that is open at the end of a text, given the one that was open at its start. An apostrophe opens none. */
function openQuoteAfter(text: string, open: string): string {
  let quote = open;
  for (const [mark] of text.matchAll(/\\.|["`]|(?<!\w)'|'(?!\w)|[“”]/g)) {
    if (quote === "" && mark.length === 1) quote = mark === "“" ? "”" : mark;
    else if (mark === quote) quote = "";
  }
  return quote;
}

/**
 * The commands in a line that no parser has claimed: prose, a Dockerfile, YAML, a comment, or a string in any language.
 * Each is cut out, from its program to its end, for the shell's parser.
 */
export function looseCommandsIn(line: Passage, isClaimed: (at: Place) => boolean): Snippet[] {
  const { text } = line;
  const snippets: Snippet[] = [];
  let [done, quote] = [0, ""];
  for (const { index } of text.matchAll(START)) {
    if (index < done || EVERYDAY.test(text.slice(index, index + 200)) || isClaimed(line.slice(index, index + 1).at))
      continue;
    quote = openQuoteAfter(text.slice(done, index), quote);
    done = endOf(text, index, quote);
    const written = line.slice(index, done);
    // In a string quotes are escaped, and in a table pipes are. In a sentence, a command ends where words go on.
    const unescaped = rewrite(written, quote === '"' ? /\\["|]/g : /\\\|/g, (escape) => escape.slice(1));
    const end =
      quote === ""
        ? unescaped.text.search(/(?<=\| ?(?:sudo )?(?:\w{0,2}sh|iex))[ ,][a-z ]{2}|[.,]$|[.,] [A-Za-z]/)
        : -1;
    const passage = end === -1 ? unescaped : unescaped.slice(0, end);
    if (end !== -1) done = index + end;
    snippets.push({ language: "shell", passage, origin: "text", mode: "shown" });
  }
  return snippets;
}
