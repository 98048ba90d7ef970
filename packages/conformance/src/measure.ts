import { basename } from "node:path";
import { SkillcheckError } from "@skillcheck/core";
import type { LoadStatus } from "@skillcheck/pack-portability";
import { CLEAN, withName } from "./inputs/input.js";
import { CASES_BY_GROUP, type Case } from "./inputs/index.js";
import type { Matrix } from "./matrix.js";
import { PROBES, type Listing } from "./probes.js";
import type { Sandbox } from "./sandbox.js";

/** A valid skill that is added to every project. If a host does not list it, the probe itself failed. */
const CONTROL: Case = {
  title: "The control",
  name: "control",
  folder: "control",
  files: { "control/SKILL.md": withName(CLEAN, "control") },
  meant: undefined,
};

export async function measure(sandbox: Sandbox, onGroup: (group: string) => void): Promise<Matrix["rows"]> {
  const rows: Record<string, Record<string, LoadStatus>> = {};
  for (const [group, cases] of CASES_BY_GROUP) {
    onGroup(group);
    for (const [host, { skillsFolder, list }] of Object.entries(PROBES)) {
      const shown = [...cases, CONTROL];
      const listing = await list(sandbox, sandbox.project(skillsFolder, shown), shown);
      if (!listing.has(CONTROL.folder)) {
        throw new SkillcheckError(`${host} did not list a clean skill. Has its command or its output changed?`);
      }
      for (const input of cases) (rows[input.title] ??= {})[host] = statusIn(listing, input);
    }
  }
  return rows;
}

/** Compares only letters and digits, so that quotes, escapes and wrapping are ignored. */
const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");

export function statusIn(listing: Listing, { folder, meant }: Pick<Case, "folder" | "meant">): LoadStatus {
  const listed = listing.get(basename(folder));
  if (listed === undefined) return "dropped";
  return meant !== undefined && (listed === null || letters(listed) === letters(meant)) ? "loads" : "degraded";
}
