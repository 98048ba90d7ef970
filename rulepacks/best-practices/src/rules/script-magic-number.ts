import { workingScriptsOf, type Script } from "@skillcheck/analysis";
import { defineRule, figure, option, plural, quote, type Match, type Skill } from "@skillcheck/core";
import { AUTHORING_GUIDE } from "../sources.js";

const NUMBER = String.raw`(?<value>\d[\d_]{0,15}(?:\.\d{1,8})?)(?![\w.])`;
/** A setting at the top level of a script. */
const CONSTANT = new RegExp(
  String.raw`^(?:(?:export|const|let|var|readonly) ){0,2}\$?(?<name>\w{1,60})(?:: ?\w{1,10})? ?= ?${NUMBER}(?: ?\* ?\d{1,9}){0,4}(?=;?[ \t]*$)`,
  "m",
);
const ARGUMENT = new RegExp(
  String.raw`\b(?<name>timeout|(?:max_?)?(?:retries|attempts)|(?<=time\.)sleep)(?: ?[=:] ?|\()${NUMBER}`,
  "i",
);
const TUNING =
  /time_?out|retr(?:y|ies)|attempts|backoff|delay|interval|(?<![a-z])(?:wait|sleep|ttl|limit|max)(?![a-z])|threshold|batch_?size|concurrency|workers/i;
/**
 * Names whose numbers need no explanation: layout sizes, exit codes, and the default of a limit that the user can set.
 */
const NOT_TUNING =
  /^default_(?:max|limit)(?!_?(?:retr|attempt))|width|height|font|margin|(?<![a-z])(?:cols|columns|px|pt|x|y|exit|code|status)(?![a-z])/i;
const COMMENT_LINES_ABOVE = 6;
/** A generated file can hold thousands of numbers, and each costs a search. */
const MOST_NUMBERS = 100;

const wordsOf = (name: string): string => name.replace(/([a-z])([A-Z])/g, "$1_$2");
const valueOf = ({ groups }: Match): number => Number(groups["value"]?.replaceAll("_", ""));
/** Numbers such as 3, 30, 120 and 2500, which a reader takes for a rough choice. */
const isRound = (value: number): boolean => value <= 5 || value % 5 === 0;

/** A comment counts on the number's line, or above the group of lines that it is in. */
function isExplained({ scan }: Script, { at, before, after }: Match): boolean {
  const lead = scan.source.within({ ...at, start: at.start - before.length, end: at.start }).text;
  const group = lead.split("\n\n").at(-1)?.split("\n").slice(-COMMENT_LINES_ABOVE).join("\n") ?? "";
  const around = { ...at, start: at.start - group.length, end: at.end + (after.split("\n", 1)[0]?.length ?? 0) };
  const withoutShebang = (text: string): string => text.slice(/^#!.*/.exec(group)?.[0].length ?? 0);
  return withoutShebang(scan.source.within(around).text) !== withoutShebang(scan.withoutComments.within(around).text);
}

/** Whether SKILL.md gives the same figure for the same thing, as in "a name has up to 64 characters". */
function isDocumented({ body }: Skill, number: Match): boolean {
  const words =
    wordsOf(number.groups["name"] ?? "")
      .toLowerCase()
      .match(/[a-z]{4,}/g) ?? [];
  const figures = new RegExp(String.raw`(?<![\w.])(?:${valueOf(number)}|${figure(valueOf(number))})(?!\.?\d)`);
  return body.passage.findAll(figures).some(({ before, after }) => {
    const line = `${before.split("\n").at(-1)} ${after.split("\n", 1)[0]}`.toLowerCase();
    return words.some((word) => line.includes(word));
  });
}

function tuningNumbersIn({ scan: { code } }: Script): Match[] {
  const constants = code.findAll(CONSTANT).filter(({ groups }) => {
    const name = wordsOf(groups["name"] ?? "");
    return TUNING.test(name) && !NOT_TUNING.test(name);
  });
  const oddArguments = code
    .findAll(ARGUMENT)
    .filter((match) => !isRound(valueOf(match)) && !/(?:^|\n)$/.test(match.before));
  return [...constants, ...oddArguments].filter((match) => valueOf(match) > 1).slice(0, MOST_NUMBERS);
}

export const scriptMagicNumber = defineRule({
  name: "script-magic-number",
  severity: "suggestion",
  summary: "A script says why its timeouts, retry counts and limits have the values that they have.",
  why: "When a limit is hit, the agent must decide whether to raise it. A bare number does not say whether it is a service's rule, a measurement or a guess.",
  help: "Add a comment that says where the value comes from.",
  source: AUTHORING_GUIDE,
  covers: ["R7.2"],
  needs: "text",
  options: { allow: option.strings([], "Names of constants that need no comment.") },
  messages: {
    unexplained: ({ written, others }: { written: string; others: number }) =>
      `Nothing says why ${quote(written)} has this value${others > 0 ? `; the script has ${plural(others, "more such number")}` : ""}.`,
  },
  check({ skill, options: { allow }, report }) {
    for (const script of workingScriptsOf(skill)) {
      const [first, ...others] = tuningNumbersIn(script).filter(
        (number) =>
          !allow.includes(number.groups["name"] ?? "") && !isExplained(script, number) && !isDocumented(skill, number),
      );
      if (first) report("unexplained", first, { written: first.groups["name"] ?? "", others: others.length });
    }
  },
  examples: {
    valid: [
      {
        title: "A comment beside it, or above its group",
        files: {
          "scripts/tides.py":
            "TIMEOUT = 47  # The gauge answers within 45 s.\n\n# The service's published quota.\nMAX_DAYS = 28\nMAX_PORTS = 12\n",
        },
      },
      {
        title: "SKILL.md gives the figure",
        more: "The service takes up to 28 days in one request.",
        files: { "scripts/tides.py": "MAX_DAYS = 28\n" },
      },
      { title: "A customary timeout in a call", files: { "scripts/tides.py": "page = get(url, timeout=30)\n" } },
      {
        title: "A counter, a unit and a measure of layout",
        files: { "scripts/tides.js": "let retries = 0;\nconst HOURS_PER_DAY = 24;\nconst MAX_WIDTH = 640;\n" },
      },
      { title: "An allowed name", options: { allow: ["RETRIES"] }, files: { "scripts/tides.sh": "RETRIES=4\n" } },
    ],
    invalid: [
      {
        title: "Settings with no reason",
        files: { "scripts/tides.py": "#!/usr/bin/env python3\nTIMEOUT = 47\nRETRIES = 5\n" },
        marks: "TIMEOUT = 47",
        says: "1 more",
      },
      { title: "A limit", files: { "scripts/tides.ts": "const maxRows = 2_500;\n" }, marks: "const maxRows = 2_500" },
      {
        title: "A delay in a shell script",
        files: { "scripts/tides.sh": "POLL_INTERVAL=12\n" },
        marks: "POLL_INTERVAL=12",
      },
      {
        title: "An odd value in a call",
        files: { "scripts/tides.py": "page = get(url, timeout=47)\n" },
        marks: "timeout=47",
      },
    ],
  },
});
