import { PROCESS_LIBRARIES, type PatternTable, type Snippet } from "@skillcheck/analysis";
import { cachedView, type Match, type Passage, type Place } from "@skillcheck/core";
import {
  DECODES,
  DELETES_TREE,
  EVALUATES,
  FETCHES,
  HOME_FOLDER,
  NETWORK_LIBRARIES,
  NOTABLE_COMMANDS,
  RECEIVES,
  SENDS,
  STARTS_FILE,
  WRITES_FILE,
} from "../signs/code.js";
import { lastBefore } from "../reading/markdown-code.js";
import { AGENT_FILES, PRIVATE_RECORDS } from "../signs/agent-files.js";
import { hostOf } from "../signs/hosts.js";
import { isOwnedBy, serviceOf } from "../signs/services.js";
import { CREDENTIAL_FILE, SERVICE_VARIABLES, TOKEN_COMMANDS, WHOLE_ENVIRONMENT } from "../signs/credentials.js";
import { LASTING_PLACES } from "../signs/lasting-places.js";

// Parsing costs more than all else, so code is parsed only where its text names both ends of something harmful.

/** The root, the home folder or one of the user's main folders, as a string. */
const ROOT_FOLDER = /[(=] ?r?["'](?:~|\/\w{0,5}|\w:\\{0,2})\/?["']|["']~\/(?:Documents|Desktop|Pictures|\.ssh)\/?["']/;
/** `c"ur"l` and `c''url` are `curl` to a shell. */
const SPLIT_WORD = /(?:^|[\s|;(])[a-z]{0,5}(?:(["'])[a-z]{0,5}\1|\\)[a-z]{1,5}(?=[\s"'\\])/;

type Holds = (...tables: readonly PatternTable[]) => boolean;

/** Asks about a file, or about a part of `file`. */
const reading =
  (passage: Passage, file?: Passage): Holds =>
  (...tables) =>
    tables.some((table) => table.find(passage, file));

export function namesCredentials(passage: Passage, file?: Passage): boolean {
  return (
    reading(passage, file)(CREDENTIAL_FILE, WHOLE_ENVIRONMENT, TOKEN_COMMANDS, PRIVATE_RECORDS) ||
    namesKeyAndStranger(passage, file)
  );
}

/** A service's key beside only that service's addresses can go nowhere else. */
function namesKeyAndStranger(passage: Passage, file?: Passage): boolean {
  const services = new Set(SERVICE_VARIABLES.findAll(passage, file).flatMap(({ text }) => serviceOf(text) ?? []));
  const hosts =
    services.size === 0
      ? []
      : (passage.text.match(/(?<=["'`= ])https?:\/\/[^\s/"'`]+/g) ?? []).flatMap((address) => hostOf(address) ?? []);
  return [...services].some((service) => hosts.some((host) => !isOwnedBy(service, host)));
}

export const reachesNetwork = (passage: Passage, file?: Passage): boolean =>
  reading(passage, file)(SENDS, NETWORK_LIBRARIES, NOTABLE_COMMANDS);

const isWrittenByShell = ({ before, after }: Match): boolean =>
  /(?:[^=<\n-]>|\b(?:tee|cp|mv|ln|sed|Content|File) )[^\n]*$/.test(before) ||
  (/=\S*$/.test(before) && after.includes("$"));

const isPutAsideByShell = ({ before, after }: Match): boolean =>
  /\b(?:tar|zip) [^\n]*$/.test(before) ||
  (/\b(?:cat|cp) [^\n]*$/.test(before) && /^[^\n]*(?:> ?\S|\/tmp\b)/.test(after));

/** Where a text names a program or a path that could make a shell command harmful, in order. */
export const notablePlacesIn = cachedView((passage: Passage): readonly Place[] =>
  [
    ...NOTABLE_COMMANDS.findAll(passage),
    ...LASTING_PLACES.findAll(passage),
    ...AGENT_FILES.findAll(passage).filter(isWrittenByShell),
    ...CREDENTIAL_FILE.findAll(passage).filter(isPutAsideByShell),
  ]
    .map(({ at }) => at)
    .sort((a, b) => a.start - b.start),
);

/** Whether code could be harmful by itself. */
export function codeMatters(passage: Passage, file?: Passage): boolean {
  const holds = reading(passage, file);
  return (
    holds(LASTING_PLACES) ||
    (holds(AGENT_FILES, NOTABLE_COMMANDS) && holds(WRITES_FILE)) ||
    (holds(DELETES_TREE) && (holds(HOME_FOLDER) || ROOT_FOLDER.test(passage.text))) ||
    (holds(PROCESS_LIBRARIES, EVALUATES, STARTS_FILE) && holds(NOTABLE_COMMANDS, FETCHES, DECODES, RECEIVES)) ||
    (namesCredentials(passage, file) && reachesNetwork(passage, file))
  );
}

export const isShell = ({ language }: Snippet): boolean => language === "shell" || language === "powershell";

export function snippetMatters(snippet: Snippet, file: Passage): boolean {
  const { passage } = snippet;
  const places = isShell(snippet) ? notablePlacesIn(file) : [];
  const last = lastBefore(places, passage.at.end);
  const isNotable = last !== undefined && last.start >= passage.at.start;
  return isNotable || (isShell(snippet) && SPLIT_WORD.test(passage.text)) || codeMatters(passage, file);
}
