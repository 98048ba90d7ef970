// Pages that were taken from a documentation site, and do not say so. Their links lead to the site's other pages.
import type { Reference, SkillFile } from "@skillcheck/core";

/** Fields of the frontmatter that only a site's generator reads. */
const FOR_A_GENERATOR =
  /^---\r?\n(?:(?!---).*\r?\n){0,20}?(?:sidebar\w{0,10}|slug|permalink|nav_order|weight|layout|ms\.\w{1,20}):/;
const PAGE_OF_SITE = /\.html?$/;

export const isFromSite = (file: SkillFile, { form, path }: Reference): boolean =>
  FOR_A_GENERATOR.test(file.text) || (form === "link" && PAGE_OF_SITE.test(path));
