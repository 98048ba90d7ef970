import { describe, expect, test } from "vitest";
import {
  cachedView,
  contentSource,
  dataOfFields,
  nearMiss,
  quote,
  remarkParser,
  Skill,
  toolEntriesOf,
  visibleJson,
} from "../src/index.js";

const skillFrom = (text) => new Skill(contentSource(text), remarkParser);
const withFields = (yaml) => skillFrom(`---\n${yaml}\n---\nTides`);
const withBody = (body) => skillFrom(`---\nname: tides\n---\n${body}`);
const sourceAt = (skill, placed) => skill.main.passage.within(placed).text;
const texts = (passages) => passages.map(({ text }) => text);

describe("fields", () => {
  test.each([
    ["plain", "Prints the\n  ebb tide"],
    ["double-quoted", '"Prints \\"caf\\u00e9\\" and \\\n  ebb tide"'],
    ["single-quoted", "'It''s the\n\n  ebb tide'"],
    ["folded", ">- # ebb\n  Prints 🌊 the\n  ebb tide"],
    ["literal", "|\n    Prints\n      the\n    ebb tide\n"],
  ])("a match in a %s value leads back to its source", (_style, value) => {
    const skill = withFields(`description: ${value}`);
    const match = skill.description?.find(/ebb (?<what>tide)/);
    expect(sourceAt(skill, match)).toBe("ebb tide");
    expect(sourceAt(skill, match?.group("what"))).toBe("tide");
  });

  test("numbers keep their source text", () => {
    expect(withFields("version: 1.10").field("version")?.value).toMatchObject({
      type: "number",
      data: 1.1,
      passage: { text: "1.10" },
    });
  });

  test("the fields around invalid YAML are read", () => {
    const skill = withFields("name: &own tides\ndescription: Use when: asked\nalias: *own\ntags: [a, b]");
    expect(skill.frontmatter.problems.map(({ cause }) => cause)).toEqual(["colon-in-value"]);
    expect(dataOfFields(skill.fields)).toMatchObject({
      name: "tides",
      description: "Use when: asked",
      tags: ["a", "b"],
    });
  });

  test("a key named __proto__ is only a key", () => {
    expect(Object.keys(dataOfFields(withFields("__proto__:\n  polluted: yes").fields))).toEqual(["__proto__"]);
  });

  test("frontmatter over its limit is not parsed", () => {
    expect(withFields(`note: ${"é".repeat(33_000)}`).frontmatter.status).toBe("too-large");
  });

  test("tools are never split inside parentheses", () => {
    const entries = toolEntriesOf(
      withFields("allowed-tools: Read, Bash(git add, commit *) Grep").field("allowed-tools"),
    );
    expect(entries.map(({ tool, specifier }) => [tool, specifier])).toEqual([
      ["Read", undefined],
      ["Bash", "git add, commit *"],
      ["Grep", undefined],
    ]);
  });
});

describe("Markdown", () => {
  test("prose leaves out code, tags and link targets, and keeps its length", () => {
    const [prose, ...others] = withBody("Run `x` or [see](a.md) <b>it</b>.\n\n```\ncode\n```").body.prose;
    expect(prose.passage.text).toBe("Run ``` or [see]          it    .");
    expect(others).toEqual([]);
  });

  test("a section holds its subsections", () => {
    const sections = withBody("# A\na\n## B\nb\n# C\nc").body.sections;
    expect(sections.map(({ title, content }) => [title, content.text.trim()])).toEqual([
      ["A", "a\n## B\nb"],
      ["B", "b"],
      ["C", "c"],
    ]);
  });

  test("a code block knows whether it is closed", () => {
    const blocks = withBody("- a\n  ```SH\n  ls\n  ```\n\n````\n```\nopen").body.codeBlocks;
    expect(blocks.map(({ language, isClosed, content }) => [language, isClosed, content.text])).toEqual([
      ["sh", true, "  ls"],
      ["", false, "```\nopen"],
    ]);
  });

  test("sentences do not end at an abbreviation or inside a name", () => {
    expect(texts(withBody("Use a tool, e.g. tides.py. Stop!").body.passage.sentences())).toEqual([
      "Use a tool, e.g. tides.py.",
      "Stop!",
    ]);
  });

  test.each([
    ["emphasis", `${"*".repeat(5000)}a${"*".repeat(5000)}`],
    ["quotes", ">".repeat(5000)],
    ["lists", `${"- ".repeat(5000)}a`],
    ["links", "[a](".repeat(5000)],
    ["brackets", "[".repeat(5000)],
  ])("extreme nesting of %s never reaches the parser", (_kind, body) => {
    const parser = () => expect.unreachable();
    expect(new Skill(contentSource(body), parser).body.tooDeepAt).toBeDefined();
  });

  test.each(["a_", "a*", "a~", "a] ", "a <?", "a`", "www._", "a_\n"])(
    "a paragraph crowded with %j never reaches the parser",
    (unit) => {
      const { body } = new Skill(contentSource(unit.repeat(50_000)), () => expect.unreachable());
      expect([body.nodes("text"), body.isTooDense]).toEqual([[], true]);
    },
  );

  test("crowded paragraphs add up", () => {
    const text = `${"a_".repeat(5000)}\n\n`;
    expect([1, 50].map((count) => withBody(text.repeat(count)).body.isTooDense)).toEqual([false, true]);
  });

  test.each([
    ["paragraphs", "Call `get_tide` with **care**, as [the guide](a_b.md) says.\n\n".repeat(20_000)],
    ["a list", "- `get_tide`: [guide](a_b.md)\n".repeat(20_000)],
    ["a table", `a|b\n-|-\n${"`get_tide`|**high**\n".repeat(20_000)}`],
    [
      "numbered steps",
      `Steps:\n${Array.from({ length: 9000 }, (_, step) => `${step + 1}. **Call** \`it\``).join("\n")}`,
    ],
    ["names", "tide_high_mark,12\n".repeat(8000)],
    ["a fence", `~~~\n${"a_".repeat(200_000)}\n~~~`],
  ])("a large text of %s is within the limits", (_kind, text) => {
    expect(withBody(text).body.tooDeepAt).toBeUndefined();
  });

  test("a path of any length is resolved", () => {
    const { status, path } = withBody("").resolve(`${"a/".repeat(200_000)}${"../".repeat(199_999)}b.md`);
    expect([status, path]).toEqual(["missing", "a/b.md"]);
  });

  test("it is not parsed until a view needs that, and then once", () => {
    let parses = 0;
    const { body } = new Skill(contentSource("# One two"), (text) => (parses++, remarkParser(text)));
    expect([body.counts.words, parses]).toEqual([3, 0]);
    expect([body.prose.length, body.sections.length, parses]).toEqual([1, 1, 1]);
  });

  test.each(["[a]: a.md", "> - [a]: a.md", "[a\\]]: a.md", "[a\\[b]: a.md", "[a\nb]: a.md"])(
    "the link definition %j is a reference",
    (body) => expect(new Skill(contentSource(body), remarkParser).references).toMatchObject([{ path: "a.md" }]),
  );

  test("type hints are no reason to parse for references", () => {
    const body = "def a() -> list[str]:\ndef b() -> dict[str, list[int]]:\n";
    expect(new Skill(contentSource(body), () => expect.unreachable()).references).toEqual([]);
  });
});

test("two views of one analysis each keep their own answer", () => {
  const analyse = (_subject, answer) => answer;
  const [first, second] = [cachedView(analyse), cachedView(analyse)];
  for (const subject of [new Skill(contentSource(""), remarkParser), {}]) {
    expect([first(subject, 1), second(subject, 2), first(subject, 3)]).toEqual([1, 2, 1]);
  }
});

describe("phrasing", () => {
  test("a near miss is a slip, not merely the nearest name", () => {
    expect(["nmae", "Allowed_Tools", "type", "tools"].map((key) => nearMiss(key, ["name", "allowed-tools"]))).toEqual([
      "name",
      "allowed-tools",
      undefined,
      undefined,
    ]);
  });

  test("a cut quotation ends in no long part of a word", () => {
    expect(quote(`key ${"a".repeat(40)}`, 30)).toBe('"key aaaaaaaa…"');
  });

  test("printable JSON parses to the same data", () => {
    const data = { text: "\u001b\u009b\u202e\u{e0041}é" };
    expect(visibleJson(data)).toMatch(/^[ -~\né]+$/);
    expect(JSON.parse(visibleJson(data))).toEqual(data);
  });
});
