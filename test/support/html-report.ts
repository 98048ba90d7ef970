import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { filesOf } from "@skillcheck/testing";
import { expect } from "vitest";
import { useBrowser } from "./browser.js";
import { project } from "./project.js";

export const CHECK = ["check", "--pack", "spec,best-practices,portability"];
export const PHONE = { viewport: { width: 390, height: 700 } };
export const SEVERAL = filesOf(
  { name: "tide-table" },
  { name: "moon-phase", fields: "colour: blue" },
  { name: "Star_Chart", fields: "owner: me", more: "Open the file at scripts\\plot\\sky.py first." },
  { name: "wind-rose", content: "# Wind rose\n" },
);
/** Enough skills to start folded and to fill several screens, each with one warning. */
export const MANY = filesOf(
  ...Array.from({ length: 60 }, (_, index) => ({ name: `tide-${index}`, fields: "colour: blue" })),
);

/** Gives a test file a function that runs a command on some files, and opens its HTML report. */
export function useReport(subject: string) {
  const open = useBrowser(subject);
  return function report(files, args = CHECK, { first, hash = "", ...options } = {}) {
    const { root, run } = project(files);
    if (first) run(first);
    expect(run([...args, "--format", "html", "--out", "report.html"]).status).not.toBe(2);
    return open(pathToFileURL(join(root, "report.html")).href + hash, options);
  };
}

export const shownSkills = (page) => page.locator(".skill .identity b:visible").allTextContents();
export const openSkills = (page) => page.locator(".skill[open] .identity b").allTextContents();
export const shownRules = (page) => page.locator(".finding:visible .where code:not(.place)").allTextContents();
export const rowOf = (page, name) => page.locator(".skill > summary", { has: page.getByText(name, { exact: true }) });
export const tableOf = (page, name) => page.getByRole("group", { name, exact: true });
export const tileOf = (page, label) => page.locator(".tiles > div", { hasText: label });
