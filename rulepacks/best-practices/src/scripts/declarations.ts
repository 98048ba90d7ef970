import {
  foldersAbove,
  isSkillFolder,
  perFolder,
  pluginFoldersOf,
  projectOf,
  scriptsOf,
  textAt,
  type Script,
} from "@skillcheck/analysis";
import { ancestorsOf, cachedView, entriesOf, escapeRegExp, isWithin, joinPath, parentOf } from "@skillcheck/core";
import type { FileTree, Skill } from "@skillcheck/core";
import type { Package } from "./packages.js";

const MANIFEST =
  /^(?:[\w.-]*requirements[\w.-]*\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|environment\.ya?ml|package\.json|deno\.jsonc?|[\w-]*manifest\.(?:ya?ml|json)|(?:skill|deps|dependencies)\.(?:ya?ml|json)|Dockerfile|.*\.psd1)(?:\.(?:template|tmpl|example))?$/i;
const MANIFEST_BYTES = 256 * 1024;
/** In a script: inline metadata, a "Requires:" note, a message that says what to install, or a call that does. */
const DECLARATION =
  /\/\/\/ script\b[^]{0,2000}?# \/\/\/|\b(?:requires?|requirements|d[eé]pend[aeê]nc\w{1,3}|prerequisites|requisitos|abhängigkeiten)\b ?(?::|-Modules?\b)(?:.{0,200}\n?){1,8}|\b(?:install(?:-Module)?|npm i|(?:uv|pnpm|yarn|bun) add|--with|requires)\b.{1,300}|pip_install\([^)]{1,1000}|(?:依赖|依賴|依存|의존성).{1,200}/gi;
/** Where a plugin or a project says what its user installs first. */
const SET_UP = /^(?:README\.md|INSTALL\.md|(?:install|setup|bootstrap)\.sh)$/i;
const SET_UP_STEP =
  /^#+ (?:requirements|dependencies|prerequisites)\b.*(?:\r?\n(?!#).*){1,20}|\b(?:pip3?|npm|brew|apt(?:-get)?)(?: -\S+)* install\b(?:.*\\\r?\n){0,20}.*/gim;
/** Packages whose name in a sentence is more likely a word or a file format. */
export const ORDINARY_WORD =
  /^(?:requests|rich|click|fire|schedule|markdown|marked|sharp|canvas|express|open|debug|glob|diff|yaml|toml|docx|pptx|xlsx|csv|git|github|magic|serial|jwt|dns|crypto|usb|bio)$/i;
const ABOUT_PACKAGES = String.raw`\b(?:install|npm i|import|packages?|librar(?:y|ies)|modules?|dependenc(?:y|ies)|requires|pip)\b`;

/** The folders above the skill that are there when it runs, up to its plugin's root or its project's. */
const foldersShippedWith = cachedView((skill: Skill): readonly string[] => {
  const root = skill.pluginFolder ?? projectOf(skill) ?? pluginFoldersOf(skill)[0];
  const above = ancestorsOf(skill.source.folder).slice(1);
  return root === undefined ? [] : above.filter((folder) => isWithin(root, folder));
});

const textsIn = (tree: FileTree, folder: string, names: RegExp): string[] =>
  entriesOf(tree, folder).flatMap(({ name, type }) =>
    type === "file" && names.test(name) ? textAt(tree, joinPath(folder, name), MANIFEST_BYTES) : [],
  );

const manifestsOf = cachedView((skill: Skill) =>
  [
    ...skill.supportingFiles.filter(({ name }) => MANIFEST.test(name)).map(({ text }) => text),
    ...foldersShippedWith(skill).flatMap((folder) => textsIn(skill.source.tree, folder, MANIFEST)),
  ].join("\n"),
);

const notesInScriptsOf = cachedView((skill: Skill) =>
  scriptsOf(skill)
    .flatMap(({ file }) => file.text.match(DECLARATION) ?? [])
    .join("\n"),
);

const setUpNotesIn = perFolder((tree, folder) =>
  textsIn(tree, folder, SET_UP)
    .flatMap((text) => text.match(SET_UP_STEP) ?? [])
    .join("\n"),
);

/** A skill within another is installed with it, so the outer SKILL.md speaks for both. */
const markdownOf = cachedView((skill: Skill) => {
  const { tree } = skill.source;
  const outer = foldersAbove(skill).filter((folder) => isSkillFolder(tree, folder));
  return [
    ...skill.files.flatMap((file) => (file.isMarkdown ? file.text : [])),
    ...outer.map((folder) => textAt(tree, joinPath(folder, "SKILL.md"))),
  ].join("\n");
});

/** Package indexes treat `-`, `_` and `.` in a name as the same character. */
function patternOf(name: string): string {
  return String.raw`(?<![a-z\d])${name.split(/[-_.]/).map(escapeRegExp).join("[-_. ]")}(?![a-z\d])`;
}

/** Whether the markup or the words around a name show that a package is meant. */
export function isNamedAsPackage(text: string, written: string): boolean {
  const name = escapeRegExp(written);
  const word = String.raw`(?<![\w./-])${name}(?![\w/-])`;
  const asPackage = [
    `\`${name}\``,
    `\\*\\*${name}\\*\\*`,
    `^[-*] ${word}`,
    `--with[ =]["']?${word}`,
    `\\b(?:import|from|require\\(?) ?["']?${word}`,
  ];
  const inContext = [
    `${ABOUT_PACKAGES}.{0,160}${word}`,
    `${word}(?: (?:package|library|module)\\b| ?(?:库|模块|ライブラリ))`,
  ];
  return new RegExp([...asPackage, ...inContext].join("|"), "m").test(text);
}

function isNamedInMarkdown(text: string, { module, providers }: Package): boolean {
  const isNamed = (name: string): boolean =>
    ORDINARY_WORD.test(name)
      ? name !== module && isNamedAsPackage(text, name)
      : new RegExp(patternOf(name), "i").test(text);
  return providers.some(isNamed) || isNamedAsPackage(text, module);
}

/** Whether a manifest, a script's own note, the skill's Markdown or the set-up of what is around it names the package. */
export function isDeclared(skill: Skill, wanted: Package): boolean {
  const anyName = new RegExp([wanted.module, ...wanted.providers].map(patternOf).join("|"), "i");
  return (
    anyName.test(manifestsOf(skill)) ||
    isNamedInMarkdown(markdownOf(skill), wanted) ||
    anyName.test(notesInScriptsOf(skill)) ||
    foldersShippedWith(skill).some((folder) => anyName.test(setUpNotesIn(skill.source.tree, folder)))
  );
}

/** The skills beside this one that a script names, if it adds to its search path. */
function borrowedFolders({ source: { tree, folder } }: Skill, { file: { text } }: Script): string[] {
  if (!text.includes("sys.path")) return [];
  const named = new Set(text.match(/(?<=["'/])[\w-]+(?=["'/])/g));
  const beside = entriesOf(tree, parentOf(folder)).filter(({ name }) => named.has(name));
  return beside.map(({ name }) => joinPath(parentOf(folder), name));
}

/** Whether a Python module is a folder of the skill, or lies near it, where a script can add it to its search path. */
export function isNearby(skill: Skill, script: Script, module: string): boolean {
  if (skill.files.some(({ path }) => path.endsWith(".py") && `/${path}`.includes(`/${module}/`))) return true;
  const { tree, folder } = skill.source;
  // As in `from skills.tides import ports`.
  if (foldersShippedWith(skill).some((above) => isWithin(joinPath(above, module), folder))) return true;
  return [folder, ...foldersShippedWith(skill), ...borrowedFolders(skill, script)]
    .flatMap((above) => ["", "scripts", "lib", "src", "shared"].map((name) => joinPath(above, name)))
    .some((near) =>
      entriesOf(tree, near).some(
        ({ name }) =>
          name === `${module}.py` ||
          (name === module && entriesOf(tree, joinPath(near, name)).some((entry) => entry.name.endsWith(".py"))),
      ),
    );
}
