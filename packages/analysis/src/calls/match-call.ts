import { nearMiss, type Passage } from "@skillcheck/core";
import type { Word } from "../commands/command.js";
import type { DocumentedCall } from "./documented-calls.js";
import type { Flag, ScriptInterface } from "./interface.js";

/** Why a script refuses a call. `marked` is the word at fault, or the command where something is left out. */
export type Misfit = { readonly marked: Passage; readonly subcommand: string } & (
  | { readonly kind: "flag"; readonly meant: string | undefined; readonly belongsTo: string | undefined }
  | { readonly kind: "subcommand"; readonly known: readonly string[] }
  | { readonly kind: "choice"; readonly of: string; readonly known: readonly string[] }
  | { readonly kind: "missing"; readonly names: readonly string[]; readonly takenBy: string | undefined }
  | { readonly kind: "value" | "surplus" }
);

const FLAG = /^--?[a-z][\w-]*(?==|$)/i;
/** A word that is meant as it stands, unlike `FORMAT`, `<format>`, `{format}` or `$format`. */
const LITERAL = /^[a-z\d][a-z\d_.-]*$/;
const STAND_IN = /^(?:sub-?)?(?:command|cmd|action)$|^(?:value|name|type|format|mode|x+)$|^(?:your|my)[-_]|.-or-./;
const STAND_IN_FLAG = /^--(?:flag|option\d|arg\d|param\d|(?:arg|flag|option|param)[-_](?:key|name))$/;
/** One word that may stand for several, or for none. */
const ANY_WORDS =
  /^\$(?!\()[^/.]*$|^\$\(.*\becho ["']?-|^"\$(?:@|\{\w+\[@|ARGUMENTS)|^[<{](?=[^/]*(?:arg|opt|flag|param|\s))[^/]*[>}]$|^(?:args|options|flags)$/i;

export const isFlag = ({ text }: Word): boolean => FLAG.test(text) || /^--?[<{$]/.test(text);
const isLiteral = (text: string): boolean => LITERAL.test(text) && !STAND_IN.test(text);

export function misfitsOf(call: DocumentedCall, root: ScriptInterface): Misfit[] {
  return new CallMatcher(call, root).match();
}

/** Reads a call's words from left to right, as the script would. */
class CallMatcher {
  readonly #call: DocumentedCall;
  readonly #rest: Word[];
  readonly #misfits: Misfit[] = [];
  readonly #outer: ScriptInterface[] = [];
  readonly #path: string[] = [];
  readonly #given = new Set<string>();
  readonly #positionals: Word[] = [];
  #command: ScriptInterface;
  /** False once it is unclear which word is whose, or what else the call may hold. */
  #isSure: boolean;
  /** A flag that took several words, the last of which may have been meant as an argument. */
  #greedyFlag: string | undefined;

  constructor(call: DocumentedCall, root: ScriptInterface) {
    this.#call = call;
    this.#rest = [...call.args];
    this.#command = root;
    this.#isSure = !call.command.wrappers.some(({ text }) => text === "xargs");
    this.#isSure &&= !call.args.some(({ written }) => ANY_WORDS.test(written.text));
    // As in `tides.py list / show`, which names several calls.
    this.#isSure &&= !call.args.slice(1, -1).some(({ written }) => written.text === "/");
  }

  match(): Misfit[] {
    for (let word = this.#rest.shift(); word; word = this.#rest.shift()) {
      const { subcommands, hasOtherSubcommands, positionals } = this.#command;
      if (word.text === "--") return this.#misfits;
      if (isFlag(word)) {
        if (!this.#readFlag(word)) return this.#misfits;
      } else if (subcommands.size === 0 && !hasOtherSubcommands) this.#positionals.push(word);
      else if (subcommands.size === 0 && (positionals?.length ?? 0) > 0) this.#positionals.push(word);
      else if (!this.#readSubcommand(word)) return this.#misfits;
    }
    if (this.#isSure) this.#checkPositionals();
    if (this.#isSure && !this.#call.mayBePartial && this.#misfits.length === 0) this.#checkRequired();
    return this.#misfits;
  }

  get #subcommand(): string {
    return this.#path.join(" ");
  }

  /** Returns whether the words after it can be judged. */
  #readSubcommand(word: Word): boolean {
    const { subcommands, hasOtherSubcommands, positionals } = this.#command;
    if (!positionals || positionals.some(({ takes }) => takes.min !== 1 || takes.max !== 1)) {
      this.#isSure = false;
      return subcommands.size === 0 && !this.#command.hasOtherFlags && positionals === undefined;
    }
    if (this.#positionals.length < positionals.length) return this.#positionals.push(word) > 0;
    const child = subcommands.get(word.text);
    if (!child) {
      if (hasOtherSubcommands || !isLiteral(word.text) || this.#misfits.length > 0) return false;
      const known = [...subcommands.keys()];
      this.#misfits.push({ kind: "subcommand", marked: word.written, subcommand: this.#subcommand, known });
      return false;
    }
    this.#outer.push(this.#command);
    this.#path.push(word.text);
    this.#command = child;
    this.#positionals.length = 0;
    return true;
  }

  /** Returns whether the words after it can be judged. */
  #readFlag(word: Word): boolean {
    const name = FLAG.exec(word.text)?.[0];
    if (name === undefined) return false;
    const commands = [this.#command, ...this.#outer.filter(({ sharesFlags }) => sharesFlags)];
    const flags = commands.flatMap((command) => command.flags);
    const [flag, another] = flagsFor(name, flags, this.#command.abbreviates);
    if (flag?.mayExit && flag.names.includes("--help")) return false;
    // What looks like an abbreviation may be the whole name of a flag that could not be read.
    if (flag && !flag.names.includes(name) && commands.some(({ hasOtherFlags }) => hasOtherFlags)) return false;
    // Short flags may be run together, or have their value attached.
    const isCluster = !flag && !name.startsWith("--") && flagsFor(name.slice(0, 2), flags, false).length > 0;
    if (!flag && !isCluster) {
      if (STAND_IN_FLAG.test(name) || commands.some(({ hasOtherFlags }) => hasOtherFlags)) return false;
      this.#reportFlag(word, name, flags);
    }
    if (!flag || another || flag.mayExit || (!flag.takes && this.#command.positionals)) this.#isSure = false;
    for (const each of flag?.names ?? []) this.#given.add(each);

    if (flag?.takesAnyWord && word.text === name) return this.#rest.shift() !== undefined;
    const takes = another ? undefined : flag?.takes;
    const values = word.text === name ? this.#takeValues(takes?.max) : [word.passage.slice(name.length + 1)];
    if (takes?.max === Infinity && values.length > 1) this.#greedyFlag = name;
    const subcommand = this.#subcommand;
    if (takes && takes.min > 0 && values.length === 0 && this.#isSure && !this.#call.mayBePartial) {
      this.#misfits.push({ kind: "value", marked: word.written, subcommand });
    }
    if (!another) for (const value of values) this.#checkChoice(value, name, flag?.choices);
    return true;
  }

  /** Without a known count, takes one word, unless that is a subcommand. */
  #takeValues(most: number | undefined): Passage[] {
    const values: Passage[] = [];
    for (let next = this.#rest[0]; next && values.length < (most ?? 1); next = this.#rest[0]) {
      const isQuoted = /^["']/.test(next.written.text);
      if ((isFlag(next) && !isQuoted) || (most !== 1 && this.#command.subcommands.has(next.text))) break;
      values.push(next.passage);
      this.#rest.shift();
    }
    return values;
  }

  #reportFlag(word: Word, name: string, flags: readonly Flag[]): void {
    const has = (command: ScriptInterface): boolean => command.flags.some(({ names }) => names.includes(name));
    const level = this.#outer.findIndex(has);
    const child = [...this.#command.subcommands].find(([, command]) => has(command))?.[0];
    // In a sentence, the subcommand may go without saying.
    if (child !== undefined && this.#call.mayBePartial) return;
    const belongsTo = level === -1 ? child && `after ${child}` : `before ${this.#path[level]}`;
    const candidates = flags.flatMap(({ names }) => names).filter((each) => each.startsWith("--"));
    const meant = belongsTo || name.length < 3 ? undefined : nearMiss(name, candidates);
    const marked = word.passage.slice(0, name.length);
    this.#misfits.push({ kind: "flag", marked, subcommand: this.#subcommand, meant, belongsTo });
  }

  #checkChoice(marked: Passage, of: string, known: readonly string[] | undefined): void {
    if (!known || known.includes(marked.text) || !isLiteral(marked.text) || of.endsWith(marked.text)) return;
    this.#misfits.push({ kind: "choice", marked, subcommand: this.#subcommand, of, known });
  }

  #checkPositionals(): void {
    const { positionals } = this.#command;
    if (!positionals) return;
    const words = this.#positionals;
    for (const [index, { name, takes, choices }] of positionals.entries()) {
      const word = words[index];
      if (!word || (takes.min !== takes.max && positionals.length > 1) || takes.min > 1) break;
      this.#checkChoice(word.passage, name, choices);
    }
    const surplus = words[positionals.reduce((sum, { takes }) => sum + takes.max, 0)];
    // Outside a shell block, a remark may follow the command on its line.
    if (surplus && /^["'<$\w./~]/.test(surplus.written.text) && this.#misfits.length === 0) {
      this.#misfits.push({ kind: "surplus", marked: surplus.written, subcommand: this.#subcommand });
    }
  }

  #checkRequired(): void {
    const { positionals = [], needsSubcommand, subcommands } = this.#command;
    const flags = [...this.#outer, this.#command]
      .flatMap((command) => command.flags)
      .filter(({ isRequired, names }) => isRequired && !names.some((name) => this.#given.has(name)))
      .map(({ names }) => names.find((name) => name.startsWith("--")) ?? names[0] ?? "");
    let left = this.#positionals.length;
    const unfilled = positionals.filter(({ takes }) => takes.min > 0 && (left -= takes.min) < 0);
    const names = [...new Set(flags), ...unfilled.map(({ name }) => `<${name}>`)];
    if (needsSubcommand && subcommands.size > 0) names.push("a subcommand");
    if (names.length === 0) return;
    this.#misfits.push({
      kind: "missing",
      marked: this.#call.command.written,
      subcommand: this.#subcommand,
      names,
      takenBy: unfilled.length > 0 ? this.#greedyFlag : undefined,
    });
  }
}

function flagsFor(name: string, flags: readonly Flag[], abbreviates: boolean): Flag[] {
  const exact = flags.filter(({ names }) => names.includes(name));
  if (exact.length > 0 || !abbreviates) return exact;
  return flags.filter(({ names }) => names.some((each) => each.startsWith(name)));
}
