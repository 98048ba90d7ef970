import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { MemoryFiles } from "@skillcheck/core";
import { project } from "./project.js";

const SETTINGS = [
  "user.name=Test",
  "user.email=test@example.com",
  "commit.gpgsign=false",
  "core.excludesFile=",
  "protocol.file.allow=always",
].flatMap((setting) => ["-c", setting]);

/** A project whose files are committed to the branch `main`, but for those that Git ignores. */
export function repository(files: MemoryFiles) {
  const made = project(files);
  const gitIn = (folder: string, ...args: string[]) =>
    execFileSync("git", [...SETTINGS, ...args], { cwd: join(made.root, folder), stdio: "pipe", encoding: "utf8" });
  const git = (...args: string[]) => gitIn(".", ...args);
  const commit = (folder = ".") => [gitIn(folder, "add", "-A"), gitIn(folder, "commit", "--allow-empty", "-m", "Step")];
  const checked = (args: string[] = [], options = {}) => made.json(args, options).report.skills.map(({ path }) => path);
  git("init", "-b", "main");
  commit();
  return { ...made, git, gitIn, commit, checked };
}
