import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/project.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

test("each TypeScript block of the guide to writing a pack is the file that is linked above it", () => {
  const guide = read("docs/writing-a-pack.md");
  const blocks = [...guide.matchAll(/\]\(\.\.\/(examples\/[^)]+)\):\n\n```ts\n(.*?)^```$/gms)];
  expect(blocks).toHaveLength(guide.match(/^```ts$/gm).length);
  for (const [, file, code] of blocks) expect(code, file).toBe(read(file));
});
