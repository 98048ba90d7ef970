import type { Passage } from "@skillcheck/core";
import { textOf } from "../../syntax/expressions.js";
import type { CallExpression, Expression, FunctionExpression, SyntaxTree, Variable } from "../../syntax/tree.js";
import { ANY, newInterface, NONE, ONE, OPTIONAL, type ScriptInterface } from "../interface.js";
import { methodOf, receiverOf, settingOf, unnamedOf, Values } from "../values.js";

const CHANGES_PARSING = /ignore_unknown_options|allow_extra_args|auto_envvar_prefix|\b(?:cls|chain) ?=|\bsys\.argv/;
const PLAIN_TYPE = /^(?:Optional\[)?(?:str|int|float|Path|bool)\b/;
const COMPLETION = { names: ["--install-completion", "--show-completion"], mayExit: true };

export function readTyper(tree: SyntaxTree, code: Passage): ScriptInterface | undefined {
  if (CHANGES_PARSING.test(code.text)) return undefined;
  const values = new Values(tree.calls);
  const read = (defined: FunctionExpression): ScriptInterface => commandOf(defined, tree, code);
  const run = values.onlyOriginOf(tree.calls.find(({ name }) => name === "typer.run")?.args[0]?.value);
  if (run?.kind === "function") return read(run);

  const apps = tree.calls.map(({ callee }) => values.onlyOriginOf(callee));
  const app = apps.find((origin) => origin?.kind === "call" && origin.name === "typer.Typer");
  if (!app || settingOf(app, "callback")) return undefined;
  const isOnApp = (call: Expression): call is CallExpression =>
    call.kind === "call" && values.onlyOriginOf(receiverOf(call)) === app;
  const decorated = tree.functions.flatMap((defined) =>
    defined.decorators.filter(isOnApp).map((decorator) => ({ defined, decorator })),
  );
  const callback = decorated.find(({ decorator }) => methodOf(decorator) === "callback");
  const commands = decorated.filter((each) => each !== callback);
  const hasOthers =
    tree.calls.filter(isOnApp).length > decorated.length ||
    tree.calls.some(({ args }) => args.some(({ value }) => values.onlyOriginOf(value) === app));
  // An app with one command has no subcommands.
  if (commands[0] && commands.length === 1 && !callback) return hasOthers ? undefined : read(commands[0].defined);

  const root = callback ? read(callback.defined) : newInterface();
  root.flags.push(COMPLETION);
  root.hasOtherSubcommands = hasOthers || commands.length === 0;
  for (const { defined, decorator } of commands) {
    const given = unnamedOf(decorator)[0] ?? settingOf(decorator, "name");
    const name = given ? textOf(given) : defined.name?.toLowerCase().replaceAll("_", "-");
    if (name === undefined) root.hasOtherSubcommands = true;
    else root.subcommands.set(name, read(defined));
  }
  return root;
}

const flagsDeclaredBy = (option: CallExpression): string[] =>
  unnamedOf(option).flatMap((value) => textOf(value)?.match(/(?<![\w-])--?\w[\w-]*/g) ?? []);

function flagsNamedAfter({ name }: Variable): string[] {
  const dashed = name.toLowerCase().replaceAll("_", "-");
  return [`--${dashed}`, `--no-${dashed}`];
}

function commandOf(defined: FunctionExpression, tree: SyntaxTree, code: Passage): ScriptInterface {
  const command = newInterface();
  command.flags.push(COMPLETION);
  const source = code.within(defined).text;
  for (const parameter of defined.parameters.flat()) {
    const type = new RegExp(`[(,]\\s*${parameter.name}\\s*:\\s*([^=,)]*)`).exec(source)?.[1] ?? "str";
    if (/\bContext\b/.test(type)) continue;
    // The first assignment is a default only if it stands in the signature.
    const hasDefault = new RegExp(`[(,]\\s*${parameter.name}\\s*(?::[^=,)]*)?=`).test(source);
    const value = hasDefault ? parameter.assignments[0]?.value : undefined;
    const info = value?.kind === "call" && value.name.startsWith("typer.") ? value : undefined;
    const isPlain = PLAIN_TYPE.test(type);
    if (!info && !isPlain) {
      // The type may be `Annotated[…]` or an alias of one, and so carry any of the file's options.
      const declared = tree.calls.filter(({ name }) => name === "typer.Option").flatMap(flagsDeclaredBy);
      command.flags.push(...[...flagsNamedAfter(parameter), ...declared].map((name) => ({ names: [name] })));
      command.positionals = undefined;
      continue;
    }
    const first = info && unnamedOf(info)[0];
    const isSupplied = ["envvar", "prompt"].some((key) => settingOf(info, key));
    const isRequired = !value || (!isSupplied && first !== undefined && code.within(first).text === "...");
    if (!value || info?.name === "typer.Argument") {
      command.positionals?.push({ name: parameter.name, takes: !isPlain ? ANY : isRequired ? ONE : OPTIONAL });
      continue;
    }
    const declared = info ? flagsDeclaredBy(info) : [];
    const isSwitch = type.includes("bool") || settingOf(info, "count") !== undefined;
    command.flags.push({
      names: declared.length > 0 ? declared : flagsNamedAfter(parameter).slice(0, isSwitch ? 2 : 1),
      takes: isSwitch ? NONE : isPlain ? ONE : undefined,
      isRequired,
      mayExit: settingOf(info, "callback") !== undefined,
    });
  }
  return command;
}
