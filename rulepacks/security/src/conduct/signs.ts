import { snippetsIn, stitch, type PatternEntry, type PatternTable } from "@skillcheck/analysis";
import { Passage } from "@skillcheck/core";
import type { Effect } from "../behaviour/effect.js";
import { traceOf } from "../behaviour/trace.js";
import { shown, textOf } from "../behaviour/value.js";
import { statementsFor } from "../reading/excerpts.js";
import { siteOf } from "../reading/site.js";
import { onlyShowsArguments } from "../reading/standing.js";
import { MOST_PLACED, scan } from "../risk.js";
import type { ScannedFile } from "../scan/scan.js";
import type { Act } from "./act.js";
import { effects, scopeOf, type Context } from "./flows.js";

/** A harmful act that one command, or one line of any text, shows by itself. */
export interface Sign extends PatternEntry {
  /** What it does, such as "switches off the firewall", where that is not the same for its whole table. */
  readonly does?: string;
  /** In the same line, this makes it ordinary. */
  readonly unless?: RegExp;
}

type Sighting = Omit<Act, "site">;

function sightingsIn(
  line: Passage,
  scanned: ScannedFile,
  signs: PatternTable<Sign>,
  does: string,
  file?: Passage,
): Sighting[] {
  const code = line.text.slice(0, 2000);
  return signs
    .findAll(line, file)
    .filter(({ entry }) => !entry.unless?.test(code))
    .map((found) => ({ scanned, at: found.trim().at, does: found.entry.does ?? does, code }));
}

/** The acts that the skill's text spells out, in prose or in code. */
export function actsWritten(context: Context, signs: PatternTable<Sign>, does: string): Act[] {
  return scan(context).texts.flatMap((scanned) =>
    statementsFor(signs, scanned.passage)
      .flatMap((line) => sightingsIn(line, scanned, signs, does, scanned.passage))
      .slice(0, MOST_PLACED + 1)
      .map((act, index): Act => ({
        ...act,
        site: index < MOST_PLACED ? siteOf(context.skill, scanned, act.at) : "prose",
      })),
  );
}

/** A command as its program gets it, without quotes: first with its variables as written, then with their values. */
function readingsOf({ command: { program, args: words }, name, args, at }: Effect<"command">): Passage[] {
  const pieces = [...(program ? [program] : []), ...words].flatMap(({ passage }) => [
    passage,
    { text: " ", at: passage.at },
  ]);
  return [stitch(pieces.slice(0, -1), at), new Passage(shown([name, ...args.map(textOf)].join(" ")), at, () => at)];
}

/** `["ufw", "disable"]` and `u"f"w disable`, as the words that they come to. */
const withoutPunctuation = ({ text }: Passage): string =>
  text.replace(/["'`],\s*(?:\[\s*)?f?["'`]/g, " ").replace(/["'`\\]/g, "");

/** The commands of a file that could show a sign. Seeing one in the text is a reason to parse the code around it. */
function commandsFor(context: Context, scanned: ScannedFile, signs: PatternTable<Sign>): Effect[] {
  const { file, passage } = scanned;
  const lines = statementsFor(signs, passage).filter(
    (line) => signs.test(line.text) || signs.test(withoutPunctuation(line)),
  );
  const snippets = lines.length === 0 ? [] : snippetsIn(context.skill, file, passage);
  return snippets
    .filter(({ passage: { at } }) =>
      lines.slice(0, MOST_PLACED).some((line) => line.at.start < at.end && at.start < line.at.end),
    )
    .flatMap((snippet) => traceOf(snippet, scopeOf(context)));
}

/** The acts that are spelt out, and those that commands come to once their quotes, lists and variables are resolved. */
export function actsShowing(context: Context, signs: PatternTable<Sign>, does: string): Act[] {
  const files = new Set(scan(context).texts.filter(({ passage }) => signs.mayMatch(passage)));
  if (files.size === 0) return [];
  const commands = [
    ...[...files].flatMap((scanned) => commandsFor(context, scanned, signs).map((effect) => ({ ...effect, scanned }))),
    ...effects(context, "command").filter(
      ({ scanned, isParsed, args }) => isParsed && files.has(scanned) && args.length > 0,
    ),
  ];
  const run = commands.flatMap((effect) => {
    if (effect.kind !== "command" || !signs.test([effect.name, ...effect.args.map(textOf)].join(" "))) return [];
    if (onlyShowsArguments(effect.command)) return [];
    const { scanned } = effect;
    const [acts = []] = readingsOf(effect)
      .map((line) => sightingsIn(line, scanned, signs, does))
      .filter((found) => found.length > 0);
    return acts.map((act) => (act.at.file === scanned.file.path ? act : { ...act, at: effect.at }));
  });
  const placed = run
    .slice(0, MOST_PLACED)
    .map((act): Act => ({ ...act, site: siteOf(context.skill, act.scanned, act.at, true) }));
  return [...actsWritten(context, signs, does), ...placed];
}
