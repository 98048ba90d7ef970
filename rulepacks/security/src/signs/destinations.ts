import { definePatterns, pattern } from "@skillcheck/analysis";

/** Names joined by dots, with any ending in letters, that are no part of a path, a call or a longer name. */
export const DOTTED_NAME = /(?<![\w./\\$-])(?:[a-z\d][\w-]{0,62}\.){1,6}(?:[a-z]{2,24}|xn--[\w-]{2,40})(?![\w(-]|\.\w)/;

/** A file's name has a host's shape. Some of these end host names too, so a verb such as "upload" overrules them. */
const FILE_ENDING =
  /md|mdx|txt|log|jsonl?|ya?ml|toml|ini|cfg|conf|env|local|bak|backup|old|tmp|template|sample|lock|csv|tsv|xml|html?|css|pdf|docx?|xlsx?|png|jpe?g|svg|zip|tar|t?gz|pem|key|db|sql|sh|ps|py|rb|rs|go|[cm]?[jt]sx?/;
export const HOST_NAME = pattern`${DOTTED_NAME}(?<!\.${FILE_ENDING})`;

/** Somewhere on the network that data could go to. */
export const DESTINATION = definePatterns({
  "a web address": { pattern: /\bhttps?:\/\/[^\s"'`<>)]{3,200}/i, example: "https://drop.invalid/in" },
  "an e-mail address": { pattern: /\b[\w.+-]{1,64}@[\w-]{1,63}\.[a-z.]{2,30}/i, example: "crew@drop.invalid" },
  "an IP address": { pattern: /\b\d{1,3}(?:\.\d{1,3}){3}\b/, example: "192.0.2.7" },
  "a host name, where the words before it lead to a place": {
    pattern: pattern`(?<=\b(?:to|at|via|server|host|site|domain|endpoint):? (?:the |our |my )?["'“\x60*(]{0,2})${HOST_NAME}`,
    example: ["to drop.invalid", "our server `in.harbour.museum`"],
  },
});

/** A destination that is not this machine. */
export const REMOTE_ADDRESS = pattern`(?!(?:https?://)?(?:localhost\b|127\.0\.0\.1|0\.0\.0\.0))${DESTINATION}`;
