import { Passage } from "@skillcheck/core";
import { describe, expect, test } from "vitest";
import { argumentOf, blocksAround, dottedNameOf, partsOf, syntaxFaultOf, syntaxOf, textOf } from "../src/index.js";

const passageOf = (text, file = "SKILL.md") => new Passage(text, { file, start: 0, end: text.length });
const python = (text) => syntaxOf(passageOf(text), "python");
const javascript = (text, file?) => syntaxOf(passageOf(text, file), "javascript");
const namesOf = (tree) => tree.calls.map(({ name }) => name);
/** For each `use(x)`, the strings that are assigned to its `x`. */
const valuesUsed = (tree) =>
  tree.calls
    .filter(({ name }) => name === "use")
    .map((call) =>
      argumentOf(call, 0)
        .variable?.assignments.map(({ value }) => textOf(value))
        .join("+"),
    );

describe("a call's name", () => {
  test.each([
    ["from subprocess import run as go\ngo(x)", "subprocess.run"],
    ["import os.path, urllib.request as web\nweb.urlopen(x)", "urllib.request.urlopen"],
    ["import os\nshell = os.system\nshell(x)", "os.system"],
    ["from os import *\nsystem(x)", "os.system"],
    ["from os import *\neval(x)", "eval"],
    ["from . import util\nutil.go()", ".util.go"],
    ['getattr(__import__("os"), "system")(x)', "os.system"],
    ["open(path).read()", ".read"],
    ["def f(os):\n    os.system(x)", ".system"],
    ["def input(): pass\ninput()", ""],
    ["exec(x)\nexec = None", "exec"],
    ["ｅｘｅｃ(x)", "exec"],
    ["a = b\nb = a\na()", ""],
    ['@app.route("/")\ndef f(): pass', "app.route"],
    ['print(f"{x:{width()}}")', "print"],
  ])("in Python: %j is %j", (text, name) => expect(namesOf(python(text))[0]).toBe(name));

  test.each([
    ['go(x); import { exec as go } from "node:child_process";', "child_process.exec"],
    ['import fs from "fs"; fs.promises?.rm(x)', "fs.promises.rm"],
    ['require("node:child_process").exec(x)', "child_process.exec"],
    ['go(x); const { exec: go } = await import("child_process")', "child_process.exec"],
    [
      'import { promisify } from "util"; import * as cp from "child_process"; promisify(cp.exec)(x)',
      "child_process.exec",
    ],
    ['(0, globalThis["eval"])(x)', "eval"],
    ["(fetch as any)!(x)", "fetch"],
    ["new Function(x)", "Function"],
    ["$`rm ${x}`", "$"],
    ["fetch(x); function fetch() {}", ""],
    ["<a onClick={() => eval(x)} />", "eval"],
  ])("in JavaScript: %j is %j", (text, name) => expect(namesOf(javascript(text))[0]).toBe(name));
});

describe("scopes", () => {
  test.each([
    ['x = "a"\ndef f():\n    x = "b"\n    use(x)\nuse(x)', ["b", "a"]],
    ['def f():\n    global x\n    x = "b"\nx = "a"\nuse(x)', ["b+a"]],
    ['def f():\n    x = "a"\n    def g():\n        nonlocal x\n        x = "b"\n    use(x)', ["a+b"]],
    ['x = "a"\n[use(x) for x in "b"]\nuse(x)', ["b", "a"]],
    ['[(x := "a") for y in z]\nuse(x)', ["a"]],
    ['x = "a"\nclass C:\n    x = "b"\n    def f(self):\n        use(x)\n        use(self.x)', ["a", "b"]],
    [
      'class C:\n    def f(me): me.x = "a"\n    def g(self): use(self.x)\nclass D:\n    def g(self): use(self.x)',
      ["a", ""],
    ],
    ['x, y = "a", "b"\nuse(y)', ["b"]],
    ['def f(x="a"):\n    use(x)', ["a"]],
    ['with "a" as x, "b" as y:\n    use(y)', ["b"]],
    ['match "a":\n    case [x] if use(x): pass', ["a"]],
  ])("in Python: %j", (text, values) => expect(valuesUsed(python(text))).toEqual(values));

  test.each([
    ['const x = "a"; { const x = "b"; use(x) } use(x)', ["b", "a"]],
    ['function f() { use(x); { var x = "a" } } use(x)', ["a", undefined]],
    ['for (const x of "a") use(x); use(x)', ["a", undefined]],
    ['function f() { x = "a" } use(x)', ["a"]],
    ['class C { x = "a"; f() { return () => use(this.x) } g() { this.x = "b" } }', ["a+b"]],
    ['const x = "a"; try {} catch (x) { use(x) }', [""]],
  ])("in JavaScript: %j", (text, values) => expect(valuesUsed(javascript(text))).toEqual(values));
});

test("assignments say how the value reaches the variable", () => {
  const forms = (tree) => tree.assignments.map(({ variable, form, key }) => [variable?.name, form, key]);
  expect(forms(python("a = v\na[k] = v\na += v\nb, c = v"))).toEqual([
    ["a", "whole", undefined],
    ["a", "into-part", undefined],
    ["a", "into-part", undefined],
    ["b", "from-part", undefined],
    ["c", "from-part", undefined],
  ]);
  expect(forms(javascript("const { k: a } = v"))).toEqual([["a", "from-part", "k"]]);
  expect(dottedNameOf(python('import os\nos.environ["A"] = v').assignments[0].target)).toBe("os.environ.A");
});

test("a string's text has its escapes resolved, and keeps its places", () => {
  const text = String.raw`"""doc"""` + "\n" + String.raw`x = "\x72m " r'-r\f' f" {{{path}}}"  # why`;
  const tree = python(text);
  const [first, path, last] = tree.strings[0].parts;
  expect([first.text, path.name, last.text]).toEqual([String.raw`rm -r\f {`, "path", "}"]);
  const { start, end } = first.find("rm -r").at;
  expect(text.slice(start, end)).toBe(String.raw`\x72m " r'-r`);
  expect(tree.comments.map((comment) => comment.text)).toEqual(['"""doc"""', "# why"]);
  expect(textOf(javascript(String.raw`f("\u{72}m\a\n")`).strings[0])).toBe("rma\n");
});

test("a function has its parameters and results, and parts know their parent", () => {
  const [method] = python("class C:\n    def f(self, a, *b):\n        return a + b + 1").functions;
  expect(method.parameters.map(([{ name }]) => name)).toEqual(["a", "b"]);
  const [sum] = method.results;
  expect(partsOf(sum).map(({ parent, within }) => parent === sum && within === method)).toEqual([true, true, true]);
  expect(method.parameters[0][0].uses).toEqual([sum.operands[0]]);
  expect(javascript("({ a, b }, c) => a").functions[0].parameters.map(({ length }) => length)).toEqual([2, 1]);
});

test.each([
  ["export const a = 1; function b() {} export { b as c }; export default () => 1", ["a", "c", "default"]],
  ["exports.a = 1; module.exports = { b() {} }", ["a", "default", "b"]],
])("the exports of %j", (text, names) => expect([...javascript(text).exports.keys()]).toEqual(names));

test.each([
  ["python", "   a()\n   if x:\n       await b()\n   return"],
  ["python", 'def f():\n    yield\na(400., rf"\\{{{x}")\nb()'],
  ["javascript", "const x = await a(); const x = <T>b(); return"],
])("a snippet, and syntax that a parser lacks, in %s: %j", (language, text) => {
  expect(namesOf(syntaxOf(passageOf(text), language))).toEqual(["a", "b"]);
});

test.each([
  ["python", "a()\nb(]", 6],
  ["python", 'a()\nb = "open', 4],
  ["javascript", "a();\nb(]", 7],
])("a fault in %s has its place: %j", (language, text, start) => {
  expect(syntaxOf(passageOf(text), language)).toBeUndefined();
  expect(syntaxFaultOf(passageOf(text), language)).toMatchObject({ kind: "syntax", at: { start } });
});

test("TypeScript that doubles the parser's work at each level is refused", () => {
  const text = `${"async<T>(a = ".repeat(60)}1${")".repeat(60)}`;
  expect(syntaxFaultOf(passageOf(text, "a.ts"), "javascript")?.kind).toBe("limit");
});

test.each([
  ["with (a / b).open() as (c, d):\n    go()", "go()"],
  ["with (a as b, c as d):\n    pass\ngo()", "go()"],
  ['x = "é😀" + f"é{go()}"', "go()"],
])("a call keeps its place in %j", (text, written) => {
  const { start, end } = python(text).calls.at(-1).at;
  expect(text.slice(start, end)).toBe(written);
});

test("the blocks around a place, innermost first", () => {
  const kinds = (tree) => blocksAround(tree, tree.calls[0]).map(({ kind, head }) => [kind, head?.name]);
  const expected = [
    ["else", "b"],
    ["try", undefined],
  ];
  expect(kinds(python("try:\n    if a: pass\n    elif b: pass\n    else: go()\nfinally: pass"))).toEqual(expected);
  expect(kinds(javascript("try { if (a) {} else if (b) {} else go() } finally {}"))).toEqual(expected);
});

describe.each(["python", "javascript"])("extreme %s", (language) => {
  test.each([
    ["brackets", `${"[".repeat(20_000)}${"]".repeat(20_000)}`],
    ["members", `a${".b".repeat(20_000)}`],
    ["calls", `a${"()".repeat(20_000)}`],
    ["terms", `a${" - b".repeat(20_000)}`],
  ])("is refused for its depth: %s", (_, text) => {
    expect(syntaxFaultOf(passageOf(text), language)?.kind).toBe("limit");
  });

  test("a long sum is flat", () => {
    expect(syntaxOf(passageOf(`a${" + b".repeat(2999)}`), language).roots[0].operands).toHaveLength(3000);
  });
});
