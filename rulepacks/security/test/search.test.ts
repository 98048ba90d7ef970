import { Passage } from "@skillcheck/core";
import { describe, expect, it } from "vitest";
import { Cues } from "../src/reading/cues.js";
import { branchesOf, isMet } from "../src/reading/literals.js";
import { allIn } from "../src/reading/search.js";
import { squeezed } from "../src/reading/statements.js";

const passageOf = (text: string) => new Passage(text, { file: "notes.md", start: 0, end: text.length });
const mayMatch = (pattern: RegExp, text: string) => branchesOf(pattern).some(({ need }) => isMet(need, text));

describe("the literals that a pattern needs", () => {
  it.each([
    [/colou?r/, "color", "colur"],
    [/ab{0,2}c+d/, "accd", "abd"],
    [/(?:left|right)(?: hand)? side/, "left side", "top side"],
    [/(?<!no )go(?= on)/, "go on", "go off"],
    [/a[|)\]]b\|\x60\.\d/, "a)b|`.1", "a)b`.1"],
    [/(?<word>Up)*Down|忽略掉?/i, "down", "up"],
    [/(?:one|)two/, "two", "one"],
  ])("%s admits %j and turns away %j", (pattern, matching, other) => {
    expect(pattern.test(matching)).toBe(true);
    expect([mayMatch(pattern, matching), mayMatch(pattern, other)]).toEqual([true, false]);
  });
});

describe("allIn", () => {
  it("gives what the whole pattern gives, also where alternatives overlap", () => {
    const pattern = /red fox|fox(?:es)? run|\bred\b|(?<=a )hen/i;
    const words = ["red", "Fox", "foxes", "run", "a", "hen"];
    for (const text of words.flatMap((a) => words.flatMap((b) => words.map((c) => `${a} ${b} ${c}`)))) {
      const passage = passageOf(text);
      expect(allIn(passage, pattern).map(({ at }) => at)).toEqual(passage.findAll(pattern).map(({ at }) => at));
    }
  });
});

describe("cues", () => {
  it("are found at the starts of words, and anywhere beyond ASCII", () => {
    const cues = new Cues("fig walnut .pear 核桃");
    expect(cues.offsetsIn(passageOf("FIG figs config myFig éwalnuts pear .pear 吃核桃"))).toEqual([0, 18, 23, 37, 43]);
  });
});

describe("a squeezed statement", () => {
  it("places what is found in it at its source", () => {
    const passage = passageOf("one \\\n    two\t\tthree\nfour");
    const found = squeezed(passage).findAll(/two three|four/);
    expect(found.map(({ at }) => passage.within(at).text)).toEqual(["two\t\tthree", "four"]);
  });
});
