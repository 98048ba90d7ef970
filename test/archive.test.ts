import { deflateRawSync } from "node:zlib";
import { skillText } from "@skillcheck/testing";
import { describe, expect, test } from "vitest";
import { archiveTree } from "../packages/archive/src/index.js";
import { project } from "./support/project.js";
import { appleDouble, zip, type ZipItem } from "./support/zip.js";

const MAIN = "tide-table/SKILL.md";
const treeOf = (...items: ZipItem[]) => archiveTree(zip(items), "tides.zip");
const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
const namesIn = (tree, folder: string) => tree.list(folder).map(({ name }) => name);

describe("an archive as a tree", () => {
  test.each([{ method: 0 }, { method: 8 }, { wide: true }])("reads an entry written with %o", (how) => {
    const tree = treeOf({ name: "first.txt" }, { name: "ports/é.txt", content: "Brest and Cork", ...how });
    expect(tree.list("/ports")).toEqual([{ name: "é.txt", type: "file", isLink: false }]);
    expect(tree.size("/ports/é.txt")).toBe(14);
    expect(textOf(tree.read("/ports/é.txt", 100))).toBe("Brest and Cork");
    expect(textOf(tree.read("/ports/é.txt", 5))).toBe("Brest");
    expect(tree.display("/ports/é.txt")).toBe("tides.zip/ports/é.txt");
  });

  test("takes backslashes as separators, and keeps empty folders", () => {
    const tree = treeOf({ name: "a\\b.txt" }, { name: "./a/empty/" }, { name: "__proto__" });
    expect(namesIn(tree, "/")).toEqual(["__proto__", "a"]);
    expect(namesIn(tree, "/a")).toEqual(["b.txt", "empty"]);
  });

  test("shows what lies past an understated size", () => {
    const tree = treeOf({ name: "run.sh", content: "echo hello\necho more", declaredSize: 4 });
    expect(textOf(tree.read("/run.sh", 100))).toBe("echo hello\necho more");
  });

  test("inflates no further than it is asked to", () => {
    const whole = deflateRawSync(Buffer.alloc(8_000_000));
    const tree = treeOf({ name: "big", data: whole.subarray(0, 5000), declaredSize: 1 });
    expect(tree.read("/big", 1000)).toHaveLength(1000);
    expect(() => tree.read("/big", 8_000_000)).toThrow("damaged");
  });

  test("stops once too much has been read in all", () => {
    const tree = treeOf({ name: "big", content: Buffer.alloc(2 ** 20), method: 0 });
    for (let count = 0; count < 512; count++) tree.read("/big", 2 ** 20);
    expect(() => tree.read("/big", 1)).toThrow("limit of 512 MiB");
  });

  test.each([
    [{ name: "../up.txt" }, "climbs out"],
    [{ name: "a/../../up.txt" }, "climbs out"],
    [{ name: "..\\up.txt" }, "climbs out"],
    [{ name: "/srv/x" }, "absolute"],
    [{ name: "D:\\x" }, "absolute"],
    [{ name: "a.png\0.sh" }, "NUL"],
    [{ name: "a/".repeat(100) }, "deep"],
    [{ name: "notes.txt", localName: "../up.txt" }, "different names"],
  ])("refuses %j", (item, reason) => {
    const tree = treeOf({ name: "kept.txt" }, item);
    expect(namesIn(tree, "/")).toEqual(["kept.txt"]);
    expect(tree.refused).toEqual([{ name: item.name, reason: expect.stringContaining(reason) }]);
  });

  test("refuses a repeated name only where the content differs", () => {
    expect(treeOf({ name: "a", content: "one" }, { name: "a", content: "one" }).refused).toEqual([]);
    const tree = treeOf({ name: "a", content: "one" }, { name: "./a", content: "two" });
    expect(tree.refused).toEqual([{ name: "a", reason: expect.stringContaining("same name") }]);
    expect(textOf(tree.read("/a", 9))).toBe("two");
  });

  test("refuses an entry that would be written through a link", () => {
    const tree = treeOf({ name: "out/x.txt" }, { name: "out", link: "/srv" });
    expect(tree.refused?.map(({ name }) => name)).toEqual(["out/x.txt"]);
  });

  test("follows links within the archive, and no others", () => {
    const tree = treeOf(
      { name: "a/real.txt", content: "here" },
      { name: "a/in", link: "../a/real.txt" },
      { name: "a/out", link: "../../a/real.txt" },
      { name: "a/loop", link: "loop/loop" },
    );
    expect(tree.list("/a").map(({ type }) => type)).toEqual(["file", "dangling", "dangling", "file"]);
    expect(textOf(tree.read("/a/in", 9))).toBe("here");
    expect(() => tree.read("/a/out", 9)).toThrow("leads out of the archive");
  });

  test("drops the Finder's data, but nothing else under its name", () => {
    const finder = { name: "__MACOSX/a/._b", content: appleDouble() };
    expect(namesIn(treeOf({ name: "a/b" }, { name: "__MACOSX/" }, finder), "/")).toEqual(["a"]);
    expect(namesIn(treeOf(finder, { name: "__MACOSX/a/._c", content: "echo hi" }), "/__MACOSX/a")).toEqual(["._c"]);
  });

  test("names the cause for an entry that it cannot read", () => {
    const tree = treeOf({ name: "a", content: "x" }, { name: "b", encrypted: true }, { name: "c", method: 14 });
    expect(() => tree.read("/b", 9)).toThrow("encrypted");
    expect(() => tree.read("/c", 9)).toThrow("method 14");
  });

  test.each([
    ["not a zip archive", Buffer.from("Only some text, though it is long enough to be one.")],
    ["not a zip archive", Buffer.alloc(0)],
    ["cut short", zip({ a: "x" }).subarray(0, 50)],
    ["cut short", zip({ a: "x" }).subarray(3)],
    ["encrypted", zip([{ name: "a", content: "x", encrypted: true }])],
    ["more entries", zip(Array.from({ length: 20_001 }, (_, n) => ({ name: `${n}`, method: 0 })))],
  ])("cannot be opened: %s", (cause, bytes) => {
    expect(() => archiveTree(bytes, "tides.zip")).toThrow(new RegExp(`^Cannot open tides.zip: .*${cause}`));
  });
});

describe("check on an archive", () => {
  test("finds each skill, and names its paths below the archive", () => {
    const files = { [MAIN]: skillText(), "more/moon/SKILL.md": skillText({ name: "Moon" }) };
    const { status, report, findings } = project({ "tides.zip": zip(files) }).json(["tides.zip", "--pack", "spec"]);
    expect(status).toBe(1);
    expect(report.skills.map(({ path }) => path)).toEqual(["tides.zip/more/moon", "tides.zip/tide-table"]);
    expect(findings[0]).toMatchObject({ file: "tides.zip/more/moon/SKILL.md", line: 2 });
  });

  test("asks for no folder name of a skill at the top", () => {
    const { json } = project({ "other.SKILL": zip({ "SKILL.md": skillText() }) });
    expect(json(["other.SKILL", "--pack", "spec"]).report.skills).toMatchObject([
      { path: "other.SKILL", findings: [] },
    ]);
  });

  test("takes an archive without skills as a part of the skill that holds it", () => {
    const { json } = project({ [MAIN]: skillText(), "tide-table/data.zip": zip({ "ports.csv": "Cork" }) });
    expect(json(["tide-table/data.zip", "--pack", "spec"]).report.skills[0].path).toBe("tide-table");
  });

  test("exits with 2 where it cannot be opened", () => {
    const { status, stderr } = project({ "tides.zip": "no" }).run(["tides.zip"]);
    expect([status, stderr]).toEqual([2, "skillcheck: Cannot open tides.zip: it is not a zip archive.\n"]);
  });
});
