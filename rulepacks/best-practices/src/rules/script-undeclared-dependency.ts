import {
  blocksAround,
  dottedNameOf,
  isLeftover,
  projectOf,
  workingScriptsOf,
  type Script,
  type ScriptImport,
} from "@skillcheck/analysis";
import { cachedView, defineRule, option, parentOf, quote, type Severity, type Skill } from "@skillcheck/core";
import { isTool } from "../agent-files.js";
import { isDeclared, isNearby } from "../scripts/declarations.js";
import { mayBePresent } from "../scripts/may-be-present.js";
import { isWellKnown, packageOf, type Package } from "../scripts/packages.js";
import { programsNeededBy } from "../scripts/programs.js";
import { AUTHORING_GUIDE } from "../sources.js";

const TYPE_IMPORT = /\b(?:import|export) type\b[^"']*["']$/;
const TYPES_ALONE = /\.d\.[cm]?ts$/;
const GUARD = /\btry\b|\bTYPE_CHECKING\b/;
/** A generated file can hold thousands of imports, and each costs a search. */
const MOST_PACKAGES = 100;
/** A larger script is taken for a bundle. Its remaining imports are provided by the program that loads it. */
const MOST_HANDWRITTEN_BYTES = 512 * 1024;

/** Code beside a user interface's components is copied into the user's project with them, and is not run. */
const componentFoldersOf = cachedView(
  ({ supportingFiles }: Skill) =>
    new Set(
      supportingFiles.filter(({ extension }) => /^(?:vue|svelte)$/.test(extension)).map(({ path }) => parentOf(path)),
    ),
);

const AMONG_TOOLS = /(?:^|\/)(?:scripts|hooks)\//;
const RUNS_COMPONENT = /\b(?:bun|deno|tsx)(?: run)? \S{1,200}\.[jt]sx\b/;
const IN_LIBRARY = /(?:^|\/)scripts\/[^/]+\//;

/**
 * Other code in a skill's folder is mostly an application's, which is built and installed by its own means, or the
 * unused part of a library that was copied in whole.
 */
function isOwnTool(skill: Skill, script: Script): boolean {
  const { file } = script;
  const mayBeComponent = /^[jt]sx$/.test(file.extension) && !RUNS_COMPONENT.test(skill.main.text);
  const isNamed = !mayBeComponent && skill.main.text.includes(file.name);
  if (!(AMONG_TOOLS.test(file.path) || isNamed) || !isTool(skill, file)) return false;
  return !IN_LIBRARY.test(file.path) || !isLeftover(skill, script);
}

/** What is imported after the search path was extended is mostly the author's own code, from another folder. */
function isFromAddedFolder({ scan: { code } }: Script, imported: ScriptImport, wanted: Package): boolean {
  const extension = code.find(/\bsys\.path\.(?:insert|append|extend)\b/);
  return extension !== undefined && extension.at.start < imported.at.start && !isWellKnown(wanted);
}

/**
 * Whether the script runs without it: the import is tried, is a fallback, or serves types alone. One under a condition
 * may also depend on a try among `earlier`, the script's optional imports of the same package.
 */
function isOptional(script: Script, imported: ScriptImport, earlier: readonly ScriptImport[]): boolean {
  const { code } = script.scan;
  const { at } = imported;
  const before = code.within({ ...at, start: at.start - 300, end: at.start }).text;
  if (TYPE_IMPORT.test(before)) return true;
  if (!GUARD.test(code.text)) return false;
  // Python's layout tells the usual cases without a parse.
  if (script.language === "python" && /\n(?:import|from) [\w., ]*$/.test(before)) return false;
  if (script.language === "python" && /\btry:\s+(?:import|from) [\w., ]*$/.test(before)) return true;
  const tree = script.syntax;
  if (!tree) return /\btry\s*(?:\{[^}]*|:\s+(?:import|from) .*)$/.test(before);
  const isTried = (other: ScriptImport): boolean => blocksAround(tree, other).some(({ kind }) => kind === "try");
  return blocksAround(tree, imported).some(({ kind, head }) => {
    if (kind !== "if") return kind === "try" || kind === "catch";
    if (head && dottedNameOf(head).endsWith("TYPE_CHECKING")) return true;
    return script.language === "python" && earlier.some(isTried);
  });
}

export const scriptUndeclaredDependency = defineRule({
  name: "script-undeclared-dependency",
  severity: "warning",
  summary:
    "Every third-party package that a script imports, and every well-known tool that a shell script runs, is named in the skill's Markdown or in a manifest.",
  why: "Nothing installs a skill's packages. The script fails on its first run, and the agent has to guess what to install from the import's name. The manifests and the set-up instructions of the skill's plugin count, and so do those of a project in which the skill is run. It is only a suggestion for code outside scripts/ that SKILL.md does not name or that is a user interface's component, for code in a folder within scripts/ to which nothing leads, and where the package may well be there: the skill lies in a personal agent's workspace, the program is run by a project's own skill, the repository's README names it, Bun runs the script and fetches it, a skill beside this one has a module of that name, the script lists a package inline that it never imports by that name, or it is a common dependency, such as requests, and the script imports a declared library that may bring it.",
  help: "Name the package in SKILL.md, or declare it in requirements.txt, package.json or the script's inline metadata.",
  source: AUTHORING_GUIDE,
  covers: ["R7.3", "R7.5"],
  needs: "text",
  options: { allow: option.strings([], "Packages and programs that are always installed where the skill runs.") },
  messages: {
    undeclared: ({ module, name, severity }: Package & { severity: Severity }) => ({
      message: `The script needs ${quote(name)}${name === module ? "" : ` (imported as ${quote(module)})`}, which the skill never declares.`,
      severity,
    }),
    program: ({ name, severity }: Package & { severity: Severity }) => ({
      severity,
      message: `The script runs ${quote(name)}, which has to be installed and which the skill never declares.`,
      help: "Name it in the compatibility field or in the body, or have the script look for it and say what is missing.",
    }),
  },
  check({ skill, options: { allow }, report }) {
    const seen = new Set<string>();
    let optional = 0;
    const isUndeclared = (program: Package): boolean =>
      !seen.has(program.name) && !allow.includes(program.name) && !isDeclared(skill, program);
    const scripts = workingScriptsOf(skill).filter(
      ({ file }) => file.size <= MOST_HANDWRITTEN_BYTES && !TYPES_ALONE.test(file.name),
    );
    for (const script of scripts) {
      const severity = (wanted: Package): Severity => {
        const isNeeded = scripts.some((each) => each.file.text.includes(wanted.module) && isOwnTool(skill, each));
        return isNeeded && !mayBePresent(skill, script, wanted) ? "warning" : "suggestion";
      };
      if (/\.[jt]s$/.test(script.file.path) && componentFoldersOf(skill).has(parentOf(script.file.path))) continue;
      for (const { program, at } of programsNeededBy(skill, script, isUndeclared)) {
        seen.add(program.name);
        report("program", at, {
          ...program,
          severity: projectOf(skill) === undefined ? severity(program) : "suggestion",
        });
      }
      const optionalImports = new Map<string, ScriptImport[]>();
      for (const imported of script.imports) {
        const wanted = packageOf(script, imported);
        if (!wanted || seen.has(wanted.name) || seen.size + optional >= MOST_PACKAGES) continue;
        const isProvided =
          allow.includes(wanted.name) ||
          allow.includes(wanted.module) ||
          isDeclared(skill, wanted) ||
          (script.language === "python" &&
            (isNearby(skill, script, wanted.module) || isFromAddedFolder(script, imported, wanted)));
        const earlier = optionalImports.get(wanted.name) ?? [];
        // Asked last, since it may parse the script.
        if (!isProvided && isOptional(script, imported, earlier)) {
          optionalImports.set(wanted.name, [...earlier, imported]);
          optional++;
          continue;
        }
        seen.add(wanted.name);
        if (!isProvided) report("undeclared", imported, { ...wanted, severity: severity(wanted) });
      }
    }
  },
  examples: {
    valid: [
      { title: "A note in Spanish", files: { "scripts/fit.py": '"""Dependencias: scipy"""\nimport scipy\n' } },
      { title: "A module whose name is not ASCII", files: { "scripts/tides.py": "from 潮汐.db import connect\n" } },
      {
        title: "A component to copy",
        files: { "code/Tides.vue": "<template />", "code/useTides.ts": 'import { useNow } from "@vueuse/core";\n' },
      },
      {
        title: "A tried import after other statements",
        files: {
          "scripts/tides.py": 'try:\n    print("Loading")\n    import ujson\nexcept ImportError:\n    ujson = None\n',
        },
      },
      {
        title: "The standard library and the skill's own modules",
        files: {
          "scripts/tides.py": "import json, os.path\nfrom harbours import find\n# import pandas\n",
          "scripts/harbours.py": "",
          "scripts/chart.mjs": 'import fs from "fs/promises";\nimport { test } from "node:test";\n',
        },
      },
      {
        title: "Named in SKILL.md by its package name",
        more: "Install Pillow first.",
        files: { "scripts/chart.py": "from PIL import Image\n" },
      },
      {
        title: "The many modules of one declared package",
        more: "Install pywin32 on Windows, and pyobjc on macOS.",
        files: {
          "scripts/windows.py": "import win32con, win32event, pywintypes\n",
          "scripts/mac.py": "import AppKit, Quartz\n",
        },
      },
      {
        title: "A package that comes with a declared one",
        more: "The scripts need OpenCV.",
        files: { "scripts/chart.py": "import cv2\nimport numpy\n" },
      },
      {
        title: "A module of the skill next door",
        siblings: [{ name: "moon-phase", files: { "scripts/phases.py": "" } }],
        files: { "scripts/tides.py": 'import sys\nsys.path.append("../moon-phase/scripts")\nimport phases\n' },
      },
      {
        title: "A module from a folder that the script adds",
        files: { "scripts/tides.py": "import sys\nsys.path.insert(0, almanac_folder())\nimport almanac\n" },
      },
      {
        title: "A project's own skill, and the project's manifest",
        path: ".claude/skills/tide-table/SKILL.md",
        files: { "../../../requirements.txt": "scipy\n", "scripts/fit.py": "import scipy\n" },
      },
      {
        title: "An application's skill, with the application's manifest and folders",
        path: "skills/tide-table/SKILL.md",
        files: {
          "../../requirements.txt": "scipy\n",
          "scripts/fit.py": "import scipy\nfrom skills.berths import north\n",
        },
      },
      {
        title: "A prerequisite in the plugin's README",
        files: {
          "../../.claude-plugin/plugin.json": "{}",
          "../../README.md": "## Prerequisites\n\n- jq\n",
          "scripts/tides.sh": "jq .high tides.json\n",
        },
      },
      {
        title: "Modules of a program that the skill names",
        more: "Blender runs the script.",
        files: { "scripts/buoy.py": "import bpy, mathutils\n" },
      },
      { title: "A file of types", files: { "scripts/tides.d.ts": 'import { Server } from "socket.io";\n' } },
      {
        title: "Inline metadata",
        files: {
          "scripts/tides.py": '# /// script\n# dependencies = [\n#   "httpx>=0.27",\n# ]\n# ///\nimport httpx\n',
        },
      },
      {
        title: "A manifest and a shared module at the plugin's root",
        files: {
          "../../.claude-plugin/plugin.json": "{}",
          "../../requirements.txt": "python-dateutil==2.9\n",
          "../../lib/moon.py": "",
          "scripts/tides.py": "import dateutil.parser\nimport moon\n",
        },
      },
      {
        title: "An import that the script can do without",
        files: { "scripts/tides.py": "try:\n    import ujson as json\nexcept ImportError:\n    import json\n" },
      },
      {
        title: "An import that depends on an earlier try",
        files: {
          "scripts/tides.py":
            "try:\n    import ujson\n    FAST = True\nexcept ImportError:\n    FAST = False\nif FAST:\n    from ujson import loads\n",
        },
      },
      {
        title: "A fallback for an older Python",
        files: { "scripts/tides.py": "try:\n    import tomllib\nexcept ImportError:\n    import tomli as tomllib\n" },
      },
      {
        title: "A test, and a template for the user's project",
        files: { "scripts/test_tides.py": "import pytest\n", "assets/app.ts": 'import React from "react";\n' },
      },
      {
        title: "A program that the skill names",
        fields: "compatibility: Needs jq",
        files: { "scripts/tides.sh": "jq .high tides.json\n" },
      },
      {
        title: "A program that the script looks for",
        files: { "scripts/tides.sh": 'command -v jq || { echo "No jq" >&2; exit 1; }\njq .high tides.json\n' },
      },
      {
        title: "A program that is only spoken of",
        files: { "scripts/tides.sh": 'echo "Pipe this to jq"\nsort tides.txt\n' },
      },
      {
        title: "A package that the script installs in its own image",
        files: { "scripts/fit.py": 'image = base.pip_install(\n    "scipy",\n)\n\ndef fit():\n    import scipy\n' },
      },
      {
        title: "Installed packages, and boilerplate for the user's project",
        files: {
          ".venv/lib/site-packages/gauge/auth.py": "import keyring\n",
          "boilerplate/server.ts": 'import Koa from "koa";\n',
        },
      },
      {
        title: "What comes with a declared package whose name is a word",
        more: "First `pip install requests`.",
        files: { "scripts/tides.py": "import urllib3\n" },
      },
      {
        title: "What comes with a declared extra",
        more: 'First `pip install "markitdown[pptx]"`.',
        files: { "scripts/slides.py": "import lxml, six\n" },
      },
      {
        title: "Declared by the skill that holds this one",
        path: "skills/sea/tide-table/SKILL.md",
        files: {
          "../SKILL.md": "---\nname: sea\n---\nInstall ffmpeg.",
          "scripts/film.sh": "ffmpeg -i tide.mov tide.mp4\n",
        },
      },
      { title: "A note in another language", files: { "scripts/load.py": "# 依赖：psutil\nimport psutil\n" } },
      { title: "An allowed package", options: { allow: ["numpy"] }, files: { "scripts/fit.py": "import numpy\n" } },
      {
        title: "Given to uv",
        more: "```sh\nuv run --with requests scripts/tides.py\n```",
        files: { "scripts/tides.py": "import requests\n" },
      },
      {
        title: "Called a library, in Chinese",
        more: "脚本使用requests库。",
        files: { "scripts/tides.py": "import requests\n" },
      },
      {
        title: "In the template of a manifest",
        files: {
          "scripts/tides.js": 'import "dayjs";\n',
          "package.json.template": '{ "dependencies": { "dayjs": "1" } }',
        },
      },
      {
        title: "Java's packages, through a declared bridge",
        more: "Run `pip install JPype1` first.",
        files: { "scripts/tides.py": "from org.harbour import Gauge\n" },
      },
    ],
    invalid: [
      {
        title: "A script that nothing names, beside one that is run",
        more: "Run `python scripts/tides.py`.",
        files: { "scripts/tides.py": "", "scripts/old_fit.py": "import scipy\n" },
        marks: "scipy",
        severity: "warning",
      },
      {
        title: "A module of the skill beside this one",
        files: { "scripts/tides.py": "import harbours\n" },
        siblings: [{ name: "berth-list", files: { "scripts/harbours.py": "" } }],
        marks: "harbours",
        severity: "suggestion",
      },
      {
        title: "One finding for a package, however many scripts import it",
        files: { "scripts/fit.py": "import math, scipy.optimize as so\n", "scripts/plot.py": "import scipy\n" },
        marks: "scipy.optimize",
      },
      {
        title: "What a declared client of a gRPC service may bring",
        more: "Run `pip install tidegauge`, then `python scripts/tides.py`.",
        files: { "scripts/tides.py": "import tidegauge\nimport grpc\n" },
        marks: "grpc",
        severity: "suggestion",
      },
      {
        title: "The file format is named, but not the package",
        more: "Harbours are listed in a YAML file.",
        files: { "scripts/tides.py": "import yaml\n" },
        marks: "yaml",
        says: "PyYAML",
      },
      {
        title: "The package's name is used as a word",
        more: "Answer requests for one day at a time.",
        files: { "scripts/tides.py": "def fetch():\n    import requests\n" },
        marks: "requests",
      },
      {
        title: "A well-known package after an added folder",
        files: { "scripts/fit.py": 'import sys\nsys.path.append("lib")\nimport scipy\n' },
        marks: "scipy",
      },
      {
        title: "The repository's manifest stays behind when the skill is installed",
        path: "skills/tide-table/SKILL.md",
        files: {
          "../../requirements.txt": "scipy\n",
          "../../README.md": "Install with `npx skills add sea/tides`.",
          "scripts/fit.py": "import scipy\n",
        },
        marks: "scipy",
      },
      { title: "A stray script", files: { "try-once.py": "import scipy\n" }, marks: "scipy", severity: "suggestion" },
      {
        title: "Named only in the repository's README",
        path: "skills/tide-table/SKILL.md",
        files: { "../../README.md": "The tide skill wants `jq`.", "scripts/tides.sh": "jq .high tides.json\n" },
        marks: "jq",
        severity: "suggestion",
      },
      {
        title: "The README names the company, and not the package",
        path: "skills/tide-table/SKILL.md",
        files: { "../../README.md": "Skills for OpenAI Codex.", "scripts/ask.py": "import openai\n" },
        marks: "openai",
        severity: "warning",
      },
      {
        title: "Run by Bun",
        files: { "scripts/tides.ts": '#!/usr/bin/env bun\nimport { z } from "zod";\n' },
        marks: "zod",
        severity: "suggestion",
      },
      {
        title: "A package that a declared library may bring",
        more: "First `pip install tidekit`.",
        files: { "scripts/tides.py": "import tidekit\nimport httpx\n" },
        marks: "httpx",
        severity: "suggestion",
      },
      {
        title: "A scoped npm package",
        files: { "scripts/chart.js": 'const { render } = require("@resvg/resvg-js/node");\n' },
        marks: "@resvg/resvg-js/node",
      },
      {
        title: "A program in a shell script",
        files: { "scripts/tides.sh": "high=$(cat tides.json | jq .high)\n" },
        marks: "jq",
      },
      {
        title: "A PowerShell module",
        files: { "scripts/sheet.ps1": "Import-Module ImportExcel\n" },
        marks: "ImportExcel",
      },
      {
        title: "An import for types, and a later one that the work needs",
        files: {
          "scripts/fit.py":
            "if TYPE_CHECKING:\n    import scipy\ndef fit(exact):\n    if exact:\n        import scipy\n",
        },
        marks: "scipy",
      },
      {
        title: "A package that one function tries, and another needs",
        files: {
          "scripts/fit.py":
            "def probe():\n    try:\n        import scipy\n    except ImportError:\n        pass\ndef fit():\n    import scipy\n",
        },
        marks: "scipy",
      },
      {
        title: "An application's code beside the skill",
        more: "The tool is built from `src/`.",
        files: { "src/server.py": "import fastapi\n" },
        marks: "fastapi",
        severity: "suggestion",
      },
      {
        title: "A script that SKILL.md names",
        more: "Run `python fit.py`.",
        files: { "fit.py": "import scipy\n" },
        marks: "scipy",
        severity: "warning",
      },
      {
        title: "In a personal agent's workspace",
        path: "skills/tide-table/SKILL.md",
        files: { "../../SOUL.md": "# Pilot", "scripts/fit.py": "import scipy\n" },
        marks: "scipy",
        severity: "suggestion",
      },
      {
        title: "A program in a project's own skill",
        path: ".claude/skills/tide-table/SKILL.md",
        files: { "scripts/tides.sh": "jq .high tides.json\n" },
        marks: "jq",
        severity: "suggestion",
      },
      {
        title: "In the unused part of a library",
        more: "Run `python scripts/tides.py`.",
        files: { "scripts/tides.py": "print(1)\n", "scripts/charts/shapes/draw.py": "import shapely\n" },
        marks: "shapely",
        severity: "suggestion",
      },
      {
        title: "In the part that is used",
        more: "Run `python scripts/tides.py`.",
        files: { "scripts/tides.py": "from charts import draw\n", "scripts/charts/draw.py": "import shapely\n" },
        marks: "shapely",
        severity: "warning",
      },
      {
        title: "A module that a listed package may bring under another name",
        files: { "scripts/tides.py": '# /// script\n# dependencies = ["harbour-client"]\n# ///\nimport hbclient\n' },
        marks: "hbclient",
        severity: "suggestion",
      },
      {
        title: "A component for the user's application",
        more: "Copy `app/Chart.tsx` into the project.",
        files: { "app/Chart.tsx": 'import { Card } from "antd";\n' },
        marks: "antd",
        severity: "suggestion",
      },
      {
        title: "In a package that is run as a whole",
        more: "Run `python scripts/tides.py`, then `python -m scripts.charts`.",
        files: { "scripts/tides.py": "print(1)\n", "scripts/charts/__main__.py": "import shapely\n" },
        marks: "shapely",
        severity: "warning",
      },
      {
        title: "A package that the inline list forgets",
        files: { "scripts/tides.py": '# /// script\n# dependencies = ["requests"]\n# ///\nimport requests, shapely\n' },
        marks: "shapely",
        severity: "warning",
      },
      {
        title: "In the opening of a package that is imported from",
        more: "Run `python scripts/tides.py`.",
        files: {
          "scripts/tides.py": "from charts.draw import line\n",
          "scripts/charts/draw.py": "line = 1\n",
          "scripts/charts/__init__.py": "import shapely\n",
        },
        marks: "shapely",
        severity: "warning",
      },
    ],
  },
});
