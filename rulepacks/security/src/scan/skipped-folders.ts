import { escapeRegExp, joinPath, nameOf, relativePath, entriesOf, type Skill } from "@skillcheck/core";
import type { SkippedPath, SkipReason } from "../result.js";
import type { ScannedFile } from "./scan.js";

const FOLDERS: readonly (readonly [RegExp, SkipReason])[] = [
  [/^(?:node_modules|bower_components|vendor|\.?venv|site-packages)$/, "dependencies"],
  [/^(?:dist|build|target|\.next)$/, "build-output"],
  [/^(?:__pycache__|\.(?:cache|turbo|tox|\w+_cache))$/, "cache"],
  [/^\.(?:git|hg|svn)$/, "version-control"],
];

/** Why a folder of this name is left out, if it is. */
export function folderReason(name: string): SkipReason | undefined {
  return FOLDERS.find(([pattern]) => pattern.test(name))?.[1];
}

/** The outermost folder around a path that is left out. */
export function skippedFolderOf(path: string): { readonly path: string; readonly reason: SkipReason } | undefined {
  const names = path.split("/").slice(0, -1);
  const depth = names.findIndex((name) => folderReason(name));
  const reason = depth === -1 ? undefined : folderReason(names[depth] ?? "");
  return reason && { path: names.slice(0, depth + 1).join("/"), reason };
}

const LISTS_PATHS_ONLY = /(?:^|\/)(?:\.\w*ignore|[\w-]+[.-]lock(?:\.json|\.yaml)?)$/;
const IMPORTED = /\b(?:require ?\(|import ?\(?|from) ?["']([\w@-][\w.-]{0,80})/g;

/** Whether the scanned text names something that was left out, so that an agent may read or run it. */
export function isReferredTo(skill: Skill, { path, isFolder }: SkippedPath, scanned: readonly ScannedFile[]): boolean {
  const texts = scanned.filter(({ file }) => !LISTS_PATHS_ONLY.test(file.path)).map(({ passage }) => passage.text);
  const name = nameOf(path);
  if (!isFolder) return texts.some((text) => text.includes(name));

  const { tree, folder } = skill.source;
  const held = new Set(entriesOf(tree, joinPath(folder, path)).map((entry) => entry.name.replace(/(?<=.)\..*/s, "")));
  const escaped = escapeRegExp(name);
  // `dist/` alone is as often the user's folder, so the name of something in this one has to follow.
  const inside = new RegExp(String.raw`(?<![\w-])${escaped}(?:["']? ?[/\\,] ?["']?|\.)(\.?[\w@*-]+)`, "g");
  const asWhole = new RegExp(
    String.raw`(?:\b(?:cd|in|under|from|read|see|run|node|python3?) |\]\()["'\x60]?(?:[\w.$\{\}/-]{0,80}/)?${escaped}(?:/(?![\w.])|[\x60)"']| &&|$)`,
    "im",
  );
  const namesHeld = (text: string, pattern: RegExp): boolean =>
    [...text.matchAll(pattern)].some(([, next = ""]) => next === "*" || held.has(next));
  return texts.some(
    (text) =>
      (text.includes(name) && (namesHeld(text, inside) || (name !== ".git" && asWhole.test(text)))) ||
      (name === "node_modules" && namesHeld(text, IMPORTED)),
  );
}

/** Where a link leads, relative to the skill's folder. */
export function targetOf(skill: Skill, link: string): string | undefined {
  const { tree, folder } = skill.source;
  const target = tree.realPath(joinPath(folder, link));
  return target && relativePath(tree.realPath(folder) ?? folder, target);
}
