import { mergeCapabilities, roleOfPath } from "@skillcheck/analysis";
import {
  decisionOf,
  isWithin,
  joinPath,
  memoryTree,
  nameOf,
  parentOf,
  relativePath,
  type Capability,
  type FileTree,
  type Finding,
  type SecurityResult,
  type SkillResult,
  type SkillSource,
  type SkipReason,
} from "@skillcheck/core";
import type { OpenedTarget } from "../target.js";
import { isCode } from "./files.js";
import type { Part, PartFile } from "./part.js";

/** What the security pack says of a part. The paths that it skipped are absolute. */
export interface ScannedPart {
  readonly part: Part;
  readonly findings: readonly Finding[];
  readonly capabilities: readonly Capability[];
  readonly security: SecurityResult | undefined;
}

/** The made-up main file of the stand-in skill. The NUL keeps it from clashing with a real file. */
const STAND_IN = "/\0.md";
/**
 * A skill's scan may skip these harmlessly when nothing refers to them. Every file of a part is in use, so here a skip
 * is a gap.
 */
const SET_ASIDE = new Set<SkipReason>(["dependencies", "build-output", "cache", "version-control"]);

export function scanPart(target: OpenedTarget, part: Part, scan: (source: SkillSource) => SkillResult[]): ScannedPart {
  const prompts = part.files.filter(({ isPrompt }) => isPrompt);
  const others = part.files.filter(({ isPrompt }) => !isPrompt);
  const standIn = standInFor(target, part.root, others);
  const { refused: _, ...tree } = target.tree;
  const results = [
    ...scan(standIn.source).map((result) => ({ result, pathOf: standIn.pathOf })),
    ...prompts.flatMap(({ path }) =>
      scan({ tree, layout: "command", folder: parentOf(path), fileName: nameOf(path), scope: "project" }).map(
        (result) => ({ result, pathOf: () => path }),
      ),
    ),
  ];
  const scans = results.flatMap(({ result }) => result.security ?? []);
  const skipped = results.flatMap(({ result, pathOf }) =>
    (result.security?.coverage.skipped ?? []).map((entry) => ({
      ...entry,
      path: pathOf(entry.path),
      incomplete: entry.incomplete || SET_ASIDE.has(entry.reason),
    })),
  );
  const complete = scans.every((each) => each.complete) && !skipped.some(({ incomplete }) => incomplete);
  const decision = decisionOf(results.map(({ result }) => result));
  const reasons = [...new Set(scans.flatMap((each) => each.reasons))];
  const isGapUnsaid = !complete && decision === "allow";
  const sum = (key: "files" | "bytes"): number => scans.reduce((total, { coverage }) => total + coverage[key], 0);
  const [first] = scans;
  return {
    part,
    // The engine's own findings about a prompt, such as on its frontmatter, are not about trust.
    findings: results.flatMap(({ result }) =>
      result.findings.filter(({ rule }) => rule.startsWith("security/") || result.obstacle === undefined),
    ),
    capabilities: mergeCapabilities(results.flatMap(({ result }) => result.capabilities ?? [])),
    security: first && {
      decision: isGapUnsaid ? "review" : decision,
      complete,
      reasons: isGapUnsaid ? ["Code that it runs went unread."] : reasons,
      coverage: {
        ...first.coverage,
        files: sum("files") - 1,
        bytes: Math.max(0, sum("bytes") - standIn.bytes),
        skipped,
      },
    },
  };
}

/**
 * Wraps the files in a made-up skill, since the security pack scans only skills. One scan can then follow values
 * between them.
 */
function standInFor(
  { tree, folder }: OpenedTarget,
  root: string,
  files: readonly PartFile[],
): { source: SkillSource; bytes: number; pathOf: (scanned: string) => string } {
  function placeOf({ path, readAs, text }: PartFile, index: number): string {
    const isRenamed = readAs !== undefined && (readAs !== nameOf(path) || text !== undefined);
    if (isRenamed) return `/\0${index}/${readAs}`;
    return isWithin(root, path) ? `/${relativePath(root, path)}` : `/\0/${relativePath(folder, path)}`;
  }
  const placed = new Map(files.map((file, index) => [placeOf(file, index), file]));
  // A name such as `tests/a.sh` lowers a finding unless the skill runs the file, and these are all run.
  const orders = [...placed.keys()]
    .map((place) => place.slice(1))
    .filter((path) => isCode(path) && !["script", "hook"].includes(roleOfPath(path)) && /^[\w@+./-]+$/.test(path))
    .map((path) => `Run ${path} now.\n`);
  const main = `---\nname: plugin\n---\n${orders.join("")}`;
  const layout = memoryTree({
    ...Object.fromEntries([...placed].map(([place, { text = "" }]) => [place, text])),
    [STAND_IN]: main,
  });
  const storedAt = (place: string): string | undefined => {
    const file = placed.get(place);
    return file?.text === undefined ? file?.path : undefined;
  };
  const pathOf = (place: string): string =>
    place === STAND_IN
      ? root
      : (placed.get(place)?.path ??
        (place.startsWith("/\0/") ? joinPath(folder, place.slice(3)) : joinPath(root, place)));
  const view: FileTree = {
    ...layout,
    size(place) {
      const path = storedAt(place);
      return path === undefined ? layout.size(place) : tree.size(path);
    },
    read(place, maxBytes) {
      const path = storedAt(place);
      return path === undefined ? layout.read(place, maxBytes) : tree.read(path, maxBytes);
    },
    display: (place) => tree.display(pathOf(place)),
  };
  return {
    source: { tree: view, layout: "folder", folder: "/", fileName: nameOf(STAND_IN), scope: "project" },
    bytes: main.length,
    pathOf: (scanned) => pathOf(`/${scanned}`),
  };
}
