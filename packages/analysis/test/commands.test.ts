import { skillOf } from "@skillcheck/testing";
import { describe, expect, test } from "vitest";
import { commandsIn, interpretedBy, runsOf, shellOf, snippetsIn } from "../src/index.js";

function shell(code: string) {
  const skill = skillOf({ files: { "run.sh": code } });
  return shellOf(snippetsIn(skill, skill.file("run.sh"))[0]);
}
function commandsAt(sketch, path = "SKILL.md") {
  const skill = skillOf(sketch);
  return commandsIn(skill, skill.file(path));
}
const texts = (words) => words.map(({ text }) => text);
const names = (commands) => commands.map(({ name }) => name).filter(Boolean);
const fence = (code: string, tag = "sh") => ({ more: `\`\`\`${tag}\n${code}\n\`\`\`` });

describe("shell", () => {
  test.each([
    ["a; b && c || d & e | f", "a b c d e f"],
    ["echo 'a; b' \"c | d\" # e", "echo"],
    ['a "$(b `c`)" <(d)', "c b d a"],
    ["if a; then b; else c; fi; while d; do e; done; f() { g; }", "a b c d e g"],
    ["case $1 in a | b) c ;; esac", "c"],
    ["cat <<END\nnot this $(but this)\nEND\ncat <<'END'\n$(nor this)\nEND", "but cat cat"],
    ["sh -c 'a | b'; eval \"c\"; bash <<END\nd\nEND", "sh a b eval c bash d"],
    ["[[ -n $(a) ]]; x=$(( $(b) + 1 )); y[$(c)]=1", "a b c"],
    ["x=${a:-$(b)}${a#$(c)}${a/x/$(d)}${a:+$(e)}${a[$(f)]}; y={1,$(g)}", "b c d e f g"],
    ["/usr/bin/a; 'b'c; d\\\ne", "a bc de"],
  ])("finds the commands of %j", (code, expected) => {
    expect(names(shell(code).commands).join(" ")).toBe(expected);
  });

  test("takes a command apart", () => {
    const [tides, jq] = shell('LANG=C sudo -u me env A=1 tides --port "Le Havre" 2>log | jq .').commands;
    expect([texts(tides.wrappers), tides.name, texts(tides.args)]).toEqual([
      ["sudo", "env"],
      "tides",
      ["--port", "Le Havre"],
    ]);
    expect(tides.assignments).toMatchObject([{ name: "LANG", values: [{ text: "C" }] }]);
    expect(tides.redirects).toMatchObject([{ operator: ">", descriptor: 2, target: { text: "log" } }]);
    expect([names(tides.pipedTo), names(jq.pipedFrom)]).toEqual([["jq"], ["tides"]]);
  });

  test("a loop hands its pipe and its redirects to the commands in it", () => {
    const [, read] = shell("ports | while read port; do :; done > out").commands;
    expect([names(read.pipedFrom), read.redirects[0].target.text]).toEqual([["ports"], "out"]);
  });

  test("lists each variable that is read, once for each place", () => {
    const { variables } = shell("[[ $A ]] && echo '$NO' \\$NOR \"${B:-$C}\" $(( $D ))");
    expect(variables.map(({ name }) => name).sort()).toEqual(["A", "B", "C", "D"]);
  });

  test("only a default is a fallback", () => {
    const { variables } = shell("echo ${A:-a} ${B:?missing} ${C:+c}");
    expect(variables.map(({ fallback }) => fallback?.text)).toEqual(["a", undefined, undefined]);
  });

  test("a syntax error hides no command", () => {
    const { commands, error } = shell('echo "open\ntides now\nif');
    expect([error !== undefined, names(commands)]).toEqual([true, expect.arrayContaining(["tides"])]);
  });

  test.each(["$(", "(", "{ ", "${a:-", "$((", "if a; then ", "sudo ", "a | ", "eval "])(
    "reads on after 2,000 of %j",
    (opener) => expect(names(shell(`${opener.repeat(2000)}a\ntides now`).commands)).toContain("tides"),
  );
});

describe("where a command stands", () => {
  const hook = "hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: tides now";
  test.each([
    ["fence", "ordered", fence("tides now"), "SKILL.md"],
    ["fence", "ordered", fence("$ tides now\nhigh water", "console"), "SKILL.md"],
    ["inline", "ordered", { more: "Run `tides now`." }, "SKILL.md"],
    ["inline", "shown", { more: "As `./tides now` does." }, "SKILL.md"],
    ["load", "runs", { more: "Now: !`tides now`" }, "SKILL.md"],
    ["hook", "runs", { fields: hook }, "SKILL.md"],
    [
      "hook",
      "runs",
      { files: { "hooks/hooks.json": '{"a": [{"command": "tides", "args": ["now"]}]}' } },
      "hooks/hooks.json",
    ],
    [
      "package-script",
      "runs",
      { files: { "package.json": '{"scripts": {"install": "\\"tides\\" now"}}' } },
      "package.json",
    ],
    ["script", "runs", { files: { go: "#!/bin/sh\ntides now" } }, "go"],
  ])("%s, %s: %j", (origin, mode, sketch, path) => {
    const skill = skillOf(sketch);
    const found = commandsIn(skill, skill.file(path));
    expect(found).toMatchObject([{ name: "tides", snippet: { origin, mode } }]);
    expect(skill.file(path).passage.within(found[0].args[0].passage).text).toBe("now");
  });

  test("a name, a sentence and a tree of files are no commands", () => {
    expect(commandsAt({ more: "Use `docker`, `source code` or `a.py`.\n\n```\nscripts/\n  notes here\n```" })).toEqual(
      [],
    );
  });

  test("a placeholder is an argument", () => {
    const [{ args, redirects }, ...others] = commandsAt(fence("tides <port name> [high|low]"));
    expect([texts(args), redirects, others]).toEqual([["<port name>", "[high|low]"], [], []]);
  });

  test("a here-document closes inside a list", () => {
    const more = "- Do:\n\n  ```sh\n  cat <<END\n  text\n  END\n  tides\n  ```";
    expect(names(commandsAt({ more }))).toEqual(["cat", "tides"]);
  });
});

test.each([
  ["python3 -u -W ignore a.py x", { from: "file", language: "python", file: { text: "a.py" } }],
  ["uv run --with ebb a.py", { from: "file", language: "python", file: { text: "a.py" } }],
  ["npx -y tsx a.ts", { from: "file", language: "javascript", file: { text: "a.ts" } }],
  ["./a x", { from: "file", isDirect: true }],
  ["python -m ebb", { from: "module", module: { text: "ebb" } }],
  ["node -e 'go()'", { from: "argument", code: [{ text: "go()" }] }],
  ["bash -s -- x", { from: "input" }],
])("what %j gives to an interpreter", (code, expected) => {
  expect(interpretedBy(shell(code).commands[0])).toMatchObject(expected);
});

test("runsOf finds the commands that start a script, and no others that name it", () => {
  const lines = [
    'python -u "${CLAUDE_SKILL_DIR}/scripts/tides.py" a',
    "tides.py b | jq .",
    "python .\\scripts\\tides.py c",
    "ruff check scripts/tides.py no",
    "python other/tides.py no",
  ];
  const skill = skillOf({ ...fence(lines.join("\n")), files: { "scripts/tides.py": "" } });
  expect(runsOf(skill, skill.file("scripts/tides.py")).flatMap(({ args }) => texts(args))).toEqual(["a", "b", "c"]);
});

test("runsOf finds a step of a CI job", () => {
  const job = "steps:\n  - run: python scripts/tides.py a\n  - scripts/tides.py b";
  const skill = skillOf({ ...fence(job, "yaml"), files: { "scripts/tides.py": "" } });
  expect(runsOf(skill, skill.file("scripts/tides.py")).flatMap(({ args }) => texts(args))).toEqual(["a", "b"]);
});
