import { contains } from "@skillcheck/core";
import { dottedNameOf } from "../../syntax/names.js";
import { textOf } from "../../syntax/expressions.js";
import type { CallExpression, Expression, SyntaxTree } from "../../syntax/tree.js";
import { ANY, leaveOpen, newInterface, NONE, ONE, OPTIONAL, type Count, type ScriptInterface } from "../interface.js";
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

/** Methods whose result adds to the parser that they are called on. */
const PART_OF_PARSER = /^add_(?:argument_group|mutually_exclusive_group|subparsers)$/;
const SWITCH = /^(?:store_(?:true|false|const)|append_const|count|help|version|argparse\.BooleanOptionalAction)$/;
const TAKES_VALUES = /^(?:store|append|extend)$/;
const COUNTS: Readonly<Record<string, Count>> = { "?": OPTIONAL, "*": ANY, "+": { min: 1, max: Infinity } };
/** Any use of `argv` but handing all of it to the parser, or reading the script's name. */
const READS_ARGV =
  /\bargv\b(?!\[0\]|\[1:\]| ?[:=),]| is\b| or\b| else\b| if\b)|\bsys\.argv(?:\[1:\])? ?[:=)](?<!\[1:\]\))/;
/** The script searches or cuts the arguments, or a copy of them, before the parser gets them. */
const SIFTS_ARGV =
  /\bin sys\.argv\b|= (?:list\()?sys\.argv\[1:\](?<=\b(\w+) = (?:list\()?sys\.argv\[1:\])[^]{0,5000}(?:\bin \1\b|\b\1(?:\[|\.(?:remove|pop|index)\())/;
/** The script looks at its first argument itself, or at that of a copy, and so may send some calls past the parser. */
const ROUTES_BY_HAND = /\bsys\.argv\[1\]|\bsys\.argv\[1:\](?<=\b(\w+) = [^\n=]{0,60}sys\.argv\[1:\])[^]*\b\1\[0\]/;

export function readArgparse(tree: SyntaxTree, code: string): ScriptInterface | undefined {
  if (/parse_known|fromfile_prefix_chars|prefix_chars|REMAINDER|\._\w*action/.test(code)) return undefined;
  if (ROUTES_BY_HAND.test(code)) return undefined;
  const root = new ArgparseReader(tree).read();
  return root && (READS_ARGV.test(code) || SIFTS_ARGV.test(code)) ? flagsSpeltIn(tree, root) : root;
}

/** A script that also looks at its arguments by hand may take any flag that it spells, and in any place. */
function flagsSpeltIn({ strings }: SyntaxTree, root: ScriptInterface): ScriptInterface {
  const parsers = new Set([root]);
  for (const parser of parsers) for (const child of parser.subcommands.values()) parsers.add(child);
  const declared = [...parsers].flatMap(({ flags }) => flags.flatMap(({ names }) => names));
  const spelt = strings.flatMap((string) => /^--?\w[\w-]*/.exec(textOf(string) ?? "") ?? []);
  return newInterface({
    flags: [...new Set([...declared, ...spelt])].map((name) => ({ names: [name] })),
    positionals: undefined,
    abbreviates: true,
    hasOtherFlags: [...parsers].some(({ hasOtherFlags }) => hasOtherFlags),
  });
}

class ArgparseReader {
  readonly #tree: SyntaxTree;
  readonly #values: Values;
  /** By the call that makes each. */
  readonly #parsers = new Map<Expression, ScriptInterface>();
  /** Those that one call makes under several names, in a loop or a helper. Each may get other arguments. */
  readonly #merged = new Set<ScriptInterface>();

  constructor(tree: SyntaxTree) {
    this.#tree = tree;
    this.#values = new Values(tree.calls);
  }

  read(): ScriptInterface | undefined {
    const { calls } = this.#tree;
    for (const call of calls) {
      if (call.name !== "argparse.ArgumentParser" && methodOf(call) !== "add_parser") continue;
      this.#parsers.set(call, newInterface({ abbreviates: !isConstant(settingOf(call, "allow_abbrev"), false) }));
    }
    for (const call of calls.filter((each) => methodOf(each) === "add_parser")) {
      if (!this.#addSubcommand(call)) return undefined;
    }
    const roots = new Set<ScriptInterface>();
    for (const call of calls) {
      const method = methodOf(call);
      if (!/^(?:add_argument|add_subparsers|parse_(?:intermixed_)?args)$/.test(method)) {
        this.#openWhatIsHandedOver(call);
        continue;
      }
      const parsers = this.#parsersOf(receiverOf(call));
      if (!parsers) return undefined;
      for (const parser of parsers) {
        if (method === "add_argument") this.#addArgument(call, parser);
        else if (method === "add_subparsers") parser.needsSubcommand = isConstant(settingOf(call, "required"), true);
        else roots.add(parser);
      }
    }
    for (const [call, parser] of this.#parsers) this.#inherit(call, parser);
    return roots.size === 1 ? [...roots][0] : undefined;
  }

  /** Nothing if the expression may be anything but a parser of this file. */
  #parsersOf(expression: Expression | undefined, depth = 0): ScriptInterface[] | undefined {
    const found = this.#values.originsOf(expression).flatMap((origin) => {
      const isPart = origin.kind === "call" && PART_OF_PARSER.test(methodOf(origin)) && depth < 4;
      return isPart ? this.#parsersOf(receiverOf(origin), depth + 1) : this.#parsers.get(origin);
    });
    return found.length > 0 && found.every((parser) => parser !== undefined) ? [...new Set(found)] : undefined;
  }

  #addSubcommand(call: CallExpression): boolean {
    const [child, parents] = [this.#parsers.get(call), this.#parsersOf(receiverOf(call))];
    if (!child || !parents) return false;
    const name = unnamedOf(call)[0] ?? settingOf(call, "name");
    const names = this.#values.textsOf(name && [name]);
    const aliases = settingOf(call, "aliases") ? this.#values.listOf(settingOf(call, "aliases")) : [];
    if (names?.length !== 1) this.#merged.add(child);
    for (const parent of parents) {
      parent.hasOtherSubcommands ||= !names || !aliases || hasSpread(call);
      for (const each of [...(names ?? []), ...(aliases ?? [])]) parent.subcommands.set(each, child);
    }
    return true;
  }

  #openWhatIsHandedOver(call: CallExpression): void {
    if (functionCalledBy(call) || methodOf(call) === "set_defaults") return;
    for (const { value } of call.args) for (const parser of this.#parsersOf(value) ?? []) leaveOpen(parser);
  }

  #addArgument(call: CallExpression, parser: ScriptInterface): void {
    const names = hasSpread(call) ? undefined : this.#values.textsOf(unnamedOf(call));
    const [name] = names ?? [];
    if (!names || name === undefined) return leaveOpen(parser);
    const isSure = !this.#merged.has(parser) && !this.#isConditional(call) && unnamedOf(call).every(textOf);
    const given = settingOf(call, "action");
    const action = given ? (textOf(given) ?? dottedNameOf(given)) : "store";
    const takes = SWITCH.test(action) ? NONE : TAKES_VALUES.test(action) ? countOf(call) : undefined;
    // A `type` converts the word before it is compared.
    const type = settingOf(call, "type");
    const isCompared = isSure && (!type || dottedNameOf(type) === "str");
    const choices = isCompared ? this.#values.listOf(settingOf(call, "choices")) : undefined;
    if (!name.startsWith("-")) {
      if (isSure && takes) parser.positionals?.push({ name, takes, choices });
      else parser.positionals = undefined;
      return;
    }
    const negations = action.endsWith("BooleanOptionalAction") ? names.map((each) => each.replace("--", "--no-")) : [];
    parser.flags.push({
      names: [...names, ...negations],
      takes: this.#merged.has(parser) ? undefined : takes,
      choices,
      isRequired: isSure && isConstant(settingOf(call, "required"), true),
      mayExit: !takes || action === "help" || action === "version",
    });
  }

  #isConditional(call: CallExpression): boolean {
    const makers = [...this.#parsers.keys()];
    return this.#tree.blocks.some(
      (block) => block.kind !== "loop" && contains(block, call) && !makers.some((maker) => contains(block, maker)),
    );
  }

  #inherit(call: Expression, parser: ScriptInterface): void {
    const given = settingOf(call, "parents");
    if (!given) return;
    const list = this.#values.onlyOriginOf(given);
    const parents = list?.kind === "list" ? list.items.flatMap((item) => this.#parsersOf(item)) : [undefined];
    for (const parent of parents.reverse()) {
      if (!parent || parent.hasOtherFlags || parent.subcommands.size > 0) return leaveOpen(parser);
      parser.flags = [...new Set([...parser.flags, ...parent.flags])];
      parser.positionals = parent.positionals && parser.positionals && [...parent.positionals, ...parser.positionals];
    }
  }
}

function countOf(call: CallExpression): Count | undefined {
  const nargs = settingOf(call, "nargs");
  if (!nargs) return ONE;
  if (nargs.kind === "constant" && typeof nargs.value === "number") return { min: nargs.value, max: nargs.value };
  return COUNTS[textOf(nargs) ?? ""];
}
