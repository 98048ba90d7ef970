import { writeZip } from "@skillcheck/archive";
import { nameOf, quote } from "@skillcheck/core";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { Source } from "./source.js";
import type { Change, Workspace } from "./workspace.js";

export type ChangesFormat = "patch" | "zip";

/** Long enough for any browser to have begun the download. */
const URL_LIFETIME_MS = 60_000;

function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}

/** Returns what to do with the download. `skillName` is given where it can be a folder's name. */
export function downloadFile(workspace: Workspace, file: string, skillName: string | undefined): string {
  const content = workspace.read(file);
  if ("refusal" in content) return content.refusal;
  download(nameOf(file), content.text);
  workspace.markSaved([file]);
  if (workspace.source.kind !== "text") return `Downloaded ${nameOf(file)}. Save it over ${file}.`;
  const folder = skillName === undefined ? "a folder that has the skill's name" : `a folder named ${quote(skillName)}`;
  return `Downloaded ${file}. Keep it as SKILL.md in ${folder}.`;
}

/** An archive records which files may be run. A browser does not tell that of a folder, and a patch leaves it alone. */
export const formatFor = ({ kind }: Source): ChangesFormat => (kind === "archive" ? "zip" : "patch");

/** Gives the changed files alone, and returns what to do with the download. */
export function downloadChanges(workspace: Workspace, format: ChangesFormat): string {
  const { source, changes } = workspace;
  const { place, prefix } = rootOf(source);
  const relative = changes.map((change) => ({ ...change, path: change.path.slice(prefix.length) }));
  const name = `${stemOf(source)}-changes.${format}`;
  download(name, format === "zip" ? zipOf(relative) : relative.map(patchOf).join(""));
  workspace.markSaved(workspace.files);
  if (format === "patch") return `Downloaded a patch. Put it ${place}, and run: git apply ${name}`;
  const loss = source.kind === "folder" ? " A script in it loses its executable bit, which a browser cannot see." : "";
  return `Downloaded ${name}. Unpack it ${place}.${loss}`;
}

/** The folder that the download's paths start from: in words, and as the start of a path in the tree. */
function rootOf(source: Source): { place: string; prefix: string } {
  if (source.kind !== "folder") return { place: `where you unpacked ${source.name}`, prefix: "/" };
  return source.isOneFolder
    ? { place: `in ${source.name}`, prefix: `/${source.name}/` }
    : { place: `in the folder that holds the ${source.name}`, prefix: "/" };
}

/** It needs no quotes in a shell, and has no leading dot or hyphen. */
function stemOf({ kind, name }: Source): string {
  const stem = kind === "archive" ? name.replace(/(?:\.tar)?\.\w+$/i, "") : name;
  return stem.replace(/[^\p{L}\p{N}._]+/gu, "-").replace(/^[.-]+|-+$/g, "") || "skills";
}

function zipOf(changes: readonly Change[]): Uint8Array<ArrayBuffer> {
  const encoder = new TextEncoder();
  const files = changes.map(({ path, after, isExecutable }) => ({
    name: path,
    bytes: encoder.encode(after),
    isExecutable,
  }));
  return new Uint8Array(writeZip(files));
}

/** It has no `diff --git` line, with which Git would read its paths from the top of a repository. */
function patchOf({ path, before, after }: Change): string {
  // A label follows each name after a tab, which shows `patch` where a name with blanks ends.
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(`a/${path}`, `b/${path}`, before, after, "original", "changed", options);
}
