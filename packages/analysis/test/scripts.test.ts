import { Passage } from "@skillcheck/core";
import { skillOf } from "@skillcheck/testing";
import { describe, expect, test } from "vitest";
import { languageOfFence, scanScript, scriptsOf, workingScriptsOf } from "../src/index.js";

const scan = (text, language) => scanScript(new Passage(text, { file: "x", start: 0, end: text.length }), language);
const texts = (passages) => passages.map(({ text }) => text);
const scripts = (files) => scriptsOf(skillOf({ files }));

describe("scanScript", () => {
  test.each([
    ["python", `a = "#x" # it's\nb = 'y\\''`, ["# it's"], ["#x", "y\\'"]],
    ["python", `def f():\n  """Doc."""\n  g(\n  """text"""\n  )`, ['"""Doc."""'], ["text"]],
    ["python", `a = "open\nb = 1 # c`, ["# c"], ["open"]],
    ["shell", `echo $# \${#a} a#b 'c\\' # d`, ["# d"], ["c\\"]],
    ["shell", `x="a $(f "b" $(g)) c" # d`, ["# d"], ["a ", "b", " c"]],
    ["shell", `cat <<-'END' >f # c\nit's\n\tEND\necho "z"`, ["# c"], ["it's\n", "z"]],
    ["shell", `echo $((1 << n)) <<< word\n# c`, ["# c"], []],
    ["javascript", "a = `x${{ k: `y` }.k}z` // c", ["// c"], ["x", "y", "z"]],
    ["javascript", `a = b / c / d; e = /["/]/g; /* f */ g("//")`, ["/* f */"], ['["/]', "//"]],
    ["powershell", `<# a #> "b\`"$(f 'c')" # d\n@"\ne"\n"@`, ["<# a #>", "# d"], ['b`"', "c", '\ne"']],
  ])("reads %s: %j", (language, text, comments, strings) => {
    const found = scan(text, language);
    expect([texts(found.comments), texts(found.strings)]).toEqual([comments, strings]);
    expect(found.code.text).toHaveLength(text.length);
  });

  test("blanks in place", () => {
    const { code, withoutComments, source } = scan(`run("ls") # go\nend`, "python");
    expect(code.text).toBe(`run("  ")     \nend`);
    expect(withoutComments.text).toBe(`run("ls")     \nend`);
    expect(source.within(code.find(/".*"/)).text).toBe('"ls"');
  });

  test("follows any depth of nesting", () => {
    expect(scan('"a$('.repeat(50_000), "shell").strings).toHaveLength(50_000);
  });
});

test("a fence's tag names a language", () => {
  expect(["Bash", "python3", "ts", "pwsh", "json", ""].map(languageOfFence)).toEqual([
    "shell",
    "python",
    "javascript",
    "powershell",
    undefined,
    undefined,
  ]);
});

describe("scriptsOf", () => {
  test("knows a script by its shebang", () => {
    const found = scripts({ "bin/go": "#!/usr/bin/env -S python3.12 -u\n", LICENSE: "sh" });
    expect(found.map(({ file, language }) => [file.path, language])).toEqual([["bin/go", "python"]]);
  });

  test.each([
    ["a.py", "import os, yaml as y\n# import no\nfrom lib import b", ["os", "yaml", "lib.b=lib/b.py"]],
    ["a.py", "from .lib.b import (\n  c,\n)\nimport b", [".lib.b=lib/b.py", "b=lib/b.py"]],
    ["a.ts", `import c from "./lib/c.js";\nrequire('ws'); "import 'no'"`, ["./lib/c.js=lib/c.ts", "ws"]],
    ["a.js", `import "../lib/c.ts"; Array.from("no")`, ["../lib/c.ts"]],
    ["a.sh", `. "$(dirname "$0")/lib/d.sh"\nfind . -name x`, ["/lib/d.sh=lib/d.sh"]],
    ["a.ps1", `. "$PSScriptRoot\\lib\\e.ps1"\nImport-Module Az`, ["$PSScriptRoot\\lib\\e.ps1=lib/e.ps1", "Az"]],
  ])("resolves the imports of %s: %j", (name, text, expected) => {
    const [script] = scripts({ [name]: text, "lib/b.py": "", "lib/c.ts": "", "lib/d.sh": "", "lib/e.ps1": "" });
    expect(script.imports.map(({ module, file }) => (file ? `${module}=${file.path}` : module))).toEqual(expected);
  });

  test("a sample is one until SKILL.md says to run it", () => {
    const files = { "assets/app.js": "", "resources/setup.sh": "", "scripts/go.sh": "" };
    const skill = skillOf({ files, more: "Copy `assets/app.js`, then run `bash resources/setup.sh`." });
    expect(workingScriptsOf(skill).map(({ file }) => file.path)).toEqual(["resources/setup.sh", "scripts/go.sh"]);
  });

  test("a module with a demonstration is no entry point", () => {
    const demo = "if __name__ == '__main__':\n  show()";
    const more = "```python\nfrom scripts.moon import phase\n```";
    const found = scriptsOf(skillOf({ more, files: { "scripts/moon.py": demo, "scripts/sun.py": demo } }));
    expect(found.map(({ isEntryPoint }) => isEntryPoint)).toEqual([false, true]);
  });

  test("what SKILL.md says to run, or what asks for input, is an entry point whatever its shape", () => {
    const files = { "scripts/a.js": "draw();", "scripts/b.py": "day = int(input())", "scripts/c.js": "draw();" };
    const found = scriptsOf(skillOf({ more: "Run `scripts/a.js`.", files }));
    expect(found.map(({ isEntryPoint }) => isEntryPoint)).toEqual([true, true, false]);
  });

  test("tells entry points from modules and tests", () => {
    const found = scripts({
      "both.py": "if __name__ == '__main__':\n  go(sys.argv)",
      "main.py": "import both, helper\nprint(1)",
      "helper.py": "print(2)",
      "unused.py": "def f():\n  print(3)",
      "page.js": "document.title = 'x';",
      "test_main.py": "import main\nprint(4)",
    });
    expect(found.filter((script) => script.isEntryPoint).map(({ file }) => file.path)).toEqual(["both.py", "main.py"]);
    expect(found.filter((script) => script.isTest).map(({ file }) => file.path)).toEqual(["test_main.py"]);
  });
});
