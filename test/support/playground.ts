import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";
import { afterAll } from "vitest";
import { useBrowser } from "./browser.js";
import { ROOT } from "./project.js";

export const DESCRIPTION = "Totals receipts by day and currency. Use when the user asks for an expense claim.";
const STEPS = `1. Read each receipt, and note its date, currency and amount.
2. Total the amounts by day, and keep the currencies apart.
3. List the receipts that could not be read.
`;
export const WITH_COLON = DESCRIPTION.replace("when", "when:");

export function skill(name: string, { description = DESCRIPTION, fields = "", more = "" } = {}) {
  return `---\nname: ${name}\ndescription: ${description}\n${fields}---\n\n# Receipts\n\n${STEPS}${more}`;
}

export const rulesOf = (findings: { rule: string }[]) => findings.map(({ rule }) => rule);

/** Runs `npm run playground` on a free port. It builds into a folder of its own, so test files can run side by side. */
function startServer() {
  const out = mkdtempSync(join(tmpdir(), "skillcheck-playground-"));
  const server = spawn("npm", ["run", "-s", "playground", "--", "--port", "0"], {
    cwd: ROOT,
    env: { ...process.env, NODE_ENV: undefined, NO_COLOR: "1", SKILLCHECK_PLAYGROUND_OUT: out },
    detached: true,
  });
  const closed = once(server, "close");
  let output = "";
  const url = new Promise<string>((resolve, reject) => {
    server.stderr.on("data", (chunk) => (output += chunk));
    server.stdout.on("data", (chunk) => {
      const address = /http:\/\/127\.0\.0\.1:\d+\//.exec((output += chunk));
      if (address) resolve(address[0]);
    });
    closed.then(() => reject(new Error(`The playground did not start:\n${output}`)), reject);
  });
  async function stop() {
    // npm leaves its children running, so the signal goes to the whole group.
    if (server.pid !== undefined && server.exitCode === null) process.kill(-server.pid);
    await closed;
    rmSync(out, { recursive: true, force: true });
  }
  return { url, stop };
}

/** What a user does on the page and reads from it. Each action waits for the check that follows it. */
export function controlsOf(page: Page) {
  const editor = page.getByRole("textbox");
  const settled = () => page.locator('#results[aria-busy="false"]').waitFor({ timeout: 60_000 });
  const notice = () => page.locator("#notice span").innerText();

  /** Opening ends with a notice, a question or a refusal. */
  async function opened() {
    await page.locator("#notice span:not(:text('Reading…')), dialog[open], #refused").first().waitFor();
    await settled();
  }

  return {
    editor,
    settled,
    notice,
    textOf: (selector: string) => page.locator(selector).innerText(),
    headline: () => page.locator(".verdict h2").innerText(),
    tile: (id: "security" | "audit" | "hosts" | "score") => page.locator(`[data-tile="${id}"] b`).innerText(),

    /** Replaces the text of the file that is shown. */
    type: async (text: string) => {
      await editor.press("ControlOrMeta+a");
      await page.keyboard.insertText(text);
      await settled();
    },

    /** Drags files or folders from the disk onto the editor. */
    drop: async (...files: string[]) => {
      const session = await page.context().newCDPSession(page);
      const drag = { x: 200, y: 300, data: { items: [], files, dragOperationsMask: 1 } };
      for (const type of ["dragEnter", "dragOver", "drop"] as const) {
        await session.send("Input.dispatchDragEvent", { type, ...drag });
      }
      await opened();
    },

    pick: async (button: "Open a folder" | "Open a file or archive", path: string) => {
      const chooser = page.waitForEvent("filechooser");
      await page.getByRole("button", { name: button }).click();
      await (await chooser).setFiles(path);
      await opened();
    },

    choosePacks: async (packs: string[]) => {
      for (const box of await page.locator("#packs input").all()) {
        await box.setChecked(packs.includes(await box.inputValue()));
      }
      await settled();
    },

    press: async (name: string | RegExp) => {
      await page.getByRole("button", { name, exact: true }).click();
      await settled();
    },

    download: async (name: string | RegExp) => {
      const started = page.waitForEvent("download");
      await page.getByRole("button", { name, exact: true }).click();
      const download = await started;
      const path = await download.path();
      return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
    },

    showFile: (file: string) => page.getByLabel("File", { exact: true }).selectOption(file),

    /** The findings of the skill that is shown, the gravest first, with the keys of the JSON report. */
    findings: (list: "findings" | "silenced" | "beside" = "findings") =>
      page.locator(`#${list} .finding`).evaluateAll((cards) =>
        cards.map((card) => {
          const textOf = (selector: string) => card.querySelector(selector)?.textContent.trim() ?? "";
          const [line, column] = textOf(".place").split(":").slice(-2).map(Number);
          const { severity, file } = card.dataset;
          return { rule: textOf(".rule"), severity, message: textOf(".message"), file, line, column };
        }),
      ),
  };
}

/** Gives a test file the playground, started as a user starts it, and a function that opens it in a real browser. */
export function usePlayground(subject = "the playground") {
  const open = useBrowser(subject);
  let server: ReturnType<typeof startServer> | undefined;
  afterAll(() => server?.stop());

  return async function openPlayground(options: BrowserContextOptions = {}) {
    const url = await (server ??= startServer()).url;
    const opened = await open(url, options);
    const controls = controlsOf(opened.page);
    await controls.settled();
    return { url, ...opened, ...controls };
  };
}
