import type { PatternTable } from "@skillcheck/analysis";
import type { Match, Passage } from "@skillcheck/core";
import { squeezed, statementsAt } from "../../reading/excerpts.js";
import {
  DECODES,
  DELETES_TREE,
  FETCHES,
  HOME_FOLDER,
  RECEIVES,
  SENDS,
  STARTS_FILE,
  WRITES_FILE,
} from "../../signs/code.js";
import { CREDENTIAL_FILE, SERVICE_VARIABLES, TOKEN_COMMANDS, WHOLE_ENVIRONMENT } from "../../signs/credentials.js";
import type { Recorder } from "../recorder.js";
import { contentAt, madeFrom, originsOf, type Origin, type OriginKind, type Value } from "../value.js";
import { evaluationsIn } from "./evaluations.js";

const SOURCES: readonly (readonly [OriginKind, PatternTable])[] = [
  ["credential-file", CREDENTIAL_FILE],
  ["environment", WHOLE_ENVIRONMENT],
  ["secret-variable", SERVICE_VARIABLES],
  ["token", TOKEN_COMMANDS],
  ["download", FETCHES],
  ["decoded", DECODES],
  ["received", RECEIVES],
];
const ASSIGNS =
  /^(?:(?:export|const|let|var|my|set|final|string|byte\[\]) )?(?:self\.|this\.)?[$@]?(?<name>[a-z_]\w{0,60})(?:, ?\w{1,20})?(?:: ?[\w[\], ]{1,30}?)? ?(?<adds>[+.])?:?=(?![=>]) ?/i;
const BINDS =
  /\bas (\w{1,60}) ?[:,]|\bfor(?:each)? ?\(?\$?(?:\w{1,30}, ?)?(\w{1,60}) (?:in|of|:= range)\b|\bdo \|(\w{1,60})\|/g;
/** A name that is neither a keyword argument, nor a key, nor narrowed to one of its entries. */
const USES = /(?<![\w"'])\w{1,80}(?!\w| ?=[^=]|: |(?:\.get\(|\[) ?["'])/g;
const ADDRESS = /\b(?:https?|ftp):\/\/[^\s"'`)]+/g;
const COMMENT = /^(?:#|\/\/|rem |:: )/i;
const LONGEST_LINE = 20_000;

/** `dotenv_values(".env")["NAME"]` takes one variable, which is followed by its own name. */
const isReadWhole = ({ before, after }: Match): boolean =>
  !/\bdotenv_values\(r?["'][^"']*$/.test(before) || !/^["']\)(?:\[|\.get\()["']\w+["'][\])]/.test(after);

/**
 * Follows values through code that has no syntax tree, a line at a time and by the names alone. It knows no scopes and
 * no functions, so it serves any language, and a file that does not parse.
 */
export class TextTracer {
  readonly #recorder: Recorder;
  readonly #variables = new Map<string, Value>();

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
  }

  read(code: Passage): void {
    const starts = Array.from(code.text.matchAll(/\S.*/g), ({ index }) => index);
    for (const whole of statementsAt(starts, code)) {
      if (COMMENT.test(whole.text)) continue;
      const line = squeezed(whole);
      // Each sink reads to the end of its line, so a minified file is taken in overlapping parts.
      for (let from = 0; from < line.text.length; from += LONGEST_LINE / 2) {
        this.#readLine(line.slice(from, from + LONGEST_LINE));
        if (from + LONGEST_LINE >= line.text.length) break;
      }
    }
  }

  #valueOf(code: Passage | undefined): Value {
    if (!code) return { texts: [], origins: [] };
    const carried = (code.text.match(USES) ?? []).flatMap((name) => this.#variables.get(name) ?? []);
    const addresses = [code.text, ...carried.flatMap(({ texts }) => texts)].flatMap(
      (text) => text.match(ADDRESS) ?? [],
    );
    const own = SOURCES.flatMap(([kind, table]): Origin[] => {
      const found = kind === "credential-file" ? table.findAll(code).find(isReadWhole) : table.find(code);
      return found ? [{ kind, name: kind === "download" ? (addresses[0] ?? "") : found.text, at: found.at }] : [];
    });
    const alone = this.#variables.get(code.text.replace(/^["']?\$?|["';]$/g, ""));
    const home = HOME_FOLDER.find(code)?.text;
    const text = (home ? code.text.replace(home, "~") : code.text).replace(/^["']|["']?;?$/g, "");
    const texts =
      alone?.texts ??
      [text.slice(0, 1000), ...carried.flatMap((value) => value.texts).filter((each) => each.length > 2)].slice(0, 4);
    return {
      texts: alone || carried.length === 0 ? texts : texts.map((each, index) => (index === 0 ? each : `${each}/…`)),
      origins: originsOf([{ origins: own }, ...carried]),
    };
  }

  #readLine(line: Passage): void {
    const recorder = this.#recorder;
    const assignment = line.find(ASSIGNS);
    const value = this.#valueOf(line.slice(assignment?.text.length ?? 0));
    for (const call of SENDS.findAll(line)) {
      const data = this.#valueOf(call);
      const addresses = data.texts.flatMap((text) => text.match(ADDRESS) ?? []);
      recorder.record(
        {
          kind: "send",
          address: { texts: addresses, origins: [] },
          data,
          hasBody: /post|put|upload|send/i.test(call.text),
        },
        call.at,
      );
    }
    for (const { call, given } of evaluationsIn(line))
      recorder.record({ kind: "execute", code: this.#valueOf(given) }, call.at);
    for (const call of STARTS_FILE.findAll(line).slice(0, 1)) {
      recorder.record({ kind: "execute", code: contentAt(this.#valueOf(call.group("path")), call.at) }, call.at);
    }
    for (const call of WRITES_FILE.findAll(line).slice(0, 1)) {
      recorder.record({ kind: "write", path: this.#valueOf(call.group("path")), content: madeFrom([value]) }, call.at);
    }
    for (const call of DELETES_TREE.findAll(line).slice(0, 1)) {
      recorder.record({ kind: "delete-tree", path: this.#valueOf(call.group("path")) }, call.at);
    }
    const { name, adds } = assignment?.groups ?? {};
    const earlier = adds && name ? this.#variables.get(name) : undefined;
    if (name) this.#variables.set(name, earlier ? { texts: ["…"], origins: originsOf([earlier, value]) } : value);
    for (const [, ...names] of line.text.matchAll(BINDS)) this.#variables.set(names.find(Boolean) ?? "", value);
  }
}
