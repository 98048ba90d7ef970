import { Passage } from "@skillcheck/core";
import { describe, expect, it } from "vitest";
import { definePatterns, pattern } from "../src/index.js";
import { withoutPrefilter } from "../src/patterns/prefilter.js";
import { factsOf } from "../src/patterns/required-words.js";
import { EDGE } from "../src/patterns/requirement.js";

const passageOf = (text: string) => new Passage(text, { file: "notes.md", start: 0, end: text.length });

describe("the words that a pattern requires", () => {
  const shown = (words) =>
    typeof words === "object"
      ? `(${(words.all ?? words.any).map(shown).join(words.all ? " & " : " | ")})`
      : words?.replaceAll(EDGE, "^");

  it.each([
    [/colou?r/, "colour color"],
    [/\b(?:left|right)(?: hand)? corner/, "(^left ^right & ^corner)"],
    [/\b(?:drop|weigh) anchor|\bcast off\b|moor/, "(moor | (^drop^ ^weigh^ & ^anchor) | (^cast^ & ^off^))"],
    [/\b(?:hoist\d* sail|reef) now/, "((^reef^ | (^hoist & ^sail^)) & ^now)"],
    [/(?<!no )Walk(?= on)/, "walk"],
    [/gh[po]_\w{36}/, "ghp_ gho_"],
    [/\bsail to the harbour/, "(^sail^ & ^harbour)"],
    [/\bto the\b/, "(^to^ & ^the^)"],
    [/(?<word>Up)*Down|忽略掉?/i, "down 忽略"],
    [/one|\d+/, undefined],
    [/kelvin/iu, undefined],
  ])("%s requires %j", (regExp, words) => {
    expect(shown(factsOf(regExp).words)).toBe(words);
  });
});

describe("a table", () => {
  const ANIMALS = definePatterns({
    "red fox": { pattern: /red (?<kind>fox)/i, example: "a red fox", legs: 4 },
    running: { pattern: /(?<kind>fox)(?:es)? run/i, example: "foxes run", legs: 4 },
    colour: { pattern: /\bred\b/i, example: "red", legs: 0 },
    hen: { pattern: /(?<=a )hen/i, example: "a hen", legs: 2 },
  });

  it("finds what its alternatives find as one pattern, also where they overlap", () => {
    const whole = pattern`${ANIMALS}`;
    const words = ["red", "Fox", "foxes", "run", "a", "hen"];
    for (const text of words.flatMap((a) => words.flatMap((b) => words.map((c) => `${a} ${b} ${c}`)))) {
      const passage = passageOf(text);
      expect(ANIMALS.findAll(passage).map(({ at }) => at)).toEqual(passage.findAll(whole).map(({ at }) => at));
      expect(ANIMALS.test(text)).toBe(whole.test(text));
    }
  });

  it("tells which alternative matched", () => {
    const found = ANIMALS.find(passageOf("See the RED FOX run."));
    expect([found?.name, found?.entry.legs, found?.group("kind")?.at.start]).toEqual(["red fox", 4, 12]);
  });

  it("finds in a long text what it finds without the prefilter", () => {
    const table = definePatterns({
      inLine: { pattern: /(?<!no )\banchor\w*(?= \d)|^buoy$/m, example: "anchor 1" },
      acrossLines: { pattern: /\d\s+knots/, example: "5 knots" },
    });
    const passage = passageOf("no anchor 1, anchors 2 anchor 3\nbuoy\na buoy\n5\nknots, anchor\n".repeat(40));
    const find = () => table.findAll(passage).map(({ text, at }) => [text, at.start]);
    expect(find()).toHaveLength(160);
    expect(find()).toEqual(withoutPrefilter(find));
  });

  it("points at a phrase that is wrapped, and at nothing in a text that lacks one of its words", () => {
    const table = definePatterns({ order: { pattern: /\bweigh anchor\b/i, example: "Weigh anchor" } });
    expect(table.offsetsIn(passageOf("Now WEIGH\n   anchor, and outweigh anchors, or weigh them."))).toEqual([18]);
    expect(table.mayMatch(passageOf("Drop the anchor."))).toBe(false);
    const twice = passageOf("weigh anchor, weigh it");
    expect([table.mayMatch(twice, 0, 12), table.mayMatch(twice, 13)]).toEqual([true, false]);
  });

  it("finds words in any alphabet and either case, among more words than a small table of states holds", () => {
    const names = Array.from({ length: 3000 }, (_, index) => `${index}-${"abcdefghijklmnopqrstuvwxy"}`);
    const entries = [...names, "якорь"].map((name) => [
      name,
      { pattern: new RegExp(`^${name}$`, "im"), example: name },
    ]);
    const found = definePatterns(Object.fromEntries(entries)).findEach(passageOf(`${names.join("\n")}\nЯКОРЬ`));
    expect([...found].map(([{ name }]) => name)).toEqual([...names, "якорь"]);
  });
});
