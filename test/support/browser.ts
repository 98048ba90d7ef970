import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser, type BrowserContextOptions } from "playwright-core";
import { afterAll, beforeEach, onTestFinished } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const SKIPPED = "no Chromium on PATH, and SKILLCHECK_BROWSER does not name one";

/** The browser that `SKILLCHECK_BROWSER` names, or else the first Chromium on PATH. */
function findBrowser(): string | undefined {
  const { SKILLCHECK_BROWSER, PATH = "" } = process.env;
  const candidates = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return SKILLCHECK_BROWSER || candidates.find((path) => existsSync(path));
}

/** Gives a test file one real browser. Without one its tests are skipped, and it says so. */
export function useBrowser(subject: string) {
  const executablePath = findBrowser();
  if (!executablePath) process.stderr.write(`\nSKIPPED the browser tests of ${subject}: ${SKIPPED}.\n`);
  let browser: Promise<Browser> | undefined;
  beforeEach(({ skip }) => skip(!executablePath, SKIPPED));
  afterAll(async () => (await browser)?.close());

  /** Opens `url` until the test ends. `problems` gathers errors and dialogs, and `requests` all else that is fetched. */
  return async function open(url: string, options: BrowserContextOptions = {}) {
    browser ??= chromium.launch({ executablePath });
    const page = await (await browser).newPage(options);
    onTestFinished(() => page.close());
    page.setDefaultTimeout(10_000);
    const problems: string[] = [];
    const requests: string[] = [];
    page.on("pageerror", ({ message }) => problems.push(message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("dialog", (dialog) => {
      problems.push(`A dialog opened: ${dialog.message()}`);
      void dialog.dismiss();
    });
    page.on("request", (request) => request.url() !== url && requests.push(request.url()));
    await page.goto(url);
    return { page, problems, requests };
  };
}
