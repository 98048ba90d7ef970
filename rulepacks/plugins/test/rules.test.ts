import { allFindings, check, memoryTree } from "@skillcheck/core";
import { portability } from "@skillcheck/pack-portability";
import { filesOf, testPack } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { marketplaceWith } from "../src/example-repository.js";
import { plugins } from "../src/index.js";

testPack(plugins, { test, alongside: [portability] });

test("one bare path in each of many entries is one finding, with no refusal for the rest", () => {
  const entries = ["ebb", "flood", "neap", "spring"].map((name) => ({ name, source: "./", agents: ["crew/pilot.md"] }));
  const repository = { ...marketplaceWith({}, { plugins: entries }), "crew/pilot.md": "Steer.\n" };
  const result = check(memoryTree(filesOf({ repository })), { packs: [plugins] });
  const ofMarketplace = allFindings(result).filter(({ file }) => file.endsWith("marketplace.json"));
  expect(ofMarketplace.map(({ rule }) => rule)).toEqual(["plugins/path-invalid"]);
});
