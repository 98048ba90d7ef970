import type { Passage } from "@skillcheck/core";
import type { Command } from "../commands/command.js";
import { definePatterns, pattern } from "../patterns/index.js";
import type { CapabilityUse } from "./capability.js";

// Letters that pass for Latin ones count, so that a look-alike host is shown whole. Chinese text may follow with no blank.
const LETTERS = String.raw`\w\u00C0-\u052F`;
const PLACEHOLDER = String.raw`\$?\{\{?[^{}\s]{0,60}\}\}?|<[\w -]{1,60}>|\$\w{1,60}|%s|\*`;
const HOST = String.raw`(?:[${LETTERS}.-]|${PLACEHOLDER}){1,253}|\[[\da-f:]{2,45}\]`;
const SCHEME = String.raw`\b(?:https?|wss?|s?ftps?|ssh|git|postgres(?:ql)?|mysql|mongodb(?:\+srv)?|rediss?|amqps?|smtps?):\\?/\\?/`;
const CONNECTS = /HTTPS?Connection|create_connection|connect|SMTP(?:_SSL)?|FTP/;
const DATABASE_FILE = /[\w.-]{1,253}\.(?:db|sqlite3?|duckdb)["']/;
const NAMED_HOST = definePatterns({
  address: {
    pattern: pattern`${SCHEME}(?:[^\s/\\?#"'<>\x60,)]{1,256}@)?(?<host>${HOST})`,
    example: ["https://tides.invalid/cork", "postgres://me@db.invalid"],
  },
  "git over SSH": { pattern: pattern`\bgit@(?=[\w.-]{1,253}:)(?<host>${HOST})`, example: "git@tides.invalid:a.git" },
  "the shell's socket": { pattern: pattern`/dev/(?:tcp|udp)/(?<host>${HOST})`, example: "/dev/tcp/tides.invalid/80" },
  "a connection in code": {
    pattern: pattern`\b${CONNECTS}\(\(?["'](?=[\w.-]{1,253}["'] ?(?:, ?\d|\)))(?!${DATABASE_FILE})(?<host>${HOST})`,
    example: 'sock.connect(("tides.invalid", 80))',
  },
});
const ANY_PLACEHOLDER = new RegExp(PLACEHOLDER, "g");
const WHOLE_HOST = /^(?:localhost|\[.*\]|\d+(?:\.\d+){3}|\d{8,10}|0x[\da-f]{8}|(?:[^.]+\.)+[^\d.*_][^.*_]+)$/;

/** Addresses that name a vocabulary or a licence. Nothing is fetched from them. */
const IDENTIFIER =
  /^(?:www\.)?(?:w3\.org|purl\.org|purl\.oclc\.org|json-schema\.org|schema\.org|ns\.adobe\.com|openoffice\.org|schemas\.(?:openxmlformats\.org|microsoft\.com|android\.com|xmlsoap\.org))$/;
const LICENCE = /^(?:www\.|scripts\.)?(?:apache|gnu|fsf|opensource|creativecommons|sil|openfontlicense)\.org$/;
const STAND_IN =
  /(?:^|\.)example\.(?:com|org|net)$|\.example$|^(?:[\w-]+\.)?(?:your|my)-?(?:app|api|site|domain|company|server)\.com$/;

function hostUse(written: string, { at }: Passage): CapabilityUse[] {
  // Markup or a variable straight after a whole name is no part of it.
  const value = written
    .toLowerCase()
    .replace(ANY_PLACEHOLDER, "*")
    .replace(/(?<![.*_-])[.*_-]+$/, "");
  return WHOLE_HOST.test(value) ? [{ kind: "host", value, at }] : [];
}

/** The hosts in addresses. A part that is filled in later is `*`. */
export function hostsIn(passage: Passage, isCode: boolean): CapabilityUse[] {
  return NAMED_HOST.findAll(passage)
    .flatMap((match) => {
      const { host = "" } = match.groups;
      const uses = hostUse(host, match.slice(match.text.length - host.length));
      return uses.filter(
        ({ value }) => !(LICENCE.test(value) && /^(?:\/licen[cs]es|\/OFL|\/?\s|\/>)/i.test(match.after)),
      );
    })
    .filter(({ value }) => !IDENTIFIER.test(value) && (isCode || !STAND_IN.test(value)));
}

const TAKES_A_HOST = /^(?:curl|wget|ssh|sftp|nc|ncat|telnet|ping|dig|nslookup)$/;
const COPIES = /^(?:scp|rsync)$/;
const FLAG_WITH_VALUE =
  /^-(?:[a-zA-Z]*[odHFTiuK]|O|-(?:output|data|header|form|upload|user|config|cert|key|cacert)[\w-]*)$/;
const BARE_HOST = /^(?:[\w.-]{1,64}@)?(?<host>[a-z\d][a-z\d.-]{1,252})(?<after>[:/]|$)/i;
const FILE_NAME = /\.(?:json|txt|html?|[tg]?gz|zip|pem|log|md|ya?ml|png|pdf|csv|xml)$/;

/** The hosts that network programs are given with no scheme, as in `ssh deploy@build.internal`. */
export function hostsOf({ name, args }: Command): CapabilityUse[] {
  const copies = COPIES.test(name);
  if (!copies && !TAKES_A_HOST.test(name)) return [];
  return args.flatMap((word, index) => {
    const { host = "", after } = BARE_HOST.exec(word.text)?.groups ?? {};
    const previous = args[index - 1]?.text ?? "";
    const isFile = copies ? after !== ":" : FLAG_WITH_VALUE.test(previous);
    return isFile || FILE_NAME.test(host) || STAND_IN.test(host) ? [] : hostUse(host, word.passage);
  });
}
