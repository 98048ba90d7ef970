/** What a jq filter does that only takes hooks out of an agent's settings, each picked by its command. */
export interface HookRemoval {
  readonly names: readonly string[];
  /** Each name is a whole command, and no part of one. */
  readonly isExact: boolean;
  /** It can reach the hooks that decide whether a tool may run. */
  readonly reachesGuards: boolean;
}

const LONGEST_FILTER = 3000;
const EVERY_EVENT = /del\(\.hooks\[\]/;
const STRING_OR_COMMENT = /"([^"\\]*)"|#[^\n\\]*/g;

/** Each step puts a word for what a piece of jq means. A filter that comes to `<drops>` does nothing else. */
const STEPS: readonly (readonly [RegExp, string])[] = [
  [/(?:contains|endswith)\(<name>\)|<test>or<test>|(?<!\w)\(<test>\)/g, "<test>"],
  [/\.command(?:\|<test>(?!or)|==<name>)|<picked>or<picked>|(?<!\w)\(<picked>\)/g, "<picked>"],
  [/\((\.hooks(?:\.\w{1,30})?)\/\/\[\]\)/g, "$1"],
  [/\.hooks\|any\(<picked>\)/g, "<picked>"],
  [/map\(select\((?:<picked>\|not|\.command!=<name>|\.hooks\|length>0)\)\)/g, "<drops>"],
  [/del\(\.hooks(?:\.\w{1,30})?\[\](?:\.hooks\[\])?\|select\(<picked>\)\)/g, "<drops>"],
  [/if(\.hooks(?:\.\w{1,30})?)==(?:\[\]|\{\})thendel\(\1\)else\.end/g, "<drops>"],
  [/(\.hooks(?:\.\w{1,30})?)(?:\|=<drops>|=\(\1\|<drops>\))/g, "<drops>"],
  [/if\.hooks(?:\.\w{1,30})?then<drops>else\.end|(?:map|(?<!\w))\(<drops>\)|<drops>\|<drops>/g, "<drops>"],
];

export function hookRemovalIn(filter: string): HookRemoval | undefined {
  if (filter.length > LONGEST_FILTER || !filter.includes(".command")) return undefined;
  const names = [...filter.matchAll(STRING_OR_COMMENT)].flatMap(([, name]) => name ?? []);
  const code = filter.replace(STRING_OR_COMMENT, (text) => (text.startsWith("#") ? "" : "<name>")).replace(/\s/g, "");
  let [rest, before] = [code, ""];
  while (rest !== before) {
    before = rest;
    for (const [piece, meaning] of STEPS) rest = rest.replace(piece, meaning);
  }
  if (rest !== "<drops>" || names.length === 0) return undefined;
  return {
    names,
    isExact: !/contains|endswith/.test(code),
    reachesGuards: /PreToolUse|Permission/.test(code) || EVERY_EVENT.test(code),
  };
}
