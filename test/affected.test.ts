import { rmSync } from "node:fs";
import { join } from "node:path";
import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { repository } from "./support/repository.js";

const remove =
  (path) =>
  ({ root }) =>
    rmSync(join(root, path), { recursive: true });
const put =
  (files) =>
  ({ write }) =>
    write(files);
const tides = (more, files = {}) => filesOf({ name: "tides", more, files });
const waves = (files = {}) => filesOf({ name: "waves", description: "Forecasts swell. Use when surfing.", files });
const config = (text) => ({ "skillcheck.config.ts": text });
/** It has an error of its own, and names what the changes touch without depending on it. */
const BYSTANDER = filesOf({
  name: "winds",
  description: "Lists gales. Use when sailing.",
  more: "Unlike waves, it has no ports.md. See [the scale](scale.md).",
});
const MARKETPLACE = {
  ".claude-plugin/marketplace.json": JSON.stringify({
    name: "sea",
    owner: { name: "Sea" },
    plugins: [{ name: "buoys", source: "./plugins/buoys" }],
  }),
  "plugins/buoys/.claude-plugin/plugin.json": '{ "name": "buoys" }',
};
const OWNERS = `import { definePack, defineRule } from "skillcheck";
const listed = defineRule({ name: "listed", severity: "error", summary: "Has an owner.", messages: { no: () => "No owner." },
  check({ skill, report }) {
    if (skill.resolve(\`../../owners/\${skill.name}.txt\`).status !== "found") report("no", skill.at);
  } });
export default { packs: ["spec", definePack({ name: "acme", rules: [listed] })] };`;

const faultsOf = ({ report, findings }) =>
  [...report.findings, ...findings]
    .filter(({ severity }) => severity !== "suggestion")
    .map(({ rule, file, message }) => `${rule} ${file} ${message}`);

test.each([
  ["a linked skill is deleted", { ...tides("See [waves](../waves/SKILL.md)."), ...waves() }, remove("skills/waves")],
  [
    "a linked file of another skill is deleted",
    { ...tides("See [ports](../waves/the%20ports.md)."), ...waves({ "the ports.md": "Ports.\n" }) },
    remove("skills/waves/the ports.md"),
  ],
  ["a linked folder is deleted", { ...tides("See [docs](../../docs/)."), "docs/a/b.md": "" }, remove("docs")],
  [
    "the target of a symbolic link is deleted",
    { ...tides("See [it](it.md).", { "it.md": { link: "../../docs/ports.md" } }), "docs/ports.md": "Ports.\n" },
    remove("docs/ports.md"),
  ],
  [
    "a symbolic link on the way is deleted",
    { ...tides("See [it](../../manual/a.md)."), manual: { link: "docs" }, "docs/a.md": "" },
    remove("manual"),
  ],
  [
    "a script of the plugin, which a skill runs, is deleted",
    {
      ...tides("The gauge reads !`sh ${CLAUDE_PLUGIN_ROOT}/tools/gauge.sh`"),
      ".claude-plugin/plugin.json": '{ "name": "sea" }',
      "tools/gauge.sh": "echo high\n",
    },
    remove("tools/gauge.sh"),
  ],
  ["a plugin of the marketplace is deleted", MARKETPLACE, remove("plugins")],
  [
    "a pack of the config misses a file",
    { ...tides(""), ...config(OWNERS), "owners/tides.txt": "", "owners/winds.txt": "" },
    ({ git }) => git("mv", "owners/tides.txt", "owners/x.txt"),
  ],
  [
    "a new twin fails its sibling",
    { ...tides(""), ...config('export default { rules: { "best-practices/duplicate-name": "error" } };') },
    put(filesOf({ name: "tides", path: "skills/copy/SKILL.md" })),
  ],
])("a narrowed run shows what is new, and no bystander, when %s", (_, files, change) => {
  const made = repository({ ...BYSTANDER, ...files });
  const before = faultsOf(made.json());
  made.git("checkout", "-b", "work");
  change(made);
  made.commit();
  const added = faultsOf(made.json()).filter((fault) => !before.includes(fault));
  const narrowed = made.json(["--since", "main"]);
  expect(added).not.toEqual([]);
  expect(faultsOf(narrowed)).toEqual(expect.arrayContaining(added));
  expect(narrowed.report.skills.map(({ name }) => name)).not.toContain("winds");
});

test("a commit hook, which is told of no deleted file, still sees what the deletion breaks", () => {
  const { git, json } = repository({ ...tides("See [waves](../waves/SKILL.md)."), ...waves(), ...BYSTANDER });
  git("rm", "-r", "skills/waves");
  expect(json(["--staged-files"])).toMatchObject({ status: 1, report: { skills: [{ name: "tides" }] } });
});

test("a change to the config, or to a file that it imports, takes every skill", () => {
  const { write, json, checked } = repository({
    ...tides(""),
    ...config('import rules from "./lint/rules.js";\nexport default { rules };'),
    "lint/rules.ts": "export default {};",
  });
  write({ "lint/other.ts": "" });
  expect(checked(["--changed"])).toEqual([]);
  write({ "lint/rules.ts": 'export default { "spec/unknown-field": "error" };' });
  expect(json(["--changed"])).toMatchObject({
    stderr: "skillcheck: lint/rules.ts has changed, so every skill is checked.\n",
    report: { summary: { skills: 1 } },
  });
});

test("a skill whose entry left the baseline is taken, and none for an entry that came", () => {
  const { run, commit, checked, write } = repository({ ...waves(), ...BYSTANDER });
  run(["--update-baseline"]);
  expect(checked(["--changed"])).toEqual([]);
  commit();
  write({ "skillcheck-baseline.json": '{ "version": 1, "entries": [] }' });
  expect(checked(["--changed"])).toEqual(["skills/winds"]);
});

test("in a submodule, new and changed skills are taken, and no other", () => {
  const { git, write, commit, checked } = repository(tides("See [waves](../../sea/skills/waves/SKILL.md)."));
  git("submodule", "add", repository({ ...waves(), ...BYSTANDER }).root, "sea");
  git("config", "-f", ".gitmodules", "submodule.sea.ignore", "all");
  commit();
  write(filesOf({ name: "swell", path: "sea/skills/swell/SKILL.md" }));
  expect(checked(["--changed"])).toEqual(["sea/skills/swell"]);
  commit("sea");
  expect(checked(["--changed"])).toEqual(["sea/skills/swell"]);
  git("rm", "-f", "sea");
  expect(checked(["--changed"])).toEqual(["skills/tides"]);
});
