import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { project } from "./support/project.js";

/** Just over 2 MiB, in one fence, which is quick to parse. */
const LARGE = `\`\`\`\n${`${"port ".repeat(200)}\n`.repeat(2100)}\`\`\`\n\n`;
const END = "# End\n\nSee [the berths](gone.md).\n";

test.each([
  ["too large", LARGE + END, "only its first 2 MiB were read"],
  ["in UTF-16", Buffer.from(`\uFEFF${END}`, "utf16le"), "it is not UTF-8"],
])("a reference that is %s is said to be unchecked, and no heading is missed in it", (_, content, cause) => {
  const files = filesOf({ more: "See [ports](references/ports.md#end).", files: { "references/ports.md": content } });
  const { status, findings } = project(files).json(["--pack", "spec", "--strict"]);
  expect(status).toBe(1);
  expect(findings).toMatchObject([
    {
      rule: "skillcheck/not-checked",
      file: "skills/tide-table/references/ports.md",
      message: expect.stringContaining(cause),
    },
  ]);
});

test("so are a script and a plugin's agent, but not data that no rule needs", () => {
  const { report, findings } = project({
    ...filesOf({
      more: "Run `python scripts/ports.py` on `assets/ports.csv` and `assets/ports.json`.",
      files: { "scripts/ports.py": `"""${LARGE}"""\n`, "assets/ports.csv": LARGE, "assets/ports.json": `"${LARGE}"` },
    }),
    ".claude-plugin/plugin.json": '{ "name": "sea" }',
    "agents/pilot.md": `---\nname: pilot\ndescription: Steers.\n---\n${LARGE}`,
  }).json();
  const unchecked = [...report.findings, ...findings].filter(({ rule }) => rule === "skillcheck/not-checked");
  expect(unchecked.map(({ file }) => file)).toEqual(["agents/pilot.md", "skills/tide-table/scripts/ports.py"]);
});
