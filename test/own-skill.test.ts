import { readFileSync } from "node:fs";
import { join } from "node:path";
import { catalog } from "@skillcheck/recommended";
import { expect, test } from "vitest";
import { project, ROOT } from "./support/project.js";

const FOLDER = join(ROOT, "skills/checking-skills");
const text = readFileSync(join(FOLDER, "SKILL.md"), "utf8");

test("checking-skills passes every pack, and loads on every host", () => {
  const packs = catalog.packs.map(({ name }) => name);
  expect(packs).toContain("house");
  const { status, report, findings } = project().json([FOLDER, "--pack", packs.join(","), "--strict"]);
  expect([status, findings, report.findings, report.summary.suppressed]).toEqual([0, [], [], undefined]);
  const statuses = Object.values<{ status: string }>(report.skills[0].hosts).map((host) => host.status);
  expect(statuses.length).toBeGreaterThanOrEqual(6);
  expect(new Set(statuses)).toEqual(new Set(["loads"]));
});

test("every command that it gives runs, in its order", () => {
  const { run } = project({ "skills/checking-skills/SKILL.md": text });
  const commands = [...text.matchAll(/`skillcheck ([^`]+)`/g)].map(([, args]) =>
    args.replace("TARGET", "skills").replace("RULE", "spec/name-format"),
  );
  expect(commands.length).toBeGreaterThan(5);
  for (const command of commands) expect(run(command.split(" ")), command).toMatchObject({ status: 0, stderr: "" });
  expect(text).not.toContain("npx");
});
