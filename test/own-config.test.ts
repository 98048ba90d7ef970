import { filesOf } from "@skillcheck/testing";
import { describe, expect, test } from "vitest";
import { project, ROOT } from "./support/project.js";

const SKILL = "skills/tide-table/SKILL.md";
const configured = (config, more = {}) =>
  project({
    ...filesOf({ more: "See [the notes](gone.md)." }),
    ".git/HEAD": "",
    "skillcheck.config.ts": config,
    ...more,
  });

test.each(["pack.ts", "pack.mjs"])("%s gets the running command's own core and analysis", (file) => {
  const pack = `import { defineRule, Passage, Skill } from "skillcheck";
import { workingScriptsOf } from "skillcheck/analysis";
import * as internal from "skillcheck/internal";
export const rule = defineRule({
  name: "same", severity: "error", summary: "Tells whose classes it sees.", messages: { seen: ({ same }) => same.join() },
  check({ skill, report }) {
    for (const { file, scan } of workingScriptsOf(skill))
      report("seen", file, { same: [skill instanceof Skill, scan.code instanceof Passage, internal.Skill === Skill] });
  },
});`;
  const config = `import { rule } from "./${file}"; export default { packs: [{ name: "own", rules: [rule] }] };`;
  const { findings } = configured(config, { [file]: pack, "skills/tide-table/scripts/tides.py": "print(1)\n" }).json();
  expect(findings.map(({ message }) => message)).toEqual(["true,true,true"]);
});

describe("a config's format", () => {
  const FORMATS = `import { allFindings, defineConfig } from "skillcheck";
export default defineConfig({
  extends: { formats: { count: async ({ summary }) => String(summary.errors) } },
  packs: ["spec"],
  formats: {
    places: (result, { repositoryPath }) => allFindings(result).map(({ file }) => repositoryPath(file)).join(),
    throws: () => { throw new Error("no ink"); },
    silent: () => {},
    junit: () => "",
  },
});`;

  test("is written like a built-in one, also where the config inherits it", () => {
    const { run, read } = configured(FORMATS);
    const { status, stdout } = run(["--format", "places", "--format", "count:count.txt"], { cwd: "skills" });
    expect([status, stdout, read("skills/count.txt")]).toEqual([1, SKILL, "1"]);
  });

  test.each([
    [FORMATS, "palces", 'Did you mean "places"?'],
    [FORMATS, "constructor", "Unknown format"],
    [FORMATS, "throws", 'format "throws" failed: no ink'],
    [FORMATS, "silent", "must return a string, not undefined"],
    [FORMATS, "junit", "is built in"],
    ['export default { formats: { csv: "x" } };', "csv", 'but csv is "x"'],
    ['export default { formats: { "a:b": () => "" } };', "json", "under names such as"],
  ])("case %#: --format is refused with its cause", (config, format, message) => {
    const outcome = configured(config).run(["--format", format]);
    expect(outcome).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });

  test("leaves the key to a pack that has a setting of that name", () => {
    const { json } = configured(`import { defineSetting, option } from "skillcheck";
const settings = [defineSetting("formats", option.strings([], "File formats."))];
export default { packs: ["spec", { name: "own", rules: [], settings }], formats: ["pdf"] };`);
    expect(json().status).toBe(1);
  });
});

describe("an option with another library's schema", () => {
  const withOption = (schema, given) =>
    configured(
      `import { defineRule, edit, option } from "skillcheck";
import { z } from "zod";
const rule = defineRule({
  name: "owner", severity: "error", summary: "Names its owner.", fixes: ["safe"],
  options: { owner: option.custom(${schema}, "a team", { team: "none" }, "The owner.") },
  messages: { missing: () => "No owner." },
  check({ skill, options, report }) {
    const edits = edit.setField(skill, ["metadata", "owner"], options.owner.team);
    if (!skill.field("metadata")) report("missing", skill.at, {}, { fix: { safety: "safe", title: "Name it", edits } });
  },
});
export default { packs: [{ name: "own", rules: [rule] }], rules: { "own/owner": ["on", { owner: ${given} }] } };`,
      { "node_modules/zod": { link: `${ROOT}/node_modules/zod` } },
    );
  const TEAM = "z.object({ team: z.string().toLowerCase() })";

  test("reaches the rule as the schema's output", () => {
    const { run, read } = withOption(TEAM, '{ team: "Harbour" }');
    expect(run(["--fix"]).status).toBe(0);
    expect(read(SKILL)).toContain("metadata:\n  owner: harbour\n---");
  });

  test.each([
    [TEAM, /"owner" of own\/owner takes a team\. At team: .*expected string/],
    ["z.any().refine(async () => true)", /asynchronous/],
    ["{}", /needs a Standard Schema/],
  ])("%s names what is wrong", (schema, message) => {
    expect(withOption(schema, "{ team: 7 }").run()).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});
