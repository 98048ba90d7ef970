import { isLeftover, workingScriptsOf } from "@skillcheck/analysis";
import { defineRule, edit, quote, type Fix, type Passage } from "@skillcheck/core";
import { severityFor } from "../severity.js";
import { isInUncalledFunction } from "../starts/uncalled.js";

const STANDARD =
  "os sys re json math time datetime argparse subprocess shutil logging csv random pathlib tempfile itertools collections hashlib base64 textwrap traceback warnings";
const ALIASES: Readonly<Record<string, string>> = {
  np: "numpy",
  pd: "pandas",
  plt: "matplotlib.pyplot",
  sns: "seaborn",
  sm: "statsmodels.api",
};
const NAMES = [...STANDARD.split(" "), "requests", "yaml", ...Object.keys(ALIASES)];
/** Starts at the dot and looks back, which is many times as fast as trying each word. */
const USE = new RegExp(String.raw`\.(?=[A-Za-z])(?<=(?<![\w.])(${NAMES.join("|")})\.)`, "g");
const BINDS_ANY_NAME = /\bimport \*|\b(?:exec|globals)\(/;

/** Whatever binds a name spells it without a dot after it, apart from `import os.path`. */
const mayBeBound = (name: string, code: string): boolean =>
  new RegExp(String.raw`(?<![\w.])${name}(?![\w.])(?<!\bfrom +${name})|\bimport [\w., ]*\b${name}\.`).test(code);

/** Annotations are not evaluated after `from __future__ import annotations`. */
function isOnlyInAnnotations(name: string, code: string): boolean {
  const evaluated = new RegExp(String.raw`(?<![\w.])${name}\.[\w.]+\(|(?<![\w.]|(?::|->|\|) |\[)${name}\.\w`);
  return code.includes("from __future__ import annotations") && !evaluated.test(code);
}

/** `datetime.now()` means the class, and `datetime.datetime.now()` the module. */
function importFor(name: string, use: string): string {
  if (name === "datetime" && !/\.(?:datetime|date|time|timedelta|timezone|UTC)$/.test(use))
    return "from datetime import datetime";
  return ALIASES[name] ? `import ${ALIASES[name]} as ${name}` : `import ${name}`;
}

function adding(statement: string, code: Passage): Fix | undefined {
  const first = code.find(/^(?:import|from) (?!__future__)/m);
  return (
    first && { safety: "unsafe", title: `Add "${statement}"`, edits: [edit.insertBefore(first, `${statement}\n`)] }
  );
}

export const moduleNotImported = defineRule({
  name: "module-not-imported",
  severity: "warning",
  summary: "A Python script imports the well-known modules that it uses.",
  why: "The script stops with a NameError when it reaches the line, which is often on a path that its author never tried. Only common modules and their usual short names are looked for. It is a suggestion in a script that does not parse or to which nothing in the skill leads, and in a function that nothing calls.",
  source: "The Python Language Reference, Naming and binding",
  needs: "text",
  fixes: ["unsafe"],
  messages: {
    unbound: ({ name, statement, isSure }: { name: string; statement: string; isSure: boolean }) => ({
      message: `The script uses ${quote(name)}, and never imports it.`,
      help: `Add "${statement}".`,
      severity: severityFor(isSure),
    }),
  },
  check({ skill, report }) {
    for (const script of workingScriptsOf(skill).filter(({ language }) => language === "python")) {
      const { code } = script.scan;
      for (const name of new Set(Array.from(code.text.matchAll(USE), ([, used = ""]) => used))) {
        if (mayBeBound(name, code.text) || BINDS_ANY_NAME.test(code.text)) continue;
        if (isOnlyInAnnotations(name, code.text)) continue;
        const uses = code.findAll(new RegExp(String.raw`(?<![\w.]|\bfrom +)${name}\.\w+`));
        const [use] = uses;
        if (!use) continue;
        const statement = importFor(name, use.text);
        const isRun = script.syntax !== undefined && !isLeftover(skill, script);
        const isSure = isRun && uses.some(({ at }) => !isInUncalledFunction(skill, script, at));
        report("unbound", use, { name, statement, isSure }, { fix: adding(statement, code) });
      }
    }
  },
  examples: {
    valid: [
      { title: "A script that was put away", files: { "deprecated/tides.py": "print(os.getcwd())\n" } },
      {
        title: "An annotation that is never evaluated",
        files: { "scripts/tides.py": "from __future__ import annotations\ndef fit(heights: np.ndarray): pass\n" },
      },
      { title: "Imported with a part of it", files: { "scripts/tides.py": "import os.path\nos.getcwd()\n" } },
      { title: "Only imported from", files: { "scripts/tides.py": "from os.path import join\n" } },
      { title: "A variable of that name", files: { "scripts/tides.py": "def show(time):\n    print(time.hour)\n" } },
      { title: "In a string", files: { "scripts/tides.py": 'print("Call sys.exit")\n' } },
      { title: "A star import", files: { "scripts/tides.py": "from common import *\nsys.exit(1)\n" } },
    ],
    invalid: [
      {
        title: "Used twice",
        files: { "scripts/tides.py": "sys.stderr.write('x')\nsys.exit(1)\n" },
        marks: "sys.stderr",
      },
      {
        title: "Only a name from it is imported",
        files: { "scripts/tides.py": "from os import getcwd\nos.chdir(getcwd())\n" },
        marks: "os.chdir",
        fixed: { files: { "scripts/tides.py": "import os\nfrom os import getcwd\nos.chdir(getcwd())\n" } },
      },
      {
        title: "An application's module that the skill never runs",
        files: { "server/ports.py": "sys.exit(1)\n" },
        marks: "sys.exit",
        severity: "suggestion",
      },
      {
        title: "A script that nothing names, beside one that is run",
        more: "Run `python3 scripts/tides.py`.",
        files: { "scripts/tides.py": "print(1)\n", "scripts/patch.py": "sys.exit(1)\n" },
        marks: "sys.exit",
        severity: "suggestion",
      },
      {
        title: "A function that nothing calls",
        files: { "scripts/tides.py": "def give_up():\n    sys.exit(1)\n" },
        marks: "sys.exit",
        severity: "suggestion",
      },
      {
        title: "A function that another script calls",
        files: {
          "scripts/ends.py": "def give_up():\n    sys.exit(1)\n",
          "scripts/tides.py": "import ends\nends.give_up()\n",
        },
        marks: "sys.exit",
        severity: "warning",
      },
      {
        title: "A usual short name",
        files: { "scripts/fit.py": "np.mean([1])\n" },
        marks: "np.mean",
        says: "numpy as np",
      },
    ],
  },
});
