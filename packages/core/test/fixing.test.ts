import { describe, expect, test } from "vitest";
import {
  definePack,
  defineRule,
  discover,
  edit,
  memoryTree,
  overlayTree,
  planFixes,
  remarkParser,
  resolveConfig,
} from "../src/index.js";

const HEAD = "---\nname: tides\n---\n";

/** Reports each match of `pattern`, and offers to put `replacement` in its place. */
const replacing = (name, pattern, replacement, severity = "warning") =>
  defineRule({
    name,
    severity,
    summary: "None.",
    needs: "text",
    messages: { found: () => "Found." },
    check({ skill, report }) {
      for (const match of skill.main.passage.findAll(pattern)) {
        const fix = replacement && {
          safety: "safe",
          title: "Replace",
          edits: [edit.replace(match, replacement(match.text))],
        };
        report("found", match, {}, { fix });
      }
    },
  });

async function plan(files, ...rules) {
  const config = resolveConfig({ packs: [definePack({ name: "own", rules })] });
  const tree = memoryTree(typeof files === "string" ? { "tides/SKILL.md": files } : files);
  const { files: fixed, dropped } = await planFixes(discover(tree), config, { parser: remarkParser });
  return { after: fixed.map(({ after }) => after), reasons: dropped.map(({ reason }) => reason) };
}

describe("planFixes", () => {
  test("goes on until a fix's own findings are fixed", async () => {
    const rules = [replacing("a", /ebb/, () => "slack"), replacing("b", /slack/, () => "flood")];
    expect(await plan(`${HEAD}ebb ebb`, ...rules)).toEqual({ after: [`${HEAD}flood flood`], reasons: [] });
  });

  test.each(["error", "warning"])("drops only the fix that causes a new %s", async (severity) => {
    const rules = [
      replacing("upper", /\b(?:ebb|reef|neap)\b/, (word) => word.toUpperCase()),
      replacing("no-reef", /REEF/, undefined, severity),
    ];
    expect(await plan(`${HEAD}ebb reef neap`, ...rules)).toEqual({
      after: [`${HEAD}EBB reef NEAP`],
      reasons: ["it would cause own/no-reef"],
    });
  });

  test("takes back a fix whose warning the next fix cannot mend", async () => {
    const rules = [
      replacing("a", /ebb/, () => "slack"),
      replacing("b", /slack/, () => "reef"),
      replacing("no-reef", /reef/, undefined),
      replacing("z", /neap/, () => "spring"),
    ];
    expect(await plan(`${HEAD}ebb neap`, ...rules)).toEqual({
      after: [`${HEAD}ebb spring`],
      reasons: ["it would cause own/b"],
    });
  });

  test("drops a fix that breaks the YAML", async () => {
    expect(
      await plan(
        HEAD,
        replacing("a", /tides$/m, () => "a: b"),
      ),
    ).toEqual({ after: [], reasons: ["it would break the frontmatter"] });
  });

  test("keeps a fix that mends the YAML, whatever that uncovers", async () => {
    const rules = [
      replacing("quote", /(?<!")a: b/, (text) => `"${text}"`),
      replacing("quoted", /"a/, undefined, "error"),
    ];
    expect((await plan("---\nname: a: b\n---\n", ...rules)).after).toEqual(['---\nname: "a: b"\n---\n']);
  });

  test.each([
    ["undo each other", [replacing("a", /ebb/, () => "flood"), replacing("b", /flood/, () => "ebb")]],
    ["never stop", [replacing("a", /ebb/, () => "ebb!")]],
    ["change nothing", [replacing("a", /ebb/, () => "ebb")]],
  ])("leaves out fixes that %s, and keeps the others", async (_, rules) => {
    expect(
      await plan(
        `${HEAD}ebb neap`,
        ...rules,
        replacing("c", /neap/, () => "spring"),
      ),
    ).toEqual({
      after: [`${HEAD}ebb spring`],
      reasons: ["the fixes never come to an end"],
    });
  });

  test("changes a file that two skills share once", async () => {
    const files = { "a/SKILL.md": `${HEAD}ebb`, "b/SKILL.md": { link: "../a/SKILL.md" } };
    expect(
      (
        await plan(
          files,
          replacing("a", /ebb/, () => "flood"),
        )
      ).after,
    ).toEqual([`${HEAD}flood`]);
  });
});

test("an overlay's text shows through links, and leaves its base alone", () => {
  const base = memoryTree({ "a.md": "old", "b.md": { link: "a.md" } });
  const tree = overlayTree(base, new Map([["/a.md", "newer"]]));
  expect([new TextDecoder().decode(tree.read("/b.md", 3)), tree.size("/b.md"), base.size("/a.md")]).toEqual([
    "new",
    5,
    3,
  ]);
});
