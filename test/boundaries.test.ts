import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { globSync } from "tinyglobby";
import { describe, expect, test } from "vitest";
import { publishedPackages, ROOT } from "../scripts/workspace.js";

/** What each package may import of ours, as docs/architecture.md has it. The first match holds. */
const LAYERS: [RegExp, RegExp][] = [
  [/^core$/, /^$/],
  [/^(?:analysis|archive|testing|review)$/, /^core$/],
  [/^(?:pack-|route$)/, /^(?:core|analysis)$/],
  [/^installed$/, /^(?:core|pack-portability|pack-plugins)$/],
  [/^node$/, /^(?:core|archive|installed)$/],
  [/^judge$/, /^(?:core|review)$/],
  [/^audit$/, /^(?:core|analysis|archive|pack-.*)$/],
  // GitHub's step summary is the Markdown report, cut to size.
  [/^reporter-ci$/, /^(?:core|reporter-markdown)$/],
  [/^reporter-/, /^core$/],
  [/^recommended$/, /^(?:core|analysis|node|pack-.*)$/],
  [/^(?:cli|language-server)$/, /^(?!cli$|testing$)/],
];
const USES_NODE = /^(?:node|judge|recommended|cli|language-server)$/;
/** Types that no declaration names, so that whoever installs the package can do without them. */
const PRIVATE_TYPES = new Set(["sarif"]);
/** JavaScript's statements, expressions and definitions contain each other, so the files that read them do too. */
const RECURSIVE = /^packages\/analysis\/src\/syntax\/javascript\/(?:statements|expressions|definitions)\.ts$/;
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

/** The imports of a package's own files, as [importer, imported]. */
function fileImports(imports) {
  return imports
    .filter(({ from }) => from.startsWith("."))
    .map(({ file, from }) => [file, posix.join(file, "..", from).replace(/\.js$/, ".ts")]);
}

/** The edges that lie on a circle: what is left once those that lead to a dead end, or come from none, are removed. */
function circlesIn(edges) {
  const [starts, ends] = [new Set(edges.map(([start]) => start)), new Set(edges.map(([, end]) => end))];
  const left = edges.filter(([start, end]) => ends.has(start) && starts.has(end));
  return left.length < edges.length ? circlesIn(left) : [...new Set(left.map((edge) => edge.join(" -> ")))];
}

test("circlesIn finds a circle, and nothing else", () => {
  expect(circlesIn(["ab", "bc", "cb", "cd", "ad"].map((edge) => [...edge]))).toEqual(["b -> c", "c -> b"]);
});

test("core's folders do not import each other in a circle, not even for types", () => {
  const folderOf = (file) => posix.relative("packages/core/src", file).split("/")[0];
  const edges = fileImports(importsOf("packages/core")).map((edge) => edge.map(folderOf));
  expect(edges).toContainEqual(["engine", "rules"]);
  expect(circlesIn(edges.filter(([start, end]) => start !== end))).toEqual([]);
});

test.each(publishedPackages().filter(({ name }) => short(name).startsWith("pack-")))(
  "core, $name and the terminal reporter need at most four of our packages",
  ({ name }) => {
    const ours = new Map(publishedPackages().map((each) => [each.name, Object.keys(each.dependencies ?? {})]));
    const needed = new Set(["@skillcheck/core", name, "@skillcheck/reporter-terminal"]);
    for (const each of needed)
      for (const dependency of ours.get(each)) if (ours.has(dependency)) needed.add(dependency);
    expect(needed.size, [...needed].join(", ")).toBeLessThanOrEqual(4);
  },
);

describe.each(publishedPackages())("$name", ({ name, folder, dependencies = {} }) => {
  const imports = importsOf(folder);
  const listed = (chosen) => chosen.map(({ file, from }) => `${file}: ${from}`);

  test("imports only from the layers below it", () => {
    const layer = LAYERS.find(([pattern]) => pattern.test(short(name)))?.[1];
    const isAllowed = ({ from }) => layer?.test(short(from));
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

  test("has no files that load each other in a circle", () => {
    const edges = fileImports(imports.filter(({ isType }) => !isType));
    expect(circlesIn(edges.filter((edge) => !edge.every((file) => RECURSIVE.test(file))))).toEqual([]);
  });

  test("declares just the dependencies that it imports", () => {
    const used = imports
      .filter(({ from }) => !/^(?:\.|node:)/.test(from) && !PRIVATE_TYPES.has(from))
      .map(({ from }) => /^(?:@[^/]+\/)?[^/]+/.exec(from)?.[0]);
    const declared = Object.keys(dependencies).map((dependency) => dependency.replace(/^@types\//, ""));
    expect(new Set(declared)).toEqual(new Set(used));
  });
});
