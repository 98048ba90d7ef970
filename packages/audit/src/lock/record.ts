import { groupBy, sha256Of, type Capability, type Finding } from "@skillcheck/core";
import { fileFrom } from "../comparing.js";
import type { FileDigest } from "../file-digests.js";
import { sortedBy, type LockedCapability, type LockedFinding, type Vetted } from "./format.js";

/** Masks the secrets in a path. */
export type PathMask = (path: string) => string;

const DIGEST_DIGITS = 16;
/** One word, with no login, query or assignment in it. */
const PLAIN_VALUE = /^(?!.*:(?:\/\/|[^@][^@:]*:?@))[^\s=?]*$/;
/** A hook's event and its program, or a tool's name and its program. */
const OPENING = /^(?:\w+: |\w+\()?(?:["']?(?:[A-Z]:)?[\w$~{}./\\-]+["']?(?=[\s)]))?/;

/** What a lock keeps of the files in a folder, of what they can do, and of the findings in them. */
export function recordOf(
  files: readonly FileDigest[],
  capabilities: readonly Capability[],
  findings: readonly LockedFinding[],
  mask: PathMask,
): Vetted {
  return {
    files: lockedFiles(files, mask),
    capabilities: sortedBy(capabilities.map(lockedCapability), ({ kind, value, digest }) => [kind, value, digest]),
    findings: sortedGroups(findings, faultOf).map(([, alike]) => ({ ...alike[0], count: alike.length })),
  };
}

/**
 * A command line or an address may hold a secret that nothing recognises as one. Only its opening is kept, with a digest
 * to compare it by.
 */
export function lockedCapability({ kind, value }: Capability): LockedCapability {
  if (PLAIN_VALUE.test(value)) return { kind, value };
  const opening = OPENING.exec(value)?.[0].trimEnd() ?? "";
  return { kind, value: `${opening} …`.trimStart(), digest: sha256Of(value).slice(0, DIGEST_DIGITS) };
}

/** It holds none of the skill's text. `folder` is as reports name it. */
export function lockedFinding(folder: string, finding: Finding, mask: PathMask): LockedFinding {
  const { rule, severity, fingerprint } = finding;
  return { file: mask(fileFrom(folder, finding)), rule, severity, fingerprint, count: 1 };
}

export function faultOf({ file, rule, severity, fingerprint }: LockedFinding): string {
  return [file, rule, severity, fingerprint].join("\0");
}

/**
 * A `node_modules` gets one digest for all that it holds. So do the files whose names are the same once masked, and
 * there the digest covers the real names.
 */
function lockedFiles(files: readonly FileDigest[], mask: PathMask): FileDigest[] {
  const groups = sortedGroups(files, ({ path }) => mask(path.replace(/(?<=(?:^|\/)node_modules\/).*/s, "")));
  return groups.map(([path, group]) => {
    if (group.length === 1 && group[0].path === path) return group[0];
    if (group.some(({ sha256 }) => sha256 === undefined)) return { path };
    const listing = sortedBy(group, (file) => [file.path]).map((file) => [file.path, file.sha256, file.link ?? ""]);
    const executable = path.endsWith("/") ? undefined : group[0].executable;
    const link = group.some((file) => file.link === "outside") ? "outside" : undefined;
    return { path, sha256: sha256Of(JSON.stringify(listing)), executable, link };
  });
}

function sortedGroups<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, [Item, ...Item[]]][] {
  return sortedBy([...groupBy(items, keyOf)], ([key]) => [key]);
}
