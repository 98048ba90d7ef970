import { skillText } from "@skillcheck/testing";
import { describe, expect, test } from "vitest";
import { project } from "./support/project.js";

const skillAt = (folder, name, sketch = {}) => ({ [`${folder}/${name}/SKILL.md`]: skillText({ name, ...sketch }) });
const fleet = (folder, count, sketch) =>
  Object.assign({}, ...Array.from({ length: count }, (_, index) => skillAt(folder, `${folder}-${index}`, sketch)));

const UNKNOWN_FIELD = { fields: "colour: blue" };
const BROKEN = skillAt("south", "wreck", { more: "See [ports](ports.md)." });
const FEW = { ...skillAt("north", "buoy", UNKNOWN_FIELD), ...BROKEN };
const MANY = { ...fleet("north", 20, UNKNOWN_FIELD), ...BROKEN };
const SPEC = ["--pack", "spec"];

describe("a long report", () => {
  test("folds what skills repeat, and ends with the counts by rule, by folder and by skill", () => {
    const { stdout } = project(MANY).run(SPEC);
    expect(stdout.match(/^warning\[/gm)).toHaveLength(1);
    expect(stdout).toContain("10 more places. --rule spec/unknown-field shows all 20 skills");
    expect(stdout).toMatch(/By rule\n +1 +- +- +spec\/reference-missing .*\n +- +20 +- +spec\/unknown-field/);
    expect(stdout).toMatch(/By folder\n +1 +- +- +south \(1 skill\)\n +- +20 +- +north \(20 skills\)/);
    expect(stdout).toMatch(/Skills to mend first\n +1 +- +- +south\/wreck\n/);
    expect(stdout).toMatch(/\nChecked 21 skills: 1 error and 20 warnings\.\n$/);
  });

  test.each([[["--unfold"]], [["--rule", "unknown-field"]]])("shows each skill with %j", (flags) => {
    expect(
      project(MANY)
        .run([...SPEC, ...flags])
        .stdout.match(/^warning\[/gm),
    ).toHaveLength(20);
  });

  test("a short one has the tables only with --summary, which shows nothing else", () => {
    const { run } = project(FEW);
    expect(run(SPEC).stdout).not.toContain("By rule");
    const { stdout, status } = run([...SPEC, "--summary"]);
    expect(stdout).toContain("By rule");
    expect(stdout).not.toContain("-->");
    expect(status).toBe(1);
  });

  test("the host table has one row for the skills that load everywhere", () => {
    const { run } = project(fleet("north", 3));
    const flags = ["--pack", "portability", "--host-table"];
    expect(run(flags).stdout).toMatch(/^(loads +){6}3 skills, which --unfold lists$/m);
    expect(run([...flags, "--unfold"]).stdout.match(/^loads/gm)).toHaveLength(3);
  });
});

describe("--rule and --ignore", () => {
  test.each([
    ["--rule", "spec/unknown-field", "1 error"],
    ["--ignore", "reference-missing", "1 error"],
    ["--ignore", "south", "1 error and 1 skill"],
    ["--ignore", "./south/", "1 error and 1 skill"],
    ["--ignore", "**/wr*", "1 error and 1 skill"],
  ])("%s %s passes, and says what it left out", (flag, value, leftOut) => {
    const { run, json } = project(FEW);
    const note = `Left out by --rule or --ignore: ${leftOut}.`;
    expect(run([...SPEC, flag, value])).toMatchObject({ status: 0, stdout: expect.stringContaining(note) });
    const { found, report, stderr } = json([...SPEC, flag, value]);
    expect(found).toEqual(["spec/unknown-field:warning:4"]);
    expect(report.summary).toMatchObject({ errors: 0, leftOut: { errors: 1, warnings: 0 } });
    expect(stderr).toContain(note);
  });

  test.each([
    [["--rule", "spec/unknown-feild"], "Did you mean"],
    [["--ignore", "spec/unknown-feild"], "Did you mean"],
    [["--rule", "house"], "needs its pack"],
    [["--rule", "claude-code/effort-mismatch", "--config", "off.config.ts"], "is off"],
    [["--ignore", "north,south"], "leaves no skill"],
    [["--rule", "spec", "--update-baseline"], "--update-baseline"],
  ])("%j cannot check", (flags, cause) => {
    const off = 'export default { rules: { "claude-code/effort-mismatch": "off" } };';
    const { status, stderr } = project({ ...FEW, "off.config.ts": off }).run(flags);
    expect(stderr).toContain(cause);
    expect(status).toBe(2);
  });

  test("the baseline's entries for what is out of view are not stale", () => {
    const { run, json } = project(FEW);
    run([...SPEC, "--update-baseline"]);
    const { report } = json([...SPEC, "--ignore", "south,unknown-field"]);
    expect(report.findings).toEqual([]);
    expect(report.summary).toMatchObject({ baselined: 2, leftOut: { errors: 0, suggestions: 0 } });
  });

  test("--fix leaves alone what is out of view", () => {
    const sketch = { fields: "argument-hint: [port]\nmetadata:\n  version: 1.10" };
    const { run, read } = project({ ...skillAt("north", "buoy", sketch), ...skillAt("south", "quay", sketch) });
    run(["--fix", "--rule", "metadata-value-type", "--ignore", "south"]);
    expect(read("north/buoy/SKILL.md")).toContain('argument-hint: [port]\nmetadata:\n  version: "1.10"');
    expect(read("south/quay/SKILL.md")).toContain(sketch.fields);
  });

  test("a criterion whose finding is out of view is no pass", () => {
    const { stdout } = project(skillAt("north", "buoy", UNKNOWN_FIELD)).run([
      "--ignore",
      "unknown-field",
      "--format",
      "compliance",
    ]);
    expect(stdout).toMatch(/R3\.5 +\| SKIP/);
  });
});
