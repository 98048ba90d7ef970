import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { project } from "./support/project.js";

const FILES = { ...filesOf({ more: "See [the notes](gone.md)." }), ".git/HEAD": "" };
const asFlags = (...formats) => formats.flatMap((format) => ["--format", format]);

test("one run writes several formats, with places from the repository's root", () => {
  const { run, read } = project({ ...FILES, "skills/summary.md": "Earlier.\n" });
  const flags = asFlags("github", "sarif:out/a.sarif", "gitlab:out/b.json", "junit:out/c.xml");
  const { status, stdout } = run(flags, { cwd: "skills", env: { GITHUB_STEP_SUMMARY: "summary.md" } });
  expect(status).toBe(1);
  expect(stdout).toMatch(/^::error .*file=skills\/tide-table\/SKILL.md/);
  for (const file of ["a.sarif", "b.json", "c.xml"]) expect(read(`skills/out/${file}`)).toContain("skills/tide-table");
  expect(read("skills/summary.md")).toMatch(/^Earlier\.\n.*reference-missing/s);
});

test("a linked file is reported where it is kept, since GitHub and GitLab show no lines of a link", () => {
  const main = "skills/tide-table/SKILL.md";
  const { run } = project({ ...FILES, "kept/tides.md": FILES[main], [main]: { link: "../../kept/tides.md" } });
  for (const format of ["sarif", "github", "gitlab"]) {
    const { stdout } = run(asFlags(format));
    expect(stdout).toContain("kept/tides.md");
    expect(stdout).not.toContain(main);
  }
});

test("a format's settings hold for the run", () => {
  const { report } = project(FILES).json(asFlags("html:report.html"));
  expect(report.skills[0].score.max).toBe(16);
});

test.each([
  [asFlags("json", "sarif"), "Only one report can go to stdout"],
  [asFlags("json:a", "sarif:./a"), "Only one report can go to ./a"],
  [[...asFlags("json", "sarif:a"), "--out", "b"], "--out goes with one"],
  [asFlags("json:"), "has no name"],
  [asFlags("sarfi:a"), '"sarif"'],
])("refuses %j", (args, message) => {
  expect(project(FILES).run(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
