import { filesOf } from "@skillcheck/testing";
import { describe, expect, test } from "vitest";
import {
  CHECK,
  MANY,
  openSkills,
  rowOf,
  SEVERAL,
  shownRules,
  shownSkills,
  tableOf,
  useReport,
} from "./support/html-report.js";

const report = useReport("browsing the HTML report");

const SPEC = ["check", "--pack", "spec"];
const brokenLinks = (count) =>
  Array.from({ length: count }, (_, index) => `Read [it](references/${index}.md).`).join("\n");
const topOf = async (locator) => (await locator.boundingBox()).y;
/** Where the bars that stick to the top end. */
const belowFilters = (page) =>
  page
    .locator("#filters, #columns")
    .evaluateAll((bars) => Math.max(...bars.map((bar) => bar.getBoundingClientRect().bottom)));

describe("the order of the skills", () => {
  const UNEVEN = filesOf(
    { name: "anchor", more: brokenLinks(1), fields: "effort: low\nallowed-tools: Read" },
    { name: "buoy", fields: "colour: blue\nlicence: MIT", description: "Floats." },
    { name: "compass", more: brokenLinks(3), fields: "effort: low" },
    { name: "dinghy", more: brokenLinks(1), fields: "colour: blue" },
  );

  test("is the worst first, and is stated", async () => {
    const { page } = await report(UNEVEN, SPEC);
    expect((await shownSkills(page))[0]).toBe("compass");
    expect((await shownSkills(page)).at(-1)).toBe("buoy");
    expect(await page.locator("#order").innerText()).toMatch(/^Worst first: by errors, then warnings/);
  });

  test("follows a column in either direction, and can be restored", async () => {
    const { page } = await report(UNEVEN, ["check", "--pack", "spec,claude-code"]);
    const sortBy = (name) => tableOf(page, "Sort by").getByRole("button", { name }).click();
    expect(await shownSkills(page)).toEqual(["compass", "dinghy", "anchor", "buoy"]);
    await sortBy("Warnings");
    expect(await shownSkills(page)).toEqual(["buoy", "dinghy", "compass", "anchor"]);
    expect(await page.locator("#order").innerText()).toContain("By warnings, the worst first.");
    await sortBy("Skill");
    await sortBy("Skill");
    expect(await shownSkills(page)).toEqual(["dinghy", "compass", "buoy", "anchor"]);
    await page.getByRole("button", { name: "Restore the order" }).click();
    expect(await shownSkills(page)).toEqual(["compass", "dinghy", "anchor", "buoy"]);
  });

  test("is the lowest score first in a report of scores, whose column sorts too", async () => {
    const { page } = await report(UNEVEN, ["score"]);
    expect(await shownSkills(page)).toEqual(["buoy", "dinghy", "compass", "anchor"]);
    expect(await page.locator("h1").innerText()).toMatch(/^Scores [\d.]+ of 16 on average$/);
    expect(await page.locator("#order").innerText()).toMatch(/^Worst first: by score/);
    await page.getByRole("button", { name: "Score", exact: true }).dblclick();
    expect(await shownSkills(page)).toEqual(["anchor", "compass", "dinghy", "buoy"]);
  });
});

describe("the filter", () => {
  test("picks findings by severity, pack and text", async () => {
    const { page } = await report(SEVERAL);
    expect(await shownSkills(page)).toEqual(["Star_Chart", "wind-rose", "moon-phase", "tide-table"]);

    await page.getByRole("checkbox", { name: "Warnings" }).uncheck();
    await page.getByRole("checkbox", { name: "Suggestions" }).uncheck();
    expect(await shownRules(page)).toEqual(["spec/name-format", "spec/frontmatter-missing"]);

    await page.getByRole("button", { name: "Reset" }).click();
    await page.getByLabel("Pack").selectOption("spec");
    await page.getByRole("searchbox").fill("MOON");
    expect(await shownRules(page)).toEqual(["spec/unknown-field"]);
    expect(await page.locator("#shown").textContent()).toMatch(/^Showing 1 of \d+ findings and 1 of 4 skills\.$/);

    await page.getByLabel("Pack").selectOption("best-practices");
    await page.getByRole("searchbox").fill("unknown-field");
    expect(await shownSkills(page)).toEqual([]);
  });

  test("leaves a rule explained once among its repeats", async () => {
    const { page } = await report(filesOf({ more: brokenLinks(3) }), SPEC);
    expect(await page.locator("dd.why:visible").count()).toBe(1);
    await page.getByRole("searchbox").fill("references/2.md");
    expect([await shownRules(page), await page.locator("dd.why:visible").count()]).toEqual([
      ["spec/reference-missing"],
      1,
    ]);
  });

  test("shows its result from the start, however far the page was scrolled", async () => {
    const { page } = await report(MANY, SPEC);
    await page.getByRole("searchbox").focus();
    await page.evaluate(() => scrollTo(0, 1800));
    await page.keyboard.type("tide-1");
    expect(await topOf(page.locator(".skill:visible").first())).toBeGreaterThanOrEqual(await belowFilters(page));
  });

  test("puts the skill of that very name first, and then the names that hold the text", async () => {
    const files = filesOf(
      { name: "almanac", more: "Read [it](references/tide.md)." },
      { name: "spring-tide" },
      { name: "tide" },
    );
    const { page } = await report(files, SPEC);
    await page.getByRole("searchbox").fill("Tide");
    expect(await shownSkills(page)).toEqual(["tide", "spring-tide", "almanac"]);
    await page.getByRole("searchbox").fill("");
    expect(await shownSkills(page)).toEqual(["almanac", "spring-tide", "tide"]);
  });

  test("finds a capability, and shows it", async () => {
    const more = "```sh\ncurl https://tides.invalid/today\ngit status\n```";
    const { page } = await report(filesOf({ name: "almanac" }, { name: "buoy", more }), ["audit", "."]);
    await page.getByRole("searchbox").fill("tides.invalid");
    expect(await shownSkills(page)).toEqual(["buoy"]);
    expect(await tableOf(page, "Capability").locator("tbody tr:visible").allInnerTexts()).toEqual([
      expect.stringContaining("tides.invalid"),
    ]);

    await page.getByRole("heading", { name: "All capabilities" }).click();
    await page.getByRole("button", { name: "git", exact: true }).click();
    expect(await page.locator("#shown").innerText()).toContain("1 of 2 skills. Matches among the capabilities: 1.");
  });

  test("folds again only the rows that it unfolded", async () => {
    const { page } = await report(MANY, SPEC);
    await rowOf(page, "tide-0").click();
    await page.getByRole("searchbox").fill("tide");
    await rowOf(page, "tide-10").click();
    await page.getByRole("searchbox").fill("tide-25");
    expect(await openSkills(page)).toContain("tide-25");
    await page.getByRole("searchbox").fill("");
    expect(await openSkills(page)).toEqual(["tide-0", "tide-10"]);
  });

  test.each([1280, 700])("never covers the focus, at a width of %i", async (width) => {
    const { page } = await report(MANY, SPEC, { viewport: { width, height: 500 } });
    await page.locator(".skill > summary").nth(40).focus();
    for (let step = 0; step < 14; step++) {
      await page.keyboard.press("Shift+Tab");
      expect(await topOf(page.locator(":focus"))).toBeGreaterThanOrEqual(await belowFilters(page));
    }
  });
});

describe("a link", () => {
  test("from a rule's row shows as many findings as the row counts", async () => {
    const config = `export default { overrides: [{ files: "skills/buoy/**", rules: { "spec/unknown-field": "error" } }] };`;
    const files = filesOf(
      { name: "anchor", fields: "colour: blue\nlicence: MIT", more: "Read [it](references/spec/unknown-field.md)." },
      { name: "buoy", fields: "colour: red" },
    );
    const { page } = await report({ ...files, "skillcheck.config.ts": config }, SPEC);
    await page.getByRole("heading", { name: "Findings by rule" }).click();
    for (const [severity, count] of [
      ["Error", 1],
      ["Warning", 2],
    ]) {
      const row = page.getByRole("row", { name: `spec/unknown-field ${severity} ${count}` });
      await row.getByRole("button").click();
      expect(await shownRules(page)).toEqual(Array(count).fill("spec/unknown-field"));
    }
  });

  test("from the tables of rules and hosts leads to the skills, by keyboard", async () => {
    const { page } = await report(SEVERAL);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "spec/name-format" }).press("Enter");
    expect(await shownSkills(page)).toEqual(["Star_Chart"]);

    const row = tableOf(page, "Skills by hosts").getByRole("row", { name: "wind-rose" });
    expect(await row.innerText()).toContain("Dropped");
    await row.getByRole("link").press("Enter");
    expect(await page.locator(".skill:target .finding:visible").first().innerText()).toContain("frontmatter");
  });

  test("to a skill unfolds it, when the page opens and when its address changes", async () => {
    const { page } = await report(MANY, SPEC, { hash: "#skill-7" });
    expect(await page.locator("#skill-7 .finding").isVisible()).toBe(true);
    await page.getByRole("searchbox").fill("tide-0");
    await page.evaluate(() => (location.hash = "#skill-30"));
    await page.locator("#skill-30 .finding").waitFor();
    expect((await topOf(page.locator("#skill-30"))) - (await belowFilters(page))).toSatisfy(
      (gap) => gap >= 0 && gap < 50,
    );
  });
});

describe("print", () => {
  const hiddenParts = (page) =>
    page.locator(".body").evaluateAll((all) => all.filter((one) => !one.checkVisibility()).length);

  test("leaves out no folded part, and uses dark ink", async () => {
    const { page } = await report(SEVERAL, ["check"], { colorScheme: "dark" });
    const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
    expect(await scheme()).toBe("dark");
    expect(await hiddenParts(page)).toBeGreaterThan(4);
    await page.emulateMedia({ media: "print" });
    expect([await scheme(), await hiddenParts(page)]).toEqual(["light", 0]);
  });

  test("unfolds the page for a browser whose styles cannot, and folds it again", async () => {
    const { page } = await report(SEVERAL);
    const before = await hiddenParts(page);
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    expect(await hiddenParts(page)).toBe(0);
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    expect(await hiddenParts(page)).toBe(before);
  });
});

test("without its script the page still shows the findings, and no dead control", async () => {
  const { page } = await report(SEVERAL, CHECK, { javaScriptEnabled: false });
  expect(await shownRules(page)).toContain("spec/name-format");
  expect(await page.getByRole("search").isVisible()).toBe(false);
  expect(await page.locator("button:enabled:visible").count()).toBe(0);
});
