import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Report } from "./compare.js";

/** Reads a saved JSON report, or has a built checkout make one. The command runs in `folder`, so that paths compare. */
export function reportOf(source: string, folder: string | undefined, flags: readonly string[]): Report {
  if (!existsSync(source)) throw new Error(`${source} does not exist.`);
  if (!statSync(source).isDirectory()) return readReport(source);

  const command = resolve(source, "bin/skillcheck.js");
  if (!existsSync(command)) throw new Error(`${source} is not a checkout of skillcheck: it has no bin/skillcheck.js.`);
  if (folder === undefined) throw new Error(`Name the folder that ${source} should check.`);
  if (!existsSync(folder) || !statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder.`);

  const scratch = mkdtempSync(join(tmpdir(), "corpus-diff-"));
  try {
    const file = join(scratch, "report.json");
    // A config in the corpus is somebody else's code, so none is loaded unless the flags name it.
    const config = flags.some((flag) => /^--(?:no-)?config(?:=|$)/.test(flag)) ? [] : ["--no-config"];
    const { status, stderr } = spawnSync(
      process.execPath,
      [command, "check", ...flags, ...config, "--format", `json:${file}`],
      { cwd: folder, encoding: "utf8", stdio: ["ignore", "ignore", "pipe"] },
    );
    if (!existsSync(file)) throw new Error(`${source} could not check ${folder}: ${stderr.trim()}`);
    // A rule that crashed leaves a report, which shows the crash as a finding.
    if (status !== 0 && status !== 1) console.error(`${source} ended with exit code ${status}. ${stderr.trim()}`);
    return readReport(file);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function readReport(file: string): Report {
  try {
    const report = JSON.parse(readFileSync(file, "utf8")) as Report;
    if (!Array.isArray(report.skills) || !Array.isArray(report.findings)) throw new Error("it lists no skills");
    return report;
  } catch (cause) {
    throw new Error(`${file} is not a JSON report of skillcheck: ${(cause as Error).message}`, { cause });
  }
}
