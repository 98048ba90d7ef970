import { textOf } from "../../syntax/expressions.js";
import type { Expression, SyntaxTree } from "../../syntax/tree.js";
import { newInterface, type Flag, type ScriptInterface } from "../interface.js";
import { isConstant, methodOf, receiverOf, settingOf, unnamedOf, Values } from "../values.js";

/** The methods whose effect on the flags is known. Any other may declare or supply one. */
const UNDERSTOOD =
  /^(?:options?|command|demandCommand|strict(?:Options)?|usage|example|epilog(?:ue)?|scriptName|wrap|help|version|alias|positional|parse(?:Sync|Async)?|check|fail)$/;

/** The flags of all commands are read as one set. Without `strict()`, yargs takes any flag. */
export function readYargs({ calls }: SyntaxTree): ScriptInterface | undefined {
  const values = new Values(calls);
  const startsAtYargs = (expression: Expression | undefined): boolean => {
    if (expression?.kind !== "call") return false;
    const { name, callee } = expression;
    const isLoaded = callee.kind === "call" && textOf(callee.args[0]?.value)?.startsWith("yargs");
    return /^yargs(?:\/yargs)?(?:\.\w+)?$/.test(name) || isLoaded || startsAtYargs(receiverOf(expression));
  };
  const chain = calls.filter((call) => methodOf(call) !== "" && startsAtYargs(call));
  const methods = chain.map(methodOf);
  if (chain.length === 0 || !methods.every((method) => UNDERSTOOD.test(method))) return undefined;

  const commands = chain.filter((call) => methodOf(call) === "command");
  const root = newInterface({
    positionals: undefined,
    hasOtherFlags: !methods.some((each) => each.startsWith("strict")),
  });
  root.flags.push({ names: ["--version"], mayExit: true });
  const add = (name: string | undefined, settings?: Expression): void => {
    const alias = settingOf(settings, "alias");
    const aliases = alias ? (values.listOf(alias) ?? values.textsOf([alias])) : [];
    if (name === undefined || !aliases) root.hasOtherFlags = true;
    else root.flags.push(flagOf([name, ...aliases], commands.length === 0 ? settings : undefined, values));
  };
  const addAll = (options: Expression | undefined): void => {
    if (options?.kind !== "mapping") return add(undefined);
    for (const { key, value } of options.entries) add(key, values.onlyOriginOf(value));
  };
  for (const call of calls) {
    const [first, second, third] = unnamedOf(call).map((value) => values.onlyOriginOf(value));
    const method = methodOf(call);
    if (/^(?:options?|positional)$/.test(method)) {
      if (second) add(textOf(first), second);
      else addAll(first);
    } else if (method === "alias") {
      // The alias could satisfy a required flag, so nothing stays required.
      root.flags = root.flags.map((flag) => ({ ...flag, isRequired: false }));
      for (const name of [first, second]) add(textOf(name));
    } else if (commands.includes(call)) {
      for (const name of textOf(first)?.match(/(?<=[<[|])[\w-]+/g) ?? []) add(name);
      if (textOf(first) === undefined || (third && third.kind !== "function")) addAll(third);
    }
  }
  return root;
}

function flagOf(names: readonly string[], settings: Expression | undefined, values: Values): Flag {
  const spellings = names.flatMap((name) => [
    name,
    name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase()),
    name.replace(/(?<=.)[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
  ]);
  const isDemanded = ["demandOption", "required"].some((key) => isConstant(settingOf(settings, key), true));
  return {
    names: [...new Set(spellings)].flatMap((name) => [name.length === 1 ? `-${name}` : `--${name}`, `--no-${name}`]),
    choices: values.listOf(settingOf(settings, "choices")),
    isRequired: isDemanded && !settingOf(settings, "default"),
  };
}
