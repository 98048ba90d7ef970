import { cachedView, type Skill } from "@skillcheck/core";
import { shellOf } from "../commands/shell.js";
import { snippetsIn } from "../commands/snippets.js";
import type { Script } from "../scripts/scripts.js";
import { syntaxOf } from "../syntax/parse.js";
import type { ScriptInterface } from "./interface.js";
import { argumentCodeOf } from "./outline.js";
import { readArgparse } from "./readers/argparse.js";
import { readClick } from "./readers/click.js";
import { readCommander } from "./readers/commander.js";
import { readParseArgs } from "./readers/parse-args.js";
import { readShell } from "./readers/shell.js";
import { readTyper } from "./readers/typer.js";
import { readYargs } from "./readers/yargs.js";

const LIBRARY = /^(?:argparse|(?:rich_)?click|typer|commander|yargs)\b/;

/** What a script accepts. Nothing where its source does not tell. Only a script that uses a known library is parsed. */
export const interfaceOf: (script: Script, skill: Skill) => ScriptInterface | undefined = cachedView(
  (script: Script, skill: Skill) => {
    const { file, language } = script;
    if (language === "shell") {
      const [snippet] = /\b(?:esac|getopts)\b/.test(file.text) ? snippetsIn(skill, file) : [];
      return snippet && readShell(shellOf(snippet), script.scan.withoutComments.text);
    }
    if (!/argparse|click|typer|commander|yargs|parseArgs/.test(file.text)) return undefined;
    const { code, withoutComments } = script.scan;
    const libraries = new Set(script.imports.flatMap(({ module }) => LIBRARY.exec(module) ?? []));
    if (script.imports.some(({ module }) => /^(?:node:)?util$/.test(module)) && code.text.includes("parseArgs")) {
      libraries.add("parseArgs");
    }
    if (libraries.has("typer")) libraries.delete("click");
    if (libraries.size !== 1) return undefined;
    const tree = libraries.has("argparse") ? syntaxOf(argumentCodeOf(script.scan), language) : script.syntax;
    if (!tree) return undefined;
    if (libraries.has("argparse")) return readArgparse(tree, code.text);
    if (libraries.has("commander")) return readCommander(tree, withoutComments.text);
    if (libraries.has("yargs")) return readYargs(tree);
    if (libraries.has("parseArgs")) return readParseArgs(tree, code.text);
    if (!libraries.has("typer")) return readClick(tree, code.text);
    const borrowsOptions = script.imports.some((imported) => imported.file?.text.includes("typer.Option"));
    return borrowsOptions ? undefined : readTyper(tree, code);
  },
);
