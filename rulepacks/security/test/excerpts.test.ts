import { definePatterns } from "@skillcheck/analysis";
import { Passage } from "@skillcheck/core";
import { expect, it } from "vitest";
import { paragraphsFor, squeezed, statementsFor } from "../src/reading/excerpts.js";

const passageOf = (text: string) => new Passage(text, { file: "notes.md", start: 0, end: text.length });
const ANCHOR = definePatterns({ anchor: { pattern: /anchor/, example: "anchor" } });

it("takes each paragraph or list item once, however long it is", () => {
  const long = `${"Wait.\n".repeat(300)}The anchor\n  holds, and the anchor drags.`;
  const excerpts = paragraphsFor(ANCHOR, passageOf(`Ebb.\n\n${long}\n- An anchor\n- A rope`));
  expect(excerpts.map(({ text }) => text)).toEqual([long.replace(/\s+/g, " "), "- An anchor"]);
});

it("takes a statement with its continuation lines", () => {
  const excerpts = statementsFor(ANCHOR, passageOf("sail()\ndrop(\n  anchor,\n  rope)\nwait()"));
  expect(excerpts.map(({ text }) => text)).toEqual(["drop( anchor, rope)"]);
});

it("places what is found in squeezed text at its source", () => {
  const passage = passageOf("one \\\n    two\t\tthree\nfour");
  const found = squeezed(passage).findAll(/two three|four/);
  expect(found.map(({ at }) => passage.within(at).text)).toEqual(["two\t\tthree", "four"]);
});
