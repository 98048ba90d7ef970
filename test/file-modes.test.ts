import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { archiveTree } from "../packages/archive/src/index.js";
import { diskTree } from "../packages/node/src/disk-tree.js";

test.skipIf(process.platform === "win32")("the disk and a tarball tell which files are executable", () => {
  const folder = mkdtempSync(join(tmpdir(), "skillcheck-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "run.sh"), "echo high\n", { mode: 0o755 });
  writeFileSync(join(folder, "lib.sh"), "echo low\n", { mode: 0o644 });
  execFileSync("tar", ["czf", "tides.tgz", "run.sh", "lib.sh"], { cwd: folder });
  const [disk, tarball] = [diskTree(folder), archiveTree(readFileSync(join(folder, "tides.tgz")), "tides.tgz")];
  const names = ["run.sh", "lib.sh", "gone.sh"];
  expect(names.map((name) => disk.isExecutable?.(join(folder, name)))).toEqual([true, false, undefined]);
  expect(names.map((name) => tarball.isExecutable?.(`/${name}`))).toEqual([true, false, undefined]);
});
