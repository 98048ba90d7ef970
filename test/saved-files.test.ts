import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { discover, memoryTree, remarkParser, Skill } from "@skillcheck/core";
import { findBaseline, findSkills, loadConfig } from "@skillcheck/node";
import { skillText } from "@skillcheck/testing";
import { describe, expect, test } from "vitest";
import { project } from "./support/project.js";

const READERS = {
  ".gitignore": (cwd) => findSkills(["."], { cwd }),
  "skillcheck.config.ts": (cwd) => loadConfig("skillcheck.config.ts", { cwd }),
  "skillcheck-baseline.json": (cwd) => findBaseline({ cwd }).read(),
};
const read = async (name, root) => READERS[name](root);

test.each(Object.keys(READERS))("%s in UTF-16 is refused with its cause", async (name) => {
  const { root } = project({ [name]: Buffer.from("\uFEFF{}\r\n", "utf16le") });
  await expect(read(name, root)).rejects.toThrow(`${name}: it is not UTF-8 (UTF-16, perhaps). Save it as UTF-8.`);
});

test.skipIf(process.platform === "win32").each(["skillcheck.config.ts", "skillcheck-baseline.json"])(
  "a pipe called %s is refused, not waited for",
  async (name) => {
    const { root } = project();
    execFileSync("mkfifo", [join(root, name)]);
    await expect(read(name, root)).rejects.toThrow(`${name}: not a regular file.`);
  },
);

describe("a folder that is named outright", () => {
  const foundWith = (gitignore) => {
    const files = { ".git/HEAD": "", ".gitignore": gitignore, "kept/a/SKILL.md": "", "kept/b/SKILL.md": "" };
    const { sources } = findSkills(["kept"], { cwd: project(files).root });
    return sources.map(({ tree, folder }) => tree.display(folder));
  };

  test.each(["kept/**", "kept/*\n!kept/.gitkeep"])("is searched although %j hides all that is in it", (patterns) => {
    expect(foundWith(patterns)).toEqual(["kept/a", "kept/b"]);
  });

  test("still obeys patterns that pick among its folders", () => {
    expect(foundWith("kept/*\n!kept/b")).toEqual(["kept/b"]);
    expect(foundWith("a/\nb/")).toEqual([]);
  });
});

test("a file in an unreadable folder is not called missing", () => {
  const open = memoryTree({ "a/SKILL.md": skillText(), "a/locked/ports.md": "" });
  const list = (folder) => {
    if (folder === "/a/locked") throw new Error("permission denied");
    return open.list(folder);
  };
  const skill = new Skill(discover({ ...open, list }).sources[0], remarkParser);
  expect(skill.resolve("locked/ports.md").status).toBe("found");
  expect(skill.resolve("gone/ports.md").status).toBe("missing");
});

test("YAML that is too deep to parse is called so, and the fields around it are read", () => {
  const tree = memoryTree({ "a/SKILL.md": `---\nname: a\ndeep:\n  ${"- ".repeat(20_000)}x\n---\nText\n` });
  const { frontmatter } = new Skill(discover(tree).sources[0], remarkParser);
  expect(frontmatter.problems).toMatchObject([{ cause: "too-deep", key: "deep" }]);
  expect(frontmatter.fields.map(({ key }) => key)).toEqual(["name", "deep"]);
});
