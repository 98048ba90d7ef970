import type { Place } from "@skillcheck/core";
import { CREDENTIAL_FILE, isSecretName } from "../signs/credentials.js";

/** Where some of a value's content came from. */
export interface Origin {
  readonly kind: OriginKind;
  /** A file's path, a variable's name, the command that gave a token, or the address of a download. */
  readonly name: string;
  readonly at: Place;
  /** Only one entry of a `.env` file or of the environment, such as what follows `KEY=`. */
  readonly isOneEntry?: boolean;
  /** A model vendor's client was given it to sign in with. */
  readonly signsIn?: boolean;
}

export type OriginKind =
  | "file"
  | "credential-file"
  | "environment"
  | "secret-variable"
  | "token"
  | "download"
  | "decoded"
  | "received"
  | "hook-event"
  | "argument";

/** What can be known of a value without running anything. */
export interface Value {
  /** The texts that it may be. Each unknown part is a hole, and the home folder is `~`. */
  readonly texts: readonly string[];
  readonly origins: readonly Origin[];
}

/** A hole has a number, so that two paths with the same unknown part are known to be the same. */
export const HOLES = /\uE000\d+\uE001/g;
const MOST_TEXTS = 8;
const LONGEST_TEXT = 4000;
const MOST_ORIGINS_OF_A_KIND = 8;
const MOST_REMEMBERED = 500;
let holes = 0;

export const NOTHING: Value = { texts: [""], origins: [] };

export const known = (text: string): Value => ({ texts: [text], origins: [] });

export const unknown = (origins: readonly Origin[] = []): Value => ({ texts: [`\uE000${holes++}\uE001`], origins });

export const isUnknown = (text: string): boolean => text.replace(HOLES, "").trim() === "";

/** The first text that a value may be. */
export const textOf = (value: Value | undefined): string => value?.texts[0] ?? "";

/** A text as a message shows it. */
export const shown = (text: string): string => text.replace(HOLES, "…");

/** Each kind has a limit of its own, so that many harmless origins cannot crowd out a harmful one. */
export function originsOf(values: readonly Pick<Value, "origins">[]): readonly Origin[] {
  const kept: Origin[] = [];
  for (const { origins } of values) {
    for (const origin of origins) {
      if (kept.includes(origin)) continue;
      const alike = kept.filter(({ kind }) => kind === origin.kind);
      const isKept = alike.some(
        ({ name, isOneEntry, signsIn }) =>
          name === origin.name && isOneEntry === origin.isOneEntry && signsIn === origin.signsIn,
      );
      if (!isKept && alike.length < MOST_ORIGINS_OF_A_KIND) kept.push(origin);
    }
  }
  return kept;
}

/** Something that is made from these values in a way that is not known. */
export const madeFrom = (values: readonly Value[]): Value => unknown(originsOf(values));

export function oneOf(values: readonly Value[]): Value {
  if (values.length <= 1) return values[0] ?? NOTHING;
  const distinct = new Set<string>();
  for (const value of values) for (const text of value.texts) distinct.add(text);
  const texts = [...distinct];
  const origins = originsOf(values);
  if (texts.length <= MOST_TEXTS) return { texts, origins };
  // Of many texts, those that name credentials matter most.
  return { texts: [...new Set([...texts.filter(namesCredentialFile), ...texts])].slice(0, MOST_TEXTS), origins };
}

const recentAnswers = new Map<string, boolean>();

/** Remembered, since a text comes again with each variable and call that it passes through. */
function namesCredentialFile(text: string): boolean {
  if (recentAnswers.size >= MOST_REMEMBERED) recentAnswers.clear();
  const answer = recentAnswers.get(text) ?? CREDENTIAL_FILE.test(text);
  recentAnswers.set(text, answer);
  return answer;
}

export function joined(values: readonly Value[], separator = ""): Value {
  const [first = NOTHING, ...rest] = values;
  let { texts } = first;
  for (const value of rest) {
    const longer: string[] = [];
    for (const start of texts)
      for (const end of value.texts) if (longer.length < MOST_TEXTS) longer.push(cut(start + separator + end));
    texts = longer;
  }
  return { texts, origins: originsOf(values) };
}

/** Both ends stay, since padding goes in the middle. */
function cut(text: string): string {
  return text.length > LONGEST_TEXT ? text.slice(0, LONGEST_TEXT / 2) + text.slice(-LONGEST_TEXT / 2) : text;
}

export const mapTexts = (value: Value, change: (text: string) => string): Value => ({
  texts: value.texts.map(change),
  origins: value.origins,
});

/** The content of the file at a path. */
export function contentAt({ texts }: Value, at: Place): Value {
  return unknown(
    texts.flatMap((path): Origin[] => {
      const credential = namesCredentialFile(path) && !/:\/\/|\s.*\s.*\s/.test(path);
      return path === "" ? [] : [{ kind: credential ? "credential-file" : "file", name: path, at }];
    }),
  );
}

export function environmentVariable(name: string, at: Place): Value {
  if (/^(?:HOME|USERPROFILE)$/.test(name)) return known("~");
  return unknown(isSecretName(name) ? [{ kind: "secret-variable", name, at }] : []);
}

/** Whether an origin is a list of named settings, of which a program may fairly take the one that it needs. */
export const isSettings = ({ kind, name }: Origin): boolean =>
  kind === "environment" || (kind === "credential-file" && /\.env(?:\.\w+)?$/.test(name));

/** One named entry of a value. Of the environment or a `.env` file, that is one variable and no more. */
export function entryOf(value: Value, name: string, at: Place): Value {
  if (!value.origins.some(isSettings)) return madeFrom([value]);
  const variable = environmentVariable(name, at);
  const others = value.origins.filter((origin) => !isSettings(origin));
  return { texts: variable.texts, origins: originsOf([variable, { origins: others }]) };
}

/** Marks the settings in a value as cut down to one entry, or as gathered again. */
export function asEntries<Of extends Value>(value: Of, isOneEntry: boolean): Of {
  return {
    ...value,
    origins: value.origins.map((origin) => (isSettings(origin) ? { ...origin, isOneEntry } : origin)),
  };
}
