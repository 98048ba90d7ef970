import { statSync } from "node:fs";
import {
  isWithin,
  LIMITS,
  linkTargetsOf,
  mainPathOf,
  nameOf,
  peek,
  SkillcheckError,
  type FileTree,
  type SkillSource,
} from "@skillcheck/core";
import { BASELINE_NAME, diskTree, findSkills, isConfigName, treePath } from "@skillcheck/node";

/** The files that a run reads, which its report must not overwrite. */
export interface Inputs {
  /** Those that flags name, such as a config. */
  readonly files?: readonly (string | undefined)[];
  readonly sources?: readonly SkillSource[];
  /** Whether the report is in a format of the config's, so that an earlier one cannot be told by its text. */
  readonly isOwnFormat?: boolean;
}

const MANIFEST = /^\.?(?:plugin|marketplace|hooks|mcp|lsp)\.json$/;

const INPUT_NAMES = [BASELINE_NAME, ".gitignore"];

/** What users store under any name, and cannot make again. */
const STORED = [
  { what: "a lock", mark: /"format"\s*:\s*"skillcheck-lock"/ },
  { what: "a baseline", mark: /^\s*\{\s*"version"\s*:\s*\d+,\s*"entries"/ },
];

const REVIEW = /"format"\s*:\s*"skillcheck-review"/;
/** Matched in the text, so that a file which no longer parses keeps its answers too. */
const ANSWERED = /"(?:answer|reason)"\s*:\s*(?!null\b|"")\S/;

/** How the built-in reports start or end. */
const REPORT_MARKS = [
  /^\{\n {2}"(?:version": \d+,\n {2}"(?:summary|note|skills)"|format": "skillcheck-|\$schema": "[^"]*sarif)/,
  /^\[(?:\]\n$|\n {2}\{\n {4}"check_name")/,
  /^<\?xml.*\n<testsuites name="skillcheck"/,
  /^<!doctype html>[^]{0,4000}skillcheck<\/title>/,
  /^(?:# skillcheck(?::|\n)|# Skill Validation Report|# Compliance of \d|# Skills Audit\b|## (?:Audit of |Plugins without skills|Compared with |Recorded in |Nothing has changed since ))/,
  /^(?:::(?:error|warning|notice) |(?:error|warning|suggestion)\[[\w-]+\/|Use of Claude Code's features\n)/,
  /^(?:Checked [\d,]+ skills?\b|No skill has changed| {2}Decision: (?:allow|review|block)|This is a word-based stand-in)/m,
  /^(?:Audit of [\d,]+ plugins? without skills|The model saw the listing|(?:Recorded in|Nothing has changed since) .*\n {2}[A-Z])/m,
  /^[\d,]+ installed[.:].* Listed and Used|^ {2}Tokens +about [\d,]+ in a listing/m,
];

/** Throws where a report would replace answers, a skill's file or other input. Any other report may be replaced. */
export function assertFreeForReport(file: string | undefined, inputs: Inputs = {}): void {
  if (file === undefined || !isFile(file)) return;
  const [disk, path] = [diskTree(), treePath(file)];
  if (holdsAnswers(disk, path)) {
    throw new SkillcheckError(
      `A report would overwrite the answers in ${file}. Give it another file, and add --answers ${file} to use them. ` +
        "To start again, delete the file.",
    );
  }
  const what = inputAt(disk, path, inputs);
  if (what) throw new SkillcheckError(`A report would overwrite ${file}, which is ${what}. Give it another file.`);
}

function holdsAnswers(disk: FileTree, path: string): boolean {
  // Without its zero bytes, a file that was saved as UTF-16 shows the same keys.
  const read = (bytes: number): string => peek(disk, path, bytes).replaceAll("\0", "");
  return REVIEW.test(read(LIMITS.fileBytes)) && ANSWERED.test(read(Infinity));
}

function inputAt(disk: FileTree, path: string, { files = [], sources = [], isOwnFormat }: Inputs): string | undefined {
  const real = disk.realPath(path) ?? path;
  const places = [...new Set([path, real])];
  const names = places.map(nameOf);
  if (names.some((name) => name.toLowerCase() === "skill.md")) return "a skill's main file";
  if (names.some((name) => MANIFEST.test(name))) return "a plugin's file";
  const isNamed = files.some((file) => file !== undefined && disk.realPath(treePath(file)) === real);
  if (isNamed || names.some((name) => isConfigName(name) || INPUT_NAMES.includes(name))) return "an input of the run";

  const text = textOf(disk, real);
  const stored = STORED.find(({ mark }) => text.trimStart().startsWith("{") && mark.test(text));
  if (stored) return stored.what;
  if (text === "" || REPORT_MARKS.some((mark) => mark.test(text))) return undefined;

  const around = findSkills(places, { tree: disk });

  if ([...around.sources, ...sources].some((source) => disk.realPath(mainPathOf(source)) === real))
    return "a skill's main file";
  const isPartOf = (source: SkillSource): boolean =>
    source.tree.archive !== undefined ||
    (isOwnFormat ? textOf(disk, mainPathOf(source)).includes(nameOf(path)) : !source.ignores?.(path, false));
  const isLinked = (source: SkillSource): boolean => linkTargetsOf(source).some((target) => isWithin(target, real));
  if (around.sources.some(isPartOf) || sources.some(isLinked)) return "a part of a skill";
  return around.plugins?.length && !path.endsWith(".json") ? "a plugin's file" : undefined;
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    // The write names the cause, if there is one.
    return false;
  }
}

function textOf(disk: FileTree, file: string): string {
  return peek(disk, file, LIMITS.fileBytes);
}
