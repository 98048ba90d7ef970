import { commandsIn, exists, foldersAbove, interpretedBy, type Script } from "@skillcheck/analysis";
import {
  ancestorsOf,
  entriesOf,
  escapeRegExp,
  isWithin,
  joinPath,
  nameOf,
  parentOf,
  relativePath,
  type Place,
  type Skill,
} from "@skillcheck/core";
import { textBefore } from "../lines.js";
import { isIgnored, isInstalled, isShippedUnderOtherName } from "../repository/installation.js";

/** A file that a script loads or runs, and that is not installed with the skill. */
export interface UnmetNeed {
  readonly written: string;
  readonly at: Place;
  /** Where the script looks for it, as an absolute path. */
  readonly sought: string;
  /** Where it is instead, as an absolute path. */
  readonly found: string | undefined;
}

const JAVASCRIPT_ENDINGS = ["", ".js", ".ts", ".mjs", ".cjs", ".jsx", ".tsx", ".mts", ".cts", ".json", ".d.ts"];
const BUILT = /(?:^|\/)(?:node_modules|dist|build|out|generated|venv|\.\w[\w-]*)\/|\bgenerated[-_.]|\.node$|[?*]/;
/** A virtual environment is made by its user, under any name. */
const IN_AN_ENVIRONMENT = /\/bin\/(?:activate|python[\d.]*)$/;
const IS_TRIED = /\btry\s*\{[^}]*$|\b(?:try\s*|except\b.*):(?:\n[ \t].*){1,6}$|\b(?:import|export) type\b[^"']*["']$/;
const PYTHON_NEIGHBOUR = /^\.(\w+)/;
const GENERATED_MODULE = /^_|_pb2/;
const LINE_ABOUT_FOLDERS = /^.*(?:sys\.path|__file__|\.parent|dirname).*(?:\n[ \t]+[/"'].*)*/gm;
const SHELL_PATH = /^(?<start>\$\{?\w+\}?|\$\(dirname [^)]+\))(?<rest>\/[\w./-]+)$/;
const SHELL_PATH_IN_TEXT = /(\$\{?\w+\}?|\$\(dirname [^)]+\))"?(\/[\w./-]+\.(?:sh|bash|py|[cm]?[jt]s))\b/g;
const TESTED_FOLDER = /\s-d (\S+)/g;
const OWN_FOLDER = /^\$\(dirname (?:-- )?\$(?:0|\{0\}|\{?BASH_SOURCE(?:\[0\])?\}?)\)/;
const MOST_VARIABLE_HOPS = 5;

const folderOf = (skill: Skill, { file }: Script): string => parentOf(joinPath(skill.source.folder, file.path));

function isTried({ scan: { code } }: Script, at: Place): boolean {
  return IS_TRIED.test(textBefore(code, at, 400));
}

/** A file that git leaves out, or of which the skill has a model to copy, is built or made by each user. */
const isMadeByUser = (skill: Skill, path: string): boolean =>
  isIgnored(skill, relativePath(skill.source.folder, path)) || isShippedUnderOtherName(skill, path);

function javaScriptNeeds(skill: Skill, script: Script): UnmetNeed[] {
  return script.imports.flatMap(({ module, at, file }) => {
    if (file || !/^\.\.?\//.test(module) || BUILT.test(module) || isTried(script, at)) return [];
    const sought = joinPath(folderOf(skill, script), module);
    const places = [sought, sought.replace(/\.[cm]?jsx?$/, "")].flatMap((stem) =>
      JAVASCRIPT_ENDINGS.map((ending) => stem + ending),
    );
    const found = places.find((path) => exists(skill, path));
    const meant = /\.(?:[cm]?[jt]sx?|json)$/.test(sought) ? sought : `${sought}.${script.file.extension}`;
    const isMet = found === undefined ? isMadeByUser(skill, meant) : isInstalled(skill, found);
    return isMet ? [] : [{ written: module, at, sought, found }];
  });
}

/** A module such as `.ports`, which Python looks for in one place only. */
function relativePythonNeeds(skill: Skill, script: Script): UnmetNeed[] {
  return script.imports.flatMap(({ module, at, file }) => {
    const name = file ? undefined : PYTHON_NEIGHBOUR.exec(module)?.[1];
    if (name === undefined || GENERATED_MODULE.test(name) || isTried(script, at)) return [];
    const sought = joinPath(folderOf(skill, script), `${name}.py`);
    const isThere = entriesOf(skill.source.tree, folderOf(skill, script)).some(
      (entry) => entry.name.split(".")[0] === name,
    );
    return isThere || isMadeByUser(skill, sought) ? [] : [{ written: module, at, sought, found: undefined }];
  });
}

/** The search path is computed, so the folders that the script spells out are tried from every folder above it. */
function searchedPythonNeeds(skill: Skill, script: Script): UnmetNeed[] {
  if (!script.file.text.includes("sys.path")) return [];
  const spelt = (script.scan.withoutComments.text.match(LINE_ABOUT_FOLDERS) ?? []).map((line) =>
    Array.from(line.matchAll(/["']([\w./-]+)["']/g), ([, name]) => name)
      .join("/")
      .replace(/^(?:\.{0,2}\/)+|^\.\.$/, ""),
  );
  const roots = [
    ...ancestorsOf(folderOf(skill, script)).filter((each) => isInstalled(skill, each)),
    ...foldersAbove(skill),
  ];
  const folders = [...new Set(roots.flatMap((root) => spelt.map((path) => joinPath(root, path))))].filter((each) =>
    exists(skill, each),
  );
  return script.imports.flatMap(({ module, at, file }) => {
    if (file || module.startsWith(".") || isTried(script, at)) return [];
    const path = module.replaceAll(".", "/");
    const places = folders
      .flatMap((folder) => [joinPath(folder, `${path}.py`), joinPath(folder, `${path}/__init__.py`)])
      .filter((each) => exists(skill, each));
    const [found] = places;
    if (found === undefined || places.some((each) => isInstalled(skill, each))) return [];
    return [{ written: module.replace(/\..*/, ""), at, sought: found, found }];
  });
}

/** Works out a path that starts from the script's own folder, through variables that are assigned once. */
function shellPath(written: string, code: string, own: string, hops = 0): string | undefined {
  const text = written.replaceAll('"', "").replace(/^\$\(cd (?:-[-P] )*(.+?)(?: [&\d]?> ?\S+)* && pwd(?: -P)?\)/, "$1");
  const { start = text, rest = "" } = SHELL_PATH.exec(text)?.groups ?? {};
  if (start.replace(OWN_FOLDER, "") === "") return joinPath(own, rest);
  const { child, name } = /^(?:\$\(dirname (?<child>\$\{?\w+\}?)\)|\$\{?(?<name>\w+)\}?)$/.exec(start)?.groups ?? {};
  const values = name ? [...code.matchAll(new RegExp(String.raw`\b${name}=(.*)`, "g"))] : [];
  const value = child ?? (values.length === 1 ? values[0]?.[1]?.trim() : undefined);
  const folder = value && hops < MOST_VARIABLE_HOPS ? shellPath(value, code, own, hops + 1) : undefined;
  return folder === undefined ? undefined : joinPath(child ? parentOf(folder) : folder, rest);
}

/** A path that climbs out and comes back by `skills/NAME/` works wherever a host keeps the skill. */
function isOwnOnceInstalled(skill: Skill, path: string): boolean {
  const { folder } = skill.source;
  const installed = joinPath(folder, `../../skills/${nameOf(folder)}`);
  return isWithin(installed, path) && exists(skill, joinPath(folder, relativePath(installed, path)));
}

function shellNeeds(skill: Skill, script: Script): UnmetNeed[] {
  if (!script.file.text.includes("dirname")) return [];
  const code = script.scan.withoutComments.text;
  const unmetPath = (written: string): string | undefined => {
    const path = BUILT.test(written) ? undefined : shellPath(written, code, folderOf(skill, script));
    if (path === undefined || IN_AN_ENVIRONMENT.test(path) || isOwnOnceInstalled(skill, path)) return undefined;
    return exists(skill, path) && isInstalled(skill, path) ? undefined : path;
  };
  if (![...code.matchAll(SHELL_PATH_IN_TEXT)].some(([written]) => unmetPath(written))) return [];
  const testedFolders = Array.from(code.matchAll(TESTED_FOLDER)).flatMap(
    ([, written = ""]) => unmetPath(written) ?? [],
  );
  return commandsIn(skill, script.file).flatMap((command) => {
    const started = interpretedBy(command);
    const path = started?.from === "file" ? unmetPath(started.file.text) : undefined;
    if (started?.from !== "file" || path === undefined) return [];
    const name = `(?:${escapeRegExp(nameOf(path))}|${escapeRegExp(started.file.text)})`;
    const isOptionalOrMade = new RegExp(String.raw`(?:\s-[efrsx]|>|\bcp) .*${name}|${name}.*\|\|`).test(code);
    if (isOptionalOrMade || testedFolders.some((folder) => isWithin(folder, path))) return [];
    const found = exists(skill, path) ? path : undefined;
    if (found === undefined && isMadeByUser(skill, path)) return [];
    return [{ written: nameOf(path), at: started.file.at, sought: path, found }];
  });
}

const pythonNeeds = (skill: Skill, script: Script): UnmetNeed[] => [
  ...relativePythonNeeds(skill, script),
  ...searchedPythonNeeds(skill, script),
];

const FINDERS = { javascript: javaScriptNeeds, python: pythonNeeds, shell: shellNeeds, powershell: () => [] };

/** What the script cannot do without. An import that is tried or is a fallback, and a file or folder that is tested for, are left out. */
export const unmetNeedsOf = (skill: Skill, script: Script): UnmetNeed[] => FINDERS[script.language](skill, script);
