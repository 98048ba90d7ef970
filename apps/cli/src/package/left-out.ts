import { visibleLine } from "@skillcheck/core";
import type { LeftOut } from "@skillcheck/pack-portability";

const REASONS: Record<LeftOut["reason"], string> = {
  cache: "a cache, or a tool's own data",
  ignored: "ignored",
  "link-dangling": "a link to nothing",
  "link-inside": "a link that loops, or leads to what is left out",
  "link-outside": "a link that leaves the skill",
  "nested-skill": "another skill",
  "never-searched": "dependencies or version control",
  "plugin-manifest": "a plugin's manifest",
  "special-file": "a pipe, a device or a socket",
  "system-file": "left by the system or an editor",
  unreadable: "unreadable",
};

export function leftOutList(leftOut: readonly LeftOut[]): string {
  if (leftOut.length === 0) return "Nothing was left out.";
  const lines = leftOut.map(({ path, isFolder, reason }) => `  ${path}${isFolder ? "/" : ""} (${REASONS[reason]})`);
  return ["Left out:", ...lines.map((line) => visibleLine(line))].join("\n");
}
