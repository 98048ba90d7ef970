import { expect, test } from "vitest";
import { codeSpan, plainText, table } from "../src/escape.js";
import { read } from "./read-markdown.js";

const HOSTILE = [
  "a | b || c",
  "`one` ``two`` `",
  "<img src=x onerror=alert(1)> </details> <!-- gone",
  "[link](https://a.invalid) ![picture](b.png) [^note] <https://c.invalid>",
  "see www.d.invalid, or mail e@f.invalid",
  "@octocat, @org/team, #12 and GH-3 :tada:",
  "**bold** _slanted_ snake_case ~~struck~~ $x$ &amp; &#64;",
  "`@a`|`@b`",
  "ends in \\",
  "# heading #",
  "- item",
  "12. item",
  "> quote",
  "---",
  "```js",
];

test.each(HOSTILE)("%s stays text in a paragraph, a heading and a table", (text) => {
  for (const markdown of [plainText(text), codeSpan(text)]) {
    const page = read(`${markdown}\n\n## ${markdown}\n\n${table(["A", "B"], [[markdown, "next"]])}`);
    expect(page.text.split("\n")).toEqual([text, text, "A", "B", text, "next"]);
    expect(page.ofType("html", "link", "image", "list", "emphasis", "strong", "delete", "blockquote")).toEqual([]);
    for (const { value } of page.ofType("text")) expect(value).not.toMatch(/@\w|#\d|GH-\d|:tada:/);
  }
});

test("line breaks and control characters are spelt out", () => {
  expect(read(plainText("a\n\n# b\r\u001b")).text).toBe("a\\u{a}\\u{a}# b\\u{d}\\u{1b}");
  expect(read(codeSpan("a\n\nb")).text).toBe("a\\u{a}\\u{a}b");
});

test.each(["a\\|b", "a\\\\|b"])("backslashes before the pipe in %s do not end a cell", (text) => {
  const [[, row]] = read(table(["A", "B", "C"], [[plainText(text), codeSpan(text), "last"]])).tables;
  expect(row).toEqual([text, expect.stringContaining("|b"), "last"]);
});
