import { expect, test } from "vitest";
import { perform } from "../src/checking/jobs.js";

async function progressReportsWith(plugins: string[]) {
  const texts = [
    ["kit/claims/SKILL.md", "---\nname: claims\ndescription: Totals receipts.\n---\n\nTotal them.\n"],
    ...plugins.flatMap((name) => [
      [`kit/${name}/.claude-plugin/plugin.json`, JSON.stringify({ name })],
      [`kit/${name}/agents/pilot.md`, "---\nname: pilot\n---\n\nRun `git status`, and read [the chart](chart.md).\n"],
    ]),
  ];
  const files = new Map(texts.map(([path, text]) => [path, new TextEncoder().encode(text)]));
  const source = { kind: "folder", name: "kit", isOneFolder: true, files, folders: [] } as const;
  let reports = 0;
  await perform({ task: "check", source, edits: new Map(), packs: ["security"] }, () => reports++);
  return reports;
}

test("each plugin that is scanned counts as progress, so a large marketplace is not stopped", async () => {
  expect(await progressReportsWith(["sea", "sky", "shore"])).toBeGreaterThanOrEqual(
    (await progressReportsWith([])) + 3,
  );
});
