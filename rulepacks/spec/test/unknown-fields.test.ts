import { check, memoryTree } from "@skillcheck/core";
import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { spec } from "../src/index.js";

const findingsOf = (fields) => check(memoryTree(filesOf({ fields })), { packs: [spec] }).skills[0].findings;

test("unknown fields make one finding, and a misspelt one keeps its own", () => {
  expect(findingsOf("colour: blue\nallowed_tools: Read\nowner: harbour office").map(({ message }) => message)).toEqual([
    '"colour" and "owner" are not known fields.',
    '"allowed_tools" is not a known field.',
  ]);
});

test("that finding keeps the first field's fingerprint, and offers a later field's fix", () => {
  const [folded] = findingsOf("colour: blue\nversion: 1.2.0");
  expect(folded.fingerprint).toBe(findingsOf("colour: blue")[0].fingerprint);
  expect(folded.fix.title).toBe("Move version under metadata");
});
