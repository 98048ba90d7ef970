import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { MemoryFiles } from "@skillcheck/core";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(ROOT, "bin/skillcheck.js");

/** The environment without what npm and pnpm hand down to their scripts, which would steer npm back to this checkout. */
export const OWN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?:package|lifecycle|config_(?:local_prefix|package|call))|^NODE_PATH$/i.test(name),
  ),
);

/** A folder on disk that holds `files` until the test ends, and the built command to run in it. */
export function project(files: MemoryFiles = {}) {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), "skillcheck-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));

  function write(more: MemoryFiles) {
    for (const [name, file] of Object.entries(more)) {
      const path = join(root, name);
      mkdirSync(dirname(path), { recursive: true });
      if (typeof file === "object" && "link" in file) symlinkSync(file.link, path);
      else writeFileSync(path, file);
    }
  }

  function run(args: string[] = [], { cwd = ".", input = "", env = {} } = {}) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
      cwd: join(root, cwd),
      env: { ...process.env, NO_COLOR: undefined, FORCE_COLOR: undefined, ...env },
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    return { status, stdout, stderr };
  }

  /** Runs with `--format json`. `found` holds each finding as "rule:severity:line". */
  function json(args: string[] = [], options = {}) {
    const { status, stdout, stderr } = run([...args, "--format", "json"], options);
    if (stdout === "") throw new Error(`No report (exit ${status}): ${stderr}`);
    const report = JSON.parse(stdout);
    const findings = (report.skills ?? []).flatMap((skill) => skill.findings);
    return { status, stderr, report, findings, found: findings.map((f) => `${f.rule}:${f.severity}:${f.line}`) };
  }

  write(files);
  return { root, write, run, json, read: (name: string) => readFileSync(join(root, name), "utf8") };
}
