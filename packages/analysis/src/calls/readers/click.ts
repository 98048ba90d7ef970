import { textOf } from "../../syntax/expressions.js";
import { dottedNameOf } from "../../syntax/names.js";
import type { CallExpression, Expression, FunctionExpression, SyntaxTree } from "../../syntax/tree.js";
import { ANY, leaveOpen, newInterface, NONE, ONE, OPTIONAL, type ScriptInterface } from "../interface.js";
import {
  functionCalledBy,
  hasSpread,
  isConstant,
  methodOf,
  receiverOf,
  settingOf,
  unnamedOf,
  Values,
} from "../values.js";

const CHANGES_PARSING = /ignore_unknown_options|allow_extra_args|token_normalize_func|\bcls ?=|\bchain ?=|\bsys\.argv/;
const ADDS_NOTHING = /^(?:pass_context|pass_obj|help_option)$/;

const clickNameOf = (decorator: Expression): string =>
  /^(?:rich_)?click\.(\w+)$/.exec(decorator.kind === "call" ? decorator.name : dottedNameOf(decorator))?.[1] ?? "";

export function readClick(tree: SyntaxTree, code: string): ScriptInterface | undefined {
  if (CHANGES_PARSING.test(code)) return undefined;
  const values = new Values(tree.calls);
  const commands = new Map<Expression | undefined, ScriptInterface>();
  for (const defined of tree.functions) {
    const maker = defined.decorators.find(makesCommand);
    if (!maker) continue;
    const command = newInterface();
    commands.set(defined, command);
    for (const decorator of defined.decorators) {
      if (decorator !== maker) addDecorator(decorator, command, values, !code.includes("auto_envvar_prefix"));
    }
    if (maker.kind !== "call" || clickNameOf(maker)) continue;
    const group = commands.get(values.onlyOriginOf(receiverOf(maker)));
    if (group) addSubcommand(group, command, defined, unnamedOf(maker)[0] ?? settingOf(maker, "name"));
  }
  for (const call of tree.calls) {
    const handed = call.args.map(({ value }) => commands.get(values.onlyOriginOf(value)));
    const group = methodOf(call) === "add_command" && commands.get(values.onlyOriginOf(receiverOf(call)));
    if (group) group.hasOtherSubcommands = true;
    else for (const command of handed) if (command && methodOf(call) !== "invoke") leaveOpen(command);
  }
  const started = new Set(tree.calls.flatMap((call) => commands.get(functionCalledBy(call)) ?? []));
  return started.size === 1 ? [...started][0] : undefined;
}

function makesCommand(decorator: Expression): boolean {
  return /^(?:command|group)$/.test(clickNameOf(decorator) || (decorator.kind === "call" ? methodOf(decorator) : ""));
}

function addSubcommand(
  group: ScriptInterface,
  command: ScriptInterface,
  { name = "" }: FunctionExpression,
  given: Expression | undefined,
): void {
  const dashed = name.toLowerCase().replaceAll("_", "-");
  // Since click 8.2, these endings are dropped from a function's name.
  for (const each of given ? [textOf(given)] : [dashed, dashed.replace(/-(?:command|cmd|group|grp)$/, "")]) {
    if (each === undefined) group.hasOtherSubcommands = true;
    else group.subcommands.set(each, command);
  }
}

function addDecorator(decorator: Expression, command: ScriptInterface, values: Values, mayRequire: boolean): void {
  const kind = clickNameOf(decorator);
  if (ADDS_NOTHING.test(kind)) return;
  if (decorator.kind !== "call" || hasSpread(decorator)) return leaveOpen(command);
  if (kind === "version_option") {
    const names = (values.textsOf(unnamedOf(decorator).slice(1)) ?? []).concat("--version");
    return void command.flags.push({ names, takes: NONE, mayExit: true });
  }
  const declared = values.textsOf(unnamedOf(decorator));
  if (!declared || (kind !== "option" && kind !== "argument")) return leaveOpen(command);
  const has = (...keys: string[]): boolean => keys.some((key) => settingOf(decorator, key));
  const choices = choicesOf(decorator, values);
  const isSupplied = !mayRequire || has("default", "envvar", "prompt");
  if (kind === "argument") {
    const takes = has("nargs") ? ANY : isSupplied || has("required") ? OPTIONAL : ONE;
    return void command.positionals?.push({ name: declared[0] ?? "", takes, choices });
  }
  const isSwitch = has("is_flag", "count", "flag_value") || declared.some((name) => name.includes("/"));
  command.flags.push({
    names: declared.flatMap((name) => name.match(/-[\w-]+/g) ?? []),
    takes:
      has("nargs", "flag_value") || settingOf(decorator, "type")?.kind === "list" ? undefined : isSwitch ? NONE : ONE,
    choices,
    isRequired: !isSupplied && isConstant(settingOf(decorator, "required"), true),
    mayExit: has("is_eager"),
  });
}

function choicesOf(decorator: CallExpression, values: Values): string[] | undefined {
  const type = values.onlyOriginOf(settingOf(decorator, "type"));
  const isExact = type?.kind === "call" && clickNameOf(type) === "Choice" && type.args.length === 1;
  return isExact ? values.listOf(type.args[0]?.value) : undefined;
}
