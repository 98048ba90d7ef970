import {
  maskFor,
  pluginAt,
  relativePath,
  skillPathOf,
  unfolded,
  type AuditedPlugin,
  type Pack,
  type RunResult,
  type SkillResult,
} from "@skillcheck/core";
import type { ScannedPart } from "../beside/scan-part.js";
import { capabilitiesNotIn } from "../comparing.js";
import type { Examined } from "../examine.js";
import { digestOfFile, digestsOfSkill } from "../file-digests.js";
import type { LockEntry, Vetted } from "./format.js";
import { placeOf, type LockSite } from "./places.js";
import { lockedFinding, recordOf, type PathMask } from "./record.js";

/** A skill, or a plugin without skills, as it is now. */
export interface Subject {
  readonly audited: SkillResult | AuditedPlugin;
  /** What a lock would keep of it. */
  readonly entry: LockEntry;
  /** The folder that the entry's paths start from, in its tree. */
  readonly folder: string;
  /** The same folder as reports name it. */
  readonly shownFolder: string;
  readonly parts: readonly ScannedPart[];
}

export function pathMaskFor(packs: readonly Pack[]): PathMask {
  const mask = maskFor(packs);
  const masked = new Map<string, string>();
  const maskName = (name: string): string => masked.get(name) ?? masked.set(name, mask(name)).get(name) ?? name;
  return (path) => path.split("/").map(maskName).join("/");
}

/** The skills and plugins of `result` that come from one target. */
export function subjectsOf(examined: Examined, result: RunResult, site: LockSite, mask: PathMask): Subject[] {
  const { target, scanned } = examined;
  const { tree } = target;
  const records = new Map(scanned.map((part) => [part, recordOfPart(examined, part, mask)]));
  const besideOf = (folder: string, parts: readonly ScannedPart[]): LockEntry["beside"] =>
    [...records]
      .filter(([each]) => parts.includes(each))
      .map(([{ part }, vetted]) => ({ folder: mask(relativePath(folder, part.root)) || ".", vetted }));
  const whereIs = (path: string): Pick<LockEntry, "source" | "path" | "scope"> => ({
    ...placeOf(target, path, target.installed?.scope === "user", site, mask),
    ...(target.installed?.scope === "user" && { scope: "user" }),
  });

  const skills = result.skills.flatMap((skill): Subject[] => {
    const source = examined.sourceOf(skill);
    if (!source) return [];
    const { folder } = source;
    const shownFolder = tree.display(folder);
    const parts = scanned.filter(({ part }) => part.skills.includes(skillPathOf(source)));
    const own = recordOf(
      digestsOfSkill(target, source),
      capabilitiesNotIn(
        skill.capabilities ?? [],
        parts.flatMap(({ capabilities }) => capabilities),
      ),
      skill.findings.flatMap(unfolded).map((finding) => lockedFinding(shownFolder, finding, mask)),
      mask,
    );
    const { name, kind, security: { decision = "review" } = {} } = skill;
    const entry = { ...whereIs(skillPathOf(source)), name, kind, decision, ...own, beside: besideOf(folder, parts) };
    return [{ audited: skill, entry, folder, shownFolder, parts }];
  });

  const plugins = (result.plugins ?? []).flatMap((plugin): Subject[] => {
    const parts = scanned.filter(({ part }) => part.skills.length === 0 && tree.display(part.root) === plugin.path);
    const folder = parts[0]?.part.root;
    if (folder === undefined) return [];
    const entry: LockEntry = {
      ...whereIs(folder),
      name: mask(pluginAt(tree, folder).name),
      kind: "plugin",
      decision: plugin.security.decision,
      ...recordOf([], [], [], mask),
      beside: besideOf(folder, parts),
    };
    return [{ audited: plugin, entry, folder, shownFolder: plugin.path, parts }];
  });
  return [...skills, ...plugins];
}

function recordOfPart({ target }: Examined, { part, capabilities, findings }: ScannedPart, mask: PathMask): Vetted {
  const paths = new Set(part.files.map(({ path }) => path));
  return recordOf(
    [...paths].map((path) => digestOfFile(target, path, relativePath(part.root, path))),
    capabilities,
    findings.flatMap(unfolded).map((finding) => lockedFinding(target.tree.display(part.root), finding, mask)),
    mask,
  );
}
