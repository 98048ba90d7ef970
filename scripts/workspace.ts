import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The sources of the root package's entries, by the name of their bundle in dist/ and their loader in bin/. */
export const ROOT_ENTRIES = {
  library: "packages/recommended/src/skillcheck.ts",
  analysis: "packages/analysis/src/index.ts",
  internal: "packages/core/src/index.ts",
  testing: "packages/testing/src/index.ts",
} as const;

export interface Manifest {
  readonly name: string;
  readonly private?: boolean;
  readonly dependencies?: Readonly<Record<string, string>>;
}

export interface WorkspacePackage extends Manifest {
  /** Relative to the root. */
  readonly folder: string;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8")) as Manifest;
}

/** The packages that are published, and that the root package carries the sources of. */
export function publishedPackages(): WorkspacePackage[] {
  return globSync("{apps,packages,rulepacks}/*/package.json", { cwd: ROOT })
    .sort()
    .map((manifest) => ({ ...readManifest(dirname(manifest)), folder: dirname(manifest) }))
    .filter((manifest) => !manifest.private);
}
