import { cachedView, Passage } from "@skillcheck/core";
import type { ScannedFile } from "../scan/scan.js";
import type { Cues } from "./cues.js";
import { allIn, firstIn } from "./search.js";
import { isInComment, isScript } from "./site.js";
import { statementsOf, statementsWith, stretchesOf } from "./statements.js";

/** A value's way from where it is got to where it does harm. */
export interface Flow {
  /** Words of which every source holds one. */
  readonly cues: Cues;
  readonly source: RegExp;
  /** Parts of a statement through which the value does not pass. They are blanked before anything is looked for. */
  readonly inert?: RegExp;
  /** After a name, what takes out a harmless part of its value. */
  readonly narrows?: RegExp;
  /** Each match is a stretch of a statement in which the value does harm. */
  readonly sink: RegExp;
}

export interface Arrival {
  readonly source: Passage;
  readonly sink: Passage;
}

/** In a document, code blocks this far apart are separate examples. */
const DOCUMENT_REACH = 1200;
const MOST_ARRIVALS = 50;

const ASSIGNS =
  /(?:^|[;{&] ?)\s?(?:(?:export|local|readonly|const|let|var|my|set|final|string|byte\[\]) )?(?:self\.|this\.)?\$?(?<name>[a-z_]\w{0,60})(?<part>\[[^\]]{0,60}\]|\.\w{1,40})?(?:, ?\w{1,20})?(?:: ?[\w[\], ]{1,30}?)? ?(?<adds>[+.])?:?=(?![=>])/gi;
const BINDS =
  /\bas (\w{1,60}) ?[:,]|\bfor(?:each)? ?\(?(?:const |let |var )?\$?(?:\w{1,30}, ?)?(\w{1,60}) (?:in|of)\b|\b(\w{1,60})\.(?:append|extend|push|update|add|write|set)\(|\bread (?:-r )?(\w{1,60})|(?:, |then\()\(?(?:err\w{0,2}, ?)?(\w{1,30})\)? ?=>/g;
const WRITES =
  /(?:(?<![=<2-])>>?| -[a-zA-Z]{0,5}[oO] | --output[ =]| -OutFile | -DestinationPath |\btee (?:-a )?|\btar -?[a-z]{0,4}c[a-z]{0,4} |\bzip (?:-\w{1,4} )?|\b(?:cp|mv) (?:-\w{1,4} )?\S{1,200} |(?:urlretrieve|DownloadFile|copy\w{0,4})\([^,]{1,200},|(?:writeFile\w{0,4}|open)\((?=[^,]{1,100}, ?(?!["']r))) ?["']?([\w$~{}./\\:-]{2,200})/g;
const SAVES_BY_NAME = /\b(?:wget|curl(?=.{0,200} -[a-zA-Z]{0,5}O\b))\b.{0,200}?:\/\/[^\s"'|;&]{1,300}\/([\w.-]{2,80})/g;
const DEFINES =
  /^\s?(?:export )?(?:async )?(?:def|function|func|sub) (\w{1,60})|^\s?(\w{1,60}) ?\(\) ?\{|^\s?const (\w{1,60}) = (?:async )?\([^)]{0,80}\) =>/;
const OPENS = /\bopen\(["']?([\w~./-]{1,200})["']?, ?["'][wa]b?["']\) as (\w{1,60})/;
const NAMES = /[\w-]{1,80}(?:\.[\w-]{1,40}){0,6}/g;

const allStatements = cachedView(statementsOf);
const lastName = (path: string): string => /([\w.-]{1,80})\}?\/?$/.exec(path)?.[1] ?? "";
const captured = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => lastName(match.slice(1).find(Boolean) ?? ""));

/** Follows values through the variables, temporary files and functions of one file. It reads no syntax, so one tracer serves all languages. */
class Tracer {
  readonly #flow: Flow;
  readonly #reach: number;
  readonly #carriers = new Map<string, Passage>();
  /** The file that each open handle writes to. */
  readonly #handles = new Map<string, string>();

  constructor(flow: Flow, reach: number) {
    this.#flow = flow;
    this.#reach = reach;
  }

  /** The source whose value a stretch of code holds. */
  originOf(code: Passage): Passage | undefined {
    const direct = firstIn(code, this.#flow.source);
    if (direct || this.#carriers.size === 0) return direct;
    for (const { 0: name, index } of code.text.matchAll(NAMES)) {
      const [head = ""] = name.split(".");
      const key = this.#carriers.has(name) ? name : /^(?:self|this)$/.test(head) ? (name.split(".")[1] ?? "") : head;
      const origin = this.#carriers.get(key);
      if (!origin || Math.abs(code.at.start - origin.at.start) > this.#reach) continue;
      const rest = code.text.slice(index + (key === head ? head : name).length, index + name.length + 30);
      const isLabel = /^ ?=[^=]|^["']?: ?[^\s/]/.test(rest);
      if (!isLabel && !this.#flow.narrows?.test(rest)) return origin;
    }
    return undefined;
  }

  /** Notes what a statement puts the value in, and what it overwrites. */
  pass({ text }: Passage, origin: Passage | undefined, inFunction: string | undefined): void {
    for (const { groups: { name = "", part, adds } = {} } of text.matchAll(ASSIGNS)) {
      if (origin) this.#carriers.set(name, origin);
      else if (!part && !adds) this.#carriers.delete(name);
    }
    const [, file, handle] = OPENS.exec(text) ?? [];
    if (file && handle) this.#handles.set(handle, lastName(file));
    if (!origin) return;
    const returned = inFunction && /^\s?return\b/.test(text) ? [inFunction] : [];
    for (const name of [...returned, ...[BINDS, WRITES, SAVES_BY_NAME].flatMap((each) => captured(text, each))]) {
      if (/[a-z]/i.test(name) && name !== "null") this.#carriers.set(name, origin);
      const written = this.#handles.get(name);
      if (written) this.#carriers.set(written, origin);
    }
  }
}

function without(statement: Passage, inert: RegExp | undefined): Passage {
  const text = inert ? statement.text.replace(inert, (part) => " ".repeat(part.length)) : statement.text;
  return text === statement.text
    ? statement
    : new Passage(text, statement.at, (from, to) => statement.slice(from, to).at);
}

const definedBy = ({ text }: Passage): string | undefined => DEFINES.exec(text)?.slice(1).find(Boolean);

/** The file's own functions that hand one of their parameters to a sink. */
function wrappersOf(statements: readonly Passage[], sink: RegExp): Set<string> {
  const wrappers = new Set<string>();
  let current: { name: string; parameters: readonly string[] } | undefined;
  for (const statement of statements) {
    const name = definedBy(statement);
    if (name)
      current = { name, parameters: ["1", ...(/\(([^)]{0,200})/.exec(statement.text)?.[1]?.match(/\w+/g) ?? [])] };
    const used: readonly string[] =
      (current && firstIn(statement, sink)?.text.match(/(?<!["'\w])\w+(?![\w=:])/g)) ?? [];
    if (current?.parameters.some((parameter) => used.includes(parameter))) wrappers.add(current.name);
  }
  return wrappers;
}

/** The places in a file where a value from a source reaches a sink. */
export function arrivalsIn(scanned: ScannedFile, flow: Flow): Arrival[] {
  const { passage } = scanned;
  const starts = statementsWith(flow.cues, passage).filter(
    (each) => firstIn(each, flow.source) && firstIn(without(each, flow.inert), flow.source),
  );
  if (starts.length === 0) return [];

  const inScript = isScript(scanned);
  const statements = inScript ? allStatements(passage) : statementsNear(passage, starts);
  if (!statements.some((statement) => firstIn(statement, flow.sink))) return [];

  const wrappers = inScript ? wrappersOf(statements, flow.sink) : new Set<string>();
  const tracer = new Tracer(flow, inScript ? Infinity : DOCUMENT_REACH);
  const arrivals: Arrival[] = [];
  let inFunction: string | undefined;
  for (const whole of statements) {
    const statement = without(whole, flow.inert);
    const defined = definedBy(statement);
    inFunction = defined ?? inFunction;
    const origin = tracer.originOf(statement);
    if (origin && inScript && isInComment(scanned, statement.trim().at)) continue;
    tracer.pass(statement, origin, inFunction);
    if (origin) {
      const calls = defined ? [] : statement.findAll(CALL).filter(({ groups }) => wrappers.has(groups["name"] ?? ""));
      const sinks = [
        ...allIn(statement, flow.sink),
        ...calls.map((call) => statement.slice(statement.text.indexOf(call.text))),
      ];
      const [arrival] = sinks.flatMap((sink) => {
        const source = tracer.originOf(sink);
        return source ? [{ source, sink: sink.trim() }] : [];
      });
      if (arrival && arrivals.push(arrival) >= MOST_ARRIVALS) break;
    }
  }
  return arrivals;
}

const CALL = /\b(?<name>\w{1,60})(?:\(| (?=["$]))/;

function statementsNear(passage: Passage, starts: readonly Passage[]): Passage[] {
  const spans = starts.map(({ at }) => ({ start: at.start, end: at.end + DOCUMENT_REACH }));
  return stretchesOf(passage, spans).flatMap(statementsOf);
}
