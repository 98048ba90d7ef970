import { statSync } from "node:fs";
import { relativePath, SkillcheckError } from "@skillcheck/core";
import { treePath } from "@skillcheck/node";

/** Where npm gets skillcheck from. */
export type Source = { readonly url: string } | { readonly tarball: string };

/** Deliberately not a valid package name, so npm fails instead of installing somebody else's package. */
export const SOURCE_PLACEHOLDER = "<git URL or tarball of skillcheck>";

const URL_START = /^(?:git\+[a-z]+:\/\/|git:\/\/|https?:\/\/|(?:github|gitlab|bitbucket):|git@)/;

export function sourceOf(given: string): Source {
  if (given.includes("${{")) throw new SkillcheckError("--source cannot hold ${{, which a workflow would evaluate.");
  // npm treats a plain https URL as a tarball, so a Git URL needs a prefix.
  if (URL_START.test(given)) return { url: /^https?:[^#]*\.git(?:#|$)/.test(given) ? `git+${given}` : given };
  if (statSync(given, { throwIfNoEntry: false })?.isFile()) return { tarball: treePath(given) };
  throw new SkillcheckError(`--source takes a git URL or a tarball of skillcheck, and ${given} is no URL and no file.`);
}

/** The source as npm reads it in `folder`. */
export function specifierOf(source: Source, folder: string): string {
  return "url" in source ? source.url : `file:${relativePath(folder, source.tarball)}`;
}
