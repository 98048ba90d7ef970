import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { globSync } from "tinyglobby";
import { describe, expect, test } from "vitest";
import { publishedPackages, ROOT } from "../scripts/workspace.js";

/** What each package may import of ours, as docs/architecture.md has it. The first match holds. */
const LAYERS: [RegExp, { values: RegExp; types?: RegExp }][] = [
  [/^core$/, { values: /^$/ }],
  [/^(?:analysis|archive|testing|review)$/, { values: /^core$/ }],
  [/^(?:pack-|route$)/, { values: /^(?:core|analysis)$/ }],
  [/^node$/, { values: /^(?:core|archive)$/ }],
  [/^judge$/, { values: /^(?:core|review)$/ }],
  [/^audit$/, { values: /^(?:core|analysis|archive|pack-.*)$/ }],
  [/^reporter-/, { values: /^(?:core|reporter-markdown)$/, types: /^(?:pack-.*|audit|route)$/ }],
  [/^recommended$/, { values: /^(?:core|node|pack-.*)$/ }],
  [/^(?:cli|language-server)$/, { values: /^(?!cli$|testing$)/ }],
];
const USES_NODE = /^(?:node|judge|recommended|cli|language-server)$/;
/** Types that no declaration names, so that whoever installs the package can do without them. */
const PRIVATE_TYPES = new Set(["sarif"]);
const short = (name) => name.replace("@skillcheck/", "");

function importsOf(folder) {
  return globSync(`${folder}/src/**/*.ts`, { cwd: ROOT }).flatMap((file) => {
    // Code inside a template, as in an example or a scaffold, is indented or quoted.
    const statements = readFileSync(join(ROOT, file), "utf8")
      .replace(/`(?:\\.|[^`\\])*`/gs, "``")
      .matchAll(/^(?:import|export) (type )?(?:[^;=(]*? from )?"([^"]+)";$|\bimport\("([^"]+)"\)/gm);
    return [...statements].map(([, type, fixed, lazy]) => ({ file, from: fixed ?? lazy, isType: Boolean(type) }));
  });
}

describe.each(publishedPackages())("$name", ({ name, folder, dependencies = {} }) => {
  const imports = importsOf(folder);
  const listed = (chosen) => chosen.map(({ file, from }) => `${file}: ${from}`);

  test("imports only from the layers below it", () => {
    const layer = LAYERS.find(([pattern]) => pattern.test(short(name)))?.[1];
    const isAllowed = ({ from, isType }) =>
      layer?.values.test(short(from)) || (isType && layer?.types?.test(short(from)));
    expect(layer).toBeDefined();
    expect(listed(imports.filter((each) => each.from.startsWith("@skillcheck/") && !isAllowed(each)))).toEqual([]);
    expect(
      listed(
        imports.filter(
          ({ file, from }) => from.startsWith(".") && !posix.join(file, "..", from).startsWith(`${folder}/src/`),
        ),
      ),
    ).toEqual([]);
    expect(listed(imports.filter(({ from }) => from.startsWith("node:") && !USES_NODE.test(short(name))))).toEqual([]);
  });

  test("declares just the dependencies that it imports", () => {
    const used = imports
      .filter(({ from }) => !/^(?:\.|node:)/.test(from) && !PRIVATE_TYPES.has(from))
      .map(({ from }) => /^(?:@[^/]+\/)?[^/]+/.exec(from)?.[0]);
    const declared = Object.keys(dependencies).map((dependency) => dependency.replace(/^@types\//, ""));
    expect(new Set(declared)).toEqual(new Set(used));
  });

  test("exports what it has promised", async () => {
    expect(Object.keys(await import(join(ROOT, folder, "src/index.ts"))).sort()).toMatchSnapshot();
  });
});
