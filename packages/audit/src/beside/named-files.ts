import { groupBy, nameOf, parentOf, relativePath } from "@skillcheck/core";
import type { OpenedTarget } from "../target.js";
import { filesBelow, find, isCode, isForPeople, isMarkdown, isTest, type Found } from "./files.js";

/** Where the paths in a file are looked up. */
export interface Surroundings {
  readonly target: OpenedTarget;
  /** The plugin's folder. */
  readonly root: string;
  /** The skills, and the plugins other than this one. */
  readonly isForeign: (path: string) => boolean;
  /** The root's scripts with this name. */
  readonly scriptsNamed: (name: string) => readonly string[];
}

const ROOT_VARIABLE = /\$\{?(?:\w*PLUGIN_ROOT|extensionPath)\}?["'\\]{0,2}(?:\$\{\/\}|\/)/g;
/** What `ROOT_VARIABLE` is rewritten to. No other path starts so. */
const ROOT = "\0/";
const PATH = /\0?[\p{L}\p{N}_@+./-]+/gu;
const QUOTED_WITH_SPACE = /["'](\0?[\p{L}\p{N}_@+./-]+(?: [\p{L}\p{N}_@+./-]+){1,4})\\?["']/gu;
const COMMENT_LINE = /^[ \t]*(?:#(?!!)|\/\/).*$/gm;
const PYTHON_IMPORT =
  /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]{0,2000}\)|[\w., \t]+)|-m[", ]+([\w.]+)/gm;
const MODULE_ENDINGS = [".js", ".ts", ".mjs", ".cjs", ".tsx", "/index.js", "/index.ts"];
/** Named without a folder, these mean the files of the user's project, and not the plugin's. */
const IN_EVERY_PROJECT = /^(?:[A-Z]+\.md|package\.json|pyproject\.toml|Makefile|Dockerfile|\.gitignore)$/;

export function surroundingsOf(target: OpenedTarget, root: string, isForeign: (path: string) => boolean): Surroundings {
  let scripts: Map<string, string[]> | undefined;
  function scriptsNamed(name: string): readonly string[] {
    scripts ??= groupBy(filesBelow(target.tree, root, isForeign).filter(isCode), nameOf);
    return scripts.get(name) ?? [];
  }
  return { target, root, isForeign, scriptsNamed };
}

function pathsIn(text: string): string[] {
  const plain = text.replace(ROOT_VARIABLE, ROOT).replace(/\\+(?=[\w./])/g, "/");
  const spaced = [...plain.matchAll(QUOTED_WITH_SPACE)].map(([, path = ""]) => path);
  return [...new Set([...(plain.match(PATH) ?? []), ...spaced].map((path) => path.replace(/(?<=\w)\.$/, "")))];
}

/** A file, or what a folder holds apart from its tests and its notes for people. */
export function filesOf({ target, root, isForeign }: Surroundings, found: Found | undefined): string[] {
  if (!found?.isFolder) return found ? [found.path] : [];
  if (found.path === root || isForeign(found.path)) return [];
  return filesBelow(target.tree, found.path, isForeign).filter(
    (path) => !isForPeople(path) && !isTest(relativePath(found.path, path)),
  );
}

/** The files that a text names from the plugin's root, or by climbing out of its own folder. */
export function filesReachedFrom(around: Surroundings, file: string, text: string): string[] {
  return pathsIn(text).flatMap((path) => {
    if (path.startsWith(ROOT)) return filesOf(around, find(around.target, around.root, path.slice(ROOT.length)));
    const found = /^\/?\.\.\//.test(path) ? find(around.target, parentOf(file), path) : undefined;
    return found?.isFolder === false && !isForPeople(found.path) ? [found.path] : [];
  });
}

/** The scripts that a skill names but lacks, and that an agent would find in its plugin's folder. */
export function pluginScriptsIn({ target, root }: Surroundings, skill: string, text: string): string[] {
  return pathsIn(text)
    .filter((path) => path.includes("/") && isCode(path) && !isTest(path) && !find(target, skill, path))
    .flatMap((path) => find(target, root, path)?.path ?? []);
}

/** The files that a plugin's file runs, imports or has the agent read. To be safe, any file that it names counts. */
export function filesNamedBy(around: Surroundings, file: string, text: string): string[] {
  const { target, root } = around;
  const near = (path: string): string[] =>
    [parentOf(file), root].flatMap((folder) => {
      const found = find(target, folder, path);
      return found?.isFolder === false ? [found.path] : [];
    });
  if (isMarkdown(file)) {
    // Only scripts count here. Other paths in a document often belong to the user's project.
    const scripts = pathsIn(text).filter((path) => path.includes("/") && isCode(path));
    return [...filesReachedFrom(around, file, text), ...scripts.flatMap(near)];
  }

  const code = text.replace(COMMENT_LINE, "");
  const named = pathsIn(code).flatMap((path) => {
    if (IN_EVERY_PROJECT.test(path) || isForPeople(path)) return [];
    const stem = path.replace(/\.[cm]?js$/, "");
    const modules = /^\.\.?\//.test(path) ? MODULE_ENDINGS.map((ending) => stem + ending) : [];
    const found = [path, ...modules].flatMap(near);
    if (found.length > 0 || !isCode(path)) return found;
    // A path is often put together from parts, so its last name is enough where its folder is named too.
    return around.scriptsNamed(nameOf(path)).filter((script) => code.includes(nameOf(parentOf(script))));
  });
  return [...filesReachedFrom(around, file, code), ...named, ...pythonModulesIn(code).flatMap(near)];
}

function pythonModulesIn(code: string): string[] {
  return [...code.matchAll(PYTHON_IMPORT)].flatMap(([, from, names = "", started]) => {
    const members = started === undefined ? (names.match(/[\w.]+/g) ?? []) : [`${started}.__main__`, started];
    const modules =
      from === undefined ? members : [from, ...members.map((name) => `${from.replace(/\.$/, "")}.${name}`)];
    return modules.flatMap((module) => {
      const steps = module.replace(/^\.+/, "").split(".");
      const base = module.startsWith("..") ? "../" : "";
      const packages = steps.map((_, index) => `${base}${steps.slice(0, index + 1).join("/")}/__init__.py`);
      return [`${base}${steps.join("/")}.py`, ...packages].flatMap((path) => [path, `src/${path}`]);
    });
  });
}
