import { cachedView, nameOf, staysInBounds, type Passage, type Skill, type SkillFile } from "@skillcheck/core";
import type { ScanCoverage, ScanLimits, SkippedPath, SkipReason } from "../result.js";
import { formatOf, HEAD_BYTES, type FileFormat } from "./file-format.js";
import { hasDanglingMain } from "./dangling-main.js";
import { folderReason, isReferredTo, skippedFolderOf, targetOf } from "./skipped-folders.js";

export interface ScannedFile {
  readonly file: SkillFile;
  /** Its raw text, up to the limits. */
  readonly passage: Passage;
}

export interface Scan {
  readonly texts: readonly ScannedFile[];
  readonly others: readonly { readonly file: SkillFile; readonly format: FileFormat }[];
  readonly coverage: ScanCoverage;
}

const DETAILS: Partial<Record<SkipReason, string>> = {
  "file-too-large": "over the size limit, so only its start was scanned",
  "file-limit": "past the limit on files",
  "total-limit": "past the limit on bytes in all",
  dependencies: "dependencies",
  "build-output": "build output",
  cache: "a cache",
  "version-control": "version control",
  "nested-skill": "another skill",
  ignored: "ignored by the configuration",
  "link-inside": "a link within the skill",
  "link-outside": "a link that leaves the skill",
  "link-dangling": "a link that leads nowhere on this machine",
  "special-file": "a pipe, device or socket",
  unreadable: "unreadable",
};

/** These make the coverage incomplete only where the skill refers to them. */
const SET_ASIDE = new Set<SkipReason>([
  "dependencies",
  "build-output",
  "cache",
  "version-control",
  "nested-skill",
  "ignored",
]);
const HARMLESS = new Set<SkipReason>(["media", "link-inside", ...SET_ASIDE]);

const SCRIPT = /\.(?:(?:ba|z|k|fi)?sh|py|[cm]?[jt]s|rb|pl|php|lua|psm?1|bat|cmd|vbs)$|(?:^|\/)[^./]+$/i;
const LIKELY_MEDIA = /\.(?:png|jpe?g|gif|webp|ico|[ot]tf|woff2?|mp[34]|wav|pdf)$/i;
/** Past the limits, a file's first bytes still tell a picture from a text. This many are looked at for each file allowed. */
const LOOKS_PER_FILE = 10;

function skip(path: string, reason: SkipReason, detail = DETAILS[reason] ?? reason, isFolder = false): SkippedPath {
  return { path, isFolder, reason, detail, incomplete: !HARMLESS.has(reason) };
}

function inScanOrder(skill: Skill): SkillFile[] {
  const rank = (file: SkillFile): number => (SCRIPT.test(file.path) ? 0 : file.isMarkdown ? 1 : 2);
  const wanted = skill.supportingFiles.filter(({ path }) => !skippedFolderOf(path));
  return [...(hasDanglingMain(skill) ? [] : [skill.main]), ...wanted.sort((a, b) => rank(a) - rank(b))];
}

function readFiles(
  skill: Skill,
  limits: ScanLimits,
): Omit<Scan, "coverage"> & { bytes: number; skipped: SkippedPath[] } {
  const texts: ScannedFile[] = [];
  const others: Scan["others"][number][] = [];
  const skipped: SkippedPath[] = [];
  let bytes = 0;
  for (const [index, file] of inScanOrder(skill).entries()) {
    const room = texts.length < limits.files ? Math.min(limits.fileBytes, limits.totalBytes - bytes) : 0;
    const limit = texts.length < limits.files ? "total-limit" : "file-limit";
    if (index >= limits.files * LOOKS_PER_FILE) {
      skipped.push(skip(file.path, "file-limit"));
      continue;
    }
    const first = file.read(LIKELY_MEDIA.test(file.path) ? HEAD_BYTES : Math.max(room, HEAD_BYTES));
    const format = formatOf(first, file.extension);
    if (file.readError !== undefined) skipped.push(skip(file.path, "unreadable"));
    else if (format) {
      others.push({ file, format });
      const isDisguised =
        format.kind === "media" && (file.isMarkdown || (file.extension !== "" && SCRIPT.test(file.path)));
      skipped.push(skip(file.path, isDisguised ? "binary" : format.kind, format.name));
    } else if (room === 0) skipped.push(skip(file.path, limit));
    else {
      const content = file.read(room);
      texts.push({ file, passage: content.passage });
      bytes += content.bytes.length;
      if (content.isTruncated) skipped.push(skip(file.path, room < limits.fileBytes ? limit : "file-too-large"));
    }
  }
  return { texts, others, bytes, skipped };
}

/** A main file that is a link is a gap only if it leads out of bounds, where another machine may hold other text. */
function linkedMain(skill: Skill): SkippedPath[] {
  const { source, main, layout } = skill;
  if (hasDanglingMain(skill)) {
    return [{ ...skip(main.path, "link-dangling"), incomplete: !staysInBounds(source, main.path) }];
  }
  const linksOut = layout === "folder" && targetOf(skill, main.path)?.startsWith("../");
  return linksOut && !staysInBounds(source, main.path) ? [skip(main.path, "link-outside")] : [];
}

/** What is left out before any file is opened. */
function unopened(skill: Skill): SkippedPath[] {
  // The only path that is empty is the skill's own folder, which cannot be listed if it dangles.
  const listed = skill.skipped.filter(({ path }) => path !== "" || !hasDanglingMain(skill));
  const entries = listed.map(({ path, isFolder, reason }) => {
    const why = reason === "never-searched" ? (folderReason(nameOf(path)) ?? "dependencies") : reason;
    return skip(path, why, undefined, isFolder);
  });
  const folders = skill.folders.flatMap((path) => {
    const reason = folderReason(nameOf(path));
    return reason ? [skip(path, reason, undefined, true)] : [];
  });
  const refused = (skill.source.tree.refused ?? []).map(({ name, reason }) => skip(name, "refused", reason));
  return [...linkedMain(skill), ...[...entries, ...folders].filter(({ path }) => !skippedFolderOf(path)), ...refused];
}

/** Reads what the limits allow of a skill, once, and accounts for the rest. */
export const scanOf = cachedView((skill: Skill, limits: ScanLimits): Scan => {
  const { texts, others, bytes, skipped } = readFiles(skill, limits);
  const entries = unopened(skill);
  const targets = entries.filter(({ reason }) => reason === "link-inside").map(({ path }) => targetOf(skill, path));
  const isUsed = (entry: SkippedPath, index: number): boolean =>
    // Each look goes through all the text, so past the limit an entry is taken to be in use.
    index >= limits.files ||
    targets.some((target) => `${target}/`.startsWith(`${entry.path}/`)) ||
    isReferredTo(skill, entry, texts);
  const judged = entries.map((entry, index) =>
    SET_ASIDE.has(entry.reason) && isUsed(entry, index)
      ? { ...entry, detail: `${entry.detail}, which the skill refers to`, incomplete: true }
      : entry,
  );
  const all = [...skipped, ...judged].sort((a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)));
  return { texts, others, coverage: { files: texts.length, bytes, limits, skipped: all } };
});

/** The text files that the security scan reads, SKILL.md and scripts first, each up to the limits. */
export function scannedFiles(skill: Skill, limits: ScanLimits): readonly ScannedFile[] {
  return scanOf(skill, limits).texts;
}
