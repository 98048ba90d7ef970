// Signs that a package which the skill does not declare is there all the same.
import {
  existsFrom,
  foldersAbove,
  isInPersonalWorkspace,
  perFolder,
  projectOf,
  textAt,
  type Script,
} from "@skillcheck/analysis";
import { entriesOf, escapeRegExp, joinPath, parentOf, type Skill } from "@skillcheck/core";
import { isDeclared, isNamedAsPackage, ORDINARY_WORD } from "./declarations.js";
import { isCommonDependency, isWellKnown, packageOf, type Package } from "./packages.js";

const BUN_SHEBANG = /^#!.*\bbun\b/;
const RUNS_BUN = /\bbun(?: run)? \S{1,200}\.[cm]?[jt]s\b|\bnpx (?:-y )?bun\b/;

/** Bun fetches a missing package by itself, unless it finds a node_modules folder. */
const isRunByBun = (skill: Skill, { language, file }: Script): boolean =>
  language === "javascript" && (BUN_SHEBANG.test(file.text) || RUNS_BUN.test(skill.main.text));

/** An API's client brings `requests` with it, and a statistics library brings `pandas`. */
function mayComeWithAnother(skill: Skill, script: Script, wanted: Package): boolean {
  if (script.language !== "python" || !isCommonDependency(wanted)) return false;
  return script.imports.some((imported) => {
    const other = packageOf(script, imported);
    return other !== undefined && !isWellKnown(other) && isDeclared(skill, other);
  });
}

const INLINE_LIST = /^# dependencies = \[[^]{0,2000}?\][ \t]*$/m;
const LISTED_NAME = /["']([A-Za-z][\w.-]{0,100})/g;

/** A listed package that no import accounts for may be the one, under another name than its module's. */
function mayBeListedInline(script: Script, wanted: Package): boolean {
  const list = INLINE_LIST.exec(script.file.text)?.[0];
  if (list === undefined || isWellKnown(wanted)) return false;
  const plain = (name: string): string => name.toLowerCase().replace(/[._]/g, "-");
  const imported = new Set(script.imports.flatMap((each) => packageOf(script, each)?.providers.map(plain) ?? []));
  return Array.from(list.matchAll(LISTED_NAME)).some(([, name = ""]) => !imported.has(plain(name)));
}

const readmeIn = perFolder((tree, folder) => textAt(tree, joinPath(folder, "README.md")));
const agentNotesIn = perFolder((tree, folder) =>
  ["AGENTS.md", "CLAUDE.md"].map((name) => textAt(tree, joinPath(folder, name))).join("\n"),
);

/** Whoever installs the skill reads a README above it, and an agent in the skill's project reads that project's notes. */
function isNamedAround(skill: Skill, { name }: Package): boolean {
  const { tree } = skill.source;
  const project = projectOf(skill);
  const texts = foldersAbove(skill).map((folder) => readmeIn(tree, folder));
  if (project !== undefined) texts.push(agentNotesIn(tree, project));
  // Case counts, since "OpenAI" is the company and "openai" the package.
  const word = new RegExp(String.raw`(?<![\w@./-])${escapeRegExp(name)}(?![\w/-]|\.\w)`);
  return texts.some((text) => word.test(text) && (!ORDINARY_WORD.test(name) || isNamedAsPackage(text, name)));
}

/** It is then the author's own code, which some other script puts on the search path. */
function isModuleOfSibling({ source: { tree, folder } }: Skill, script: Script, wanted: Package): boolean {
  if (script.language !== "python" || isWellKnown(wanted)) return false;
  const parent = parentOf(folder);
  return entriesOf(tree, parent).some(({ name }) =>
    [`${wanted.module}.py`, wanted.module].some((file) => existsFrom(tree, parent, `${name}/scripts/${file}`)),
  );
}

export const mayBePresent = (skill: Skill, script: Script, wanted: Package): boolean =>
  isInPersonalWorkspace(skill) ||
  isRunByBun(skill, script) ||
  isNamedAround(skill, wanted) ||
  mayComeWithAnother(skill, script, wanted) ||
  mayBeListedInline(script, wanted) ||
  isModuleOfSibling(skill, script, wanted);
