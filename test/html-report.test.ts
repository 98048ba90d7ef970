import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { filesOf, skillText } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { htmlReport } from "../packages/reporter-html/src/index.js";
import { useBrowser } from "./support/browser.js";
import { project } from "./support/project.js";

const open = useBrowser("the HTML report");

const CHECK = ["check", "--format", "html", "--pack", "spec,best-practices,portability"];
const SEVERAL = filesOf(
  { name: "tide-table" },
  { name: "moon-phase", fields: "colour: blue" },
  { name: "Star_Chart", fields: "owner: me", more: "Open the file at scripts\\plot\\sky.py first." },
  { name: "wind-rose", content: "# Wind rose\n" },
);
const MARKUP = `<img src=x onerror=alert(1)>"'&amp;`;
const HOSTILE = {
  [`${MARKUP}/SKILL.md`]: skillText({
    name: JSON.stringify(`</title><script>alert(2)</script>${MARKUP}`),
    description: JSON.stringify("</style></pre><iframe src=x> <!-- \u202Egone"),
    fields: `${JSON.stringify(MARKUP)}: 1`,
    more: `See [this](<javascript:alert(3)>) and [that](${"long".repeat(90)}.md).`,
  }),
  [`${MARKUP}/<svg onload=alert(4)>.png`]: new Uint8Array([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0]),
};

function report(files, args = CHECK, options = {}) {
  const { root, run } = project(files);
  expect(run([...args, "--out", "report.html"]).status).not.toBe(2);
  return open(pathToFileURL(join(root, "report.html")).href, options);
}

function auditReport(files, args = ["."], options = {}) {
  const { root, json, write } = project(files);
  write({ "report.html": htmlReport({ rules: {}, ...json(["audit", ...args]).report }) });
  return open(pathToFileURL(join(root, "report.html")).href, options);
}

const shownSkills = (page) => page.locator(".identity b:visible").allTextContents();
const shownRules = (page) => page.locator(".finding:visible .where code:not(.place)").allTextContents();

test.each([
  ["alone", HOSTILE],
  ["among others", { ...HOSTILE, ...SEVERAL }],
])("markup in a name, a description and file names stays text, %s", async (_, files) => {
  const { page, problems, requests } = await auditReport(files, ["."], { viewport: { width: 360, height: 700 } });
  const text = await page.locator("body").textContent();
  expect(text).toContain(`</title><script>alert(2)</script>${MARKUP}`);
  expect(text).toContain("</style></pre><iframe src=x> <!-- \\u{202e}gone");
  expect(text).toContain("<svg onload=alert(4)>.png");
  expect(await page.locator("img, svg, iframe, [onerror], a:not([href^='#'])").count()).toBe(0);
  expect(await page.locator("script").count()).toBe(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect([...problems, ...requests]).toEqual([]);
});

test("the policy lets the page's own style and script run, and no other", async () => {
  const { page, problems } = await report(SEVERAL);
  expect(await page.locator("meta[http-equiv]").getAttribute("content")).toMatch(/^default-src 'none';(?!.*unsafe)/);
  expect(await page.getByRole("search").isVisible()).toBe(true);
  expect(problems).toEqual([]);
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
  });
  expect(await page.title()).not.toBe("ran");
});

test("a clean audit says that there are no findings, and never that the skill is safe", async () => {
  const { page, problems } = await auditReport(filesOf({}));
  expect(await page.locator("h1").textContent()).toBe("Audit passed, with no findings");
  expect(await page.locator("body").textContent()).not.toMatch(/\bsafe/i);
  expect(problems).toEqual([]);
});

test("an audit shows what an update adds, and each file that went unread", async () => {
  const files = filesOf(
    { path: "old/tide-table/SKILL.md" },
    {
      path: "new/tide-table/SKILL.md",
      more: "```sh\ncurl https://tides.invalid/today\n```",
      files: { "notes.md": { link: "../../old/tide-table/SKILL.md" } },
    },
  );
  const { page } = await auditReport(files, ["new", "--against", "old"]);
  expect(await page.locator("h1").textContent()).toContain("needs a security review");
  expect(await page.locator(".verdict li").allTextContents()).toContainEqual(expect.stringContaining("update adds"));
  expect(await page.getByRole("group", { name: "Added" }).innerText()).toContain("tides.invalid");
  expect(await page.getByRole("group", { name: "Capability" }).innerText()).toContain("curl");
  expect(await page.getByRole("group", { name: "Skipped files" }).innerText()).toMatch(/notes\.md.*link.*Yes/s);
});

test("a finding marks its place in the source line, and the score has its criteria", async () => {
  const config = { "skillcheck.config.ts": "export default { score: true };" };
  const { page } = await report({ ...filesOf({ fields: "colour: blue" }), ...config }, ["--format", "html"]);
  const finding = page.locator(".finding", { hasText: "spec/unknown-field" });
  expect(await finding.locator("mark").textContent()).toBe("colour");
  expect(await finding.locator(".place").textContent()).toBe("SKILL.md:4");
  expect(await page.getByRole("group", { name: "Score by criterion" }).getByRole("rowheader").count()).toBe(6);
});

test("findings are filtered by severity, pack and text", async () => {
  const { page } = await report(SEVERAL);
  expect(await shownSkills(page)).toEqual(["Star_Chart", "wind-rose", "moon-phase", "tide-table"]);

  await page.getByLabel("Warnings").uncheck();
  await page.getByLabel("Suggestions").uncheck();
  expect(await shownRules(page)).toEqual(["spec/name-format", "spec/frontmatter-missing"]);

  await page.getByRole("button", { name: "Reset" }).click();
  await page.getByLabel("Pack").selectOption("spec");
  await page.getByRole("searchbox").fill("MOON");
  expect(await shownRules(page)).toEqual(["spec/unknown-field"]);
  expect(await page.getByRole("status").textContent()).toMatch(/^Showing 1 of \d+ findings and 1 of 4 skills\.$/);

  await page.getByLabel("Pack").selectOption("best-practices");
  await page.getByRole("searchbox").fill("unknown-field");
  expect(await shownSkills(page)).toEqual([]);
});

test("the tables of rules and hosts lead to the skills, by keyboard", async () => {
  const { page } = await report(SEVERAL);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "spec/name-format" }).press("Enter");
  expect(await shownSkills(page)).toEqual(["Star_Chart"]);

  const row = page.getByRole("group", { name: "Skills by hosts" }).getByRole("row", { name: "wind-rose" });
  expect(await row.innerText()).toContain("Dropped");
  await row.getByRole("link").press("Enter");
  expect(await page.locator(".skill:target .finding:visible").first().innerText()).toContain("frontmatter");
});

test("without its script the page still shows the findings", async () => {
  const { page } = await report(SEVERAL, CHECK, { javaScriptEnabled: false });
  expect(await shownRules(page)).toContain("spec/name-format");
  expect(await page.getByRole("search").isVisible()).toBe(false);
});

test("many skills start folded, and print unfolded in dark ink", async () => {
  const many = Array.from({ length: 30 }, (_, index) => ({ name: `tide-${index}`, fields: "colour: blue" }));
  const { page } = await report(filesOf(...many), ["--format", "html", "--pack", "spec"], { colorScheme: "dark" });
  const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
  const rendered = () =>
    page.locator(".finding").evaluateAll((all) => all.filter((one) => one.checkVisibility()).length);
  expect([await scheme(), await rendered()]).toEqual(["dark", 0]);
  await page.emulateMedia({ media: "print" });
  expect([await scheme(), await rendered()]).toEqual(["light", 30]);
});
