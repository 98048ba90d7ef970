// Whether a skill is only the source from which its repository builds the one that is installed.
import { foldersAbove, perFolder, textAt } from "@skillcheck/analysis";
import { entriesOf, joinPath, type Skill } from "@skillcheck/core";

const PROGRAM = /\.(?:py|[cm]?[jt]s)$/;
const MOST_PROGRAMS = 40;
/** A variable as a whole string, which is a key of a table or what `replace` looks for. */
const REPLACED = /["'](\$\{?[A-Z][A-Z\d_]{0,60}\}?)["']:|\breplace(?:All)?\(["'](\$\{?[A-Z][A-Z\d_]{0,60}\}?)["']/g;

const variablesReplacedIn = perFolder((tree, folder) =>
  [folder, joinPath(folder, "scripts")]
    .flatMap((each) => entriesOf(tree, each).flatMap(({ name }) => (PROGRAM.test(name) ? joinPath(each, name) : [])))
    .slice(0, MOST_PROGRAMS)
    .map((program) => textAt(tree, program))
    .filter((code) => code.includes("SKILL.md"))
    .flatMap((code) => Array.from(code.matchAll(REPLACED), ([, key, sought]) => key ?? sought)),
);

/** `written` is the variable as the text has it, such as `${PLUGIN_ROOT}`. */
export const isFilledInByBuild = (skill: Skill, written: string): boolean =>
  foldersAbove(skill).some((folder) => variablesReplacedIn(skill.source.tree, folder).includes(written));
