import { textOf } from "../../syntax/expressions.js";
import { dottedNameOf } from "../../syntax/names.js";
import type { CallExpression, Expression, SyntaxTree } from "../../syntax/tree.js";
import { leaveOpen, newInterface, NONE, type Count, type Flag, type ScriptInterface } from "../interface.js";
import { functionCalledBy, methodOf, receiverOf, unnamedOf, Values } from "../values.js";

const CHANGES_PARSING = /\bisDefault\b|passThroughOptions|["']command:\*["']|process\.argv(?!\)|\[1\])/;
const DECLARES = /^(?:option|requiredOption|addOption|command|argument|arguments)$/;
const VALUE = /<[^>]*>|\[[^\]]*\]/g;
const LONGEST_CHAIN = 250;

/** `<file>`, `[file]` and `<files...>`. */
const countOf = (value: string): Count => ({
  min: value.startsWith("<") ? 1 : 0,
  max: value.includes("...") ? Infinity : 1,
});

function flagOf(declared: string): Flag {
  const [value] = declared.match(VALUE) ?? [];
  return { names: declared.replace(VALUE, "").match(/-[\w-]+/g) ?? [], takes: value ? countOf(value) : NONE };
}

export function readCommander(tree: SyntaxTree, code: string): ScriptInterface | undefined {
  if (CHANGES_PARSING.test(code)) return undefined;
  const values = new Values(tree.calls);
  const commands = new Map<Expression | "program", ScriptInterface>();
  const parents = new Map<ScriptInterface, ScriptInterface>();
  const madeBy = (maker: Expression | "program"): ScriptInterface => {
    const command = commands.get(maker) ?? newInterface({ sharesFlags: true });
    commands.set(maker, command);
    return command;
  };
  /** Every method returns its command, but for `command(name)`, which returns the new one. */
  const commandOf = (expression: Expression | undefined): ScriptInterface | undefined => {
    let origin = values.onlyOriginOf(expression);
    for (let step = 0; origin && step < LONGEST_CHAIN; step++) {
      if (/^commander(?:\.program)?$/.test(dottedNameOf(origin))) return madeBy("program");
      if (origin.kind !== "call" || methodOf(origin) === "opts") return undefined;
      const isNew = methodOf(origin) === "command" && textOf(origin.args[1]?.value) === undefined;
      if (isNew || origin.name === "commander.Command") return madeBy(origin);
      origin = values.onlyOriginOf(receiverOf(origin));
    }
    return undefined;
  };

  const roots = new Set<ScriptInterface>();
  for (const call of tree.calls.toSorted((a, b) => a.at.end - b.at.end)) {
    const [method, command] = [methodOf(call), commandOf(receiverOf(call))];
    const [first, second] = unnamedOf(call);
    const text = textOf(first);
    if (!command) {
      if (DECLARES.test(method)) return undefined;
      const handed = functionCalledBy(call) ? [] : unnamedOf(call).flatMap((value) => commandOf(value) ?? []);
      handed.forEach(leaveOpen);
    } else if (/^parse(?:Async)?$/.test(method)) roots.add(command);
    else if (method === "version" || method === "helpOption") {
      const declared = method === "version" ? (textOf(second) ?? "-V, --version") : (text ?? "");
      command.flags.push({ ...flagOf(declared), mayExit: true });
    } else if (method === "addOption") addOption(first, command, values);
    else if (/^(?:allowUnknownOption|addArgument|addCommand)$/.test(method)) leaveOpen(command);
    else if (/^alias(?:es)?$/.test(method)) {
      const parent = parents.get(command);
      if (parent && text) parent.subcommands.set(text, command);
      else if (parent) parent.hasOtherSubcommands = true;
    } else if (method === "action") command.hasOtherSubcommands = true;
    else if (!DECLARES.test(method)) continue;
    else if (text === undefined || text === "*") leaveOpen(command);
    else if (method === "command") {
      const child = madeBy(call);
      if (second) leaveOpen(child);
      addPositionals(text, child);
      parents.set(child, command);
      command.subcommands.set(text.replace(/ .*/, ""), child);
      if (!command.subcommands.has("help")) command.subcommands.set("help", newInterface({ positionals: undefined }));
    } else if (method.startsWith("argument")) addPositionals(text, command);
    else command.flags.push({ ...flagOf(text), isRequired: method === "requiredOption" && call.args.length < 3 });
  }
  // Before version 13, commander lets further words pass.
  for (const { positionals, subcommands } of commands.values()) {
    if (subcommands.size === 0) positionals?.push({ name: "", takes: countOf("[...]") });
  }
  return roots.size === 1 ? [...roots][0] : undefined;
}

function addPositionals(declared: string, { positionals }: ScriptInterface): void {
  for (const value of declared.match(VALUE) ?? [])
    positionals?.push({ name: value.slice(1, -1), takes: countOf(value) });
}

/** `new Option("--unit <name>").choices([…])`. */
function addOption(given: Expression | undefined, command: ScriptInterface, values: Values): void {
  const chain: CallExpression[] = [];
  for (let link = values.onlyOriginOf(given); link?.kind === "call"; link = receiverOf(link)) {
    chain.push(link);
    const declared = link.name === "commander.Option" ? textOf(link.args[0]?.value) : undefined;
    if (declared === undefined) continue;
    const choices = values.listOf(chain.find((call) => methodOf(call) === "choices")?.args[0]?.value);
    return void command.flags.push({ ...flagOf(declared), choices });
  }
  leaveOpen(command);
}
