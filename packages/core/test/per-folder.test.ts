import { expect, test, vi } from "vitest";
import { memoryTree, perFolder } from "../src/index.js";

test("a folder is searched once, also where nothing is found", () => {
  const find = vi.fn((_tree, folder) => (folder === "/sea" ? "tides" : undefined));
  const factOf = perFolder(find);
  const tree = memoryTree({});
  const facts = ["/sea", "/land", "/sea", "/land"].map((folder) => factOf(tree, folder));
  expect(facts).toEqual(["tides", undefined, "tides", undefined]);
  expect(find).toHaveBeenCalledTimes(2);
});
