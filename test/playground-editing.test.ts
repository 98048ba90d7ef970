import { execFileSync } from "node:child_process";
import { chmodSync, statSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { rulesOf, skill, usePlayground, WITH_COLON } from "./support/playground.js";
import { project } from "./support/project.js";
import { zip } from "./support/zip.js";

const open = usePlayground("editing in the playground");

const warnsOnLeaving = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

describe("unsaved changes", () => {
  const FILES = { "claims/SKILL.md": skill("claims"), "claims/rates.md": "# Rates\n" };

  test("are not replaced without a question, by a folder or by New", async () => {
    const { page, type, drop, press, editor, download } = await open();
    const folder = join(project(FILES).root, "claims");
    await type(skill("my-draft"));
    await drop(folder);
    expect(await editor.innerText()).toContain("name: my-draft");
    await press("Keep editing");
    await press("New");
    await page.keyboard.press("Escape");
    expect(await editor.innerText()).toContain("name: my-draft");

    await drop(folder);
    expect((await download("Download them first")).bytes.toString()).toBe(skill("my-draft"));
    await expect.poll(() => editor.innerText()).toContain("name: claims");
    await press("New");
    expect(await editor.innerText()).toContain("name: my-skill");
  });

  test("are saved by a download of each changed file, and not by Copy", async () => {
    const { page, type, drop, press, download, showFile, notice } = await open({ permissions: ["clipboard-write"] });
    await drop(join(project(FILES).root, "claims"));
    await type(skill("claims", { more: "4. Sign.\n" }));
    await press("Copy");
    await expect.poll(notice).toContain("Copied");
    expect(await warnsOnLeaving(page)).toBe(true);
    await showFile("claims/rates.md");
    await type("# New rates\n");
    await download("Download");
    expect(await warnsOnLeaving(page)).toBe(true);
    await showFile("claims/SKILL.md");
    await download("Download");
    expect(await warnsOnLeaving(page)).toBe(false);
  });
});

describe("the changes", () => {
  const FILES = {
    "skills/claims/SKILL.md": skill("claims"),
    "skills/claims/scripts/sum.sh": "#!/bin/sh\necho 1\n",
    "skills/claims/données.md": "\uFEFF# Rates\r\n\r\nOld\r\n",
    "skills/claims/old rates.md": "No last line end",
  };
  const [MAIN, SCRIPT, ...NOTES] = Object.keys(FILES);

  function original() {
    const made = project(Object.fromEntries(Object.entries(FILES).map(([path, text]) => [`.claude/${path}`, text])));
    const folder = join(made.root, ".claude");
    chmodSync(join(folder, SCRIPT), 0o755);
    function expectEdited() {
      for (const path of [SCRIPT, ...NOTES]) expect(made.read(`.claude/${path}`)).toBe(`${FILES[path]}# new`);
      expect(made.read(`.claude/${MAIN}`)).toBe(FILES[MAIN]);
      expect(statSync(join(folder, SCRIPT)).mode & 0o100).toBe(0o100);
    }
    return { folder, expectEdited };
  }

  async function edited(path: string, label: string) {
    const playground = await open();
    await playground.drop(path);
    for (const file of [SCRIPT, ...NOTES]) {
      await playground.showFile(`${label}/${file}`);
      await playground.editor.press("ControlOrMeta+End");
      await playground.page.keyboard.insertText("# new");
    }
    return playground;
  }

  test("of a folder are a patch that Git applies there, which keeps each mode", async () => {
    const { folder, expectEdited } = original();
    const { download, notice } = await edited(folder, ".claude");
    const { name, path } = await download("Download changes (3)");
    expect(name).toBe("claude-changes.patch");
    expect(await notice()).toMatch(/in \.claude, and run: git apply claude-changes\.patch/);
    execFileSync("git", ["init", "-q", ".."], { cwd: folder });
    execFileSync("git", ["apply", path], { cwd: folder, stdio: "pipe" });
    expectEdited();
    expect(Object.keys(unzipSync((await download("Get a zip instead")).bytes))).toContain(SCRIPT);
  });

  test("of an archive are a zip with its modes and names", async () => {
    const { folder, expectEdited } = original();
    const archive = join(folder, "../kit.tar.gz");
    execFileSync("tar", ["czf", archive, "skills"], { cwd: folder });
    const { download, notice } = await edited(archive, "kit.tar.gz");
    const { name, path } = await download("Download changes (3)");
    execFileSync("unzip", ["-oq", path], { cwd: folder });
    expectEdited();
    expect(name).toBe("kit-changes.zip");
    expect(await notice()).toContain("where you unpacked kit.tar.gz");
  });
});

test("line ends outlast deleting everything, whether it is undone or typed again", async () => {
  const saved = `\uFEFF${skill("claims").replaceAll("\n", "\r\n").replace("# Receipts\r", "# Receipts")}`;
  const { page, drop, editor, download } = await open();
  const text = async () => (await download("Download")).bytes.toString();
  await drop(join(project({ "SKILL.md": saved }).root, "SKILL.md"));
  for (const key of ["ControlOrMeta+a", "Delete", "ControlOrMeta+z"]) await editor.press(key);
  expect(await text()).toBe(saved);
  await editor.press("ControlOrMeta+y");
  await page.keyboard.type("One\nTwo\n");
  expect(await text()).toBe("\uFEFFOne\r\nTwo\r\n");
});

describe("fixes", () => {
  const faulty = skill("claims", { description: WITH_COLON, fields: "licence: MIT\n" });
  const quoted = faulty.replace(WITH_COLON, `"${WITH_COLON}"`);

  test("one is applied at a time, can be undone, and the text can be copied", async () => {
    const { page, type, press, findings } = await open({ permissions: ["clipboard-read", "clipboard-write"] });
    await type(faulty);
    await press("Fix: Rename it to license (unsafe)");
    expect(rulesOf(await findings())).toEqual(["spec/frontmatter-invalid"]);
    await press("Undo");
    await press("Fix: Put the value in double quotes");
    expect(rulesOf(await findings())).toEqual(["spec/unknown-field"]);
    await press("Copy");
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(quoted);
  });

  test("all safe ones are applied to every skill and listed, and only the changed files come back", async () => {
    const linking = (name: string) => skill("fares", { more: `\nRead [the zones](references/${name}).\n` });
    const files = {
      "claims/SKILL.md": faulty,
      "fares/SKILL.md": linking("Zones.md"),
      "fares/references/zones.md": "# Zones\n",
    };
    const { page, drop, press, notice, download } = await open();
    await drop(join(project({ "kit.zip": zip(files) }).root, "kit.zip"));
    await press("Apply all safe fixes (2)");
    expect(await notice()).toBe("Applied 2 safe fixes.");
    expect(await page.locator("#notice li").allInnerTexts()).toEqual([
      "claims/SKILL.md:3: Put the value in double quotes",
      expect.stringMatching(/^fares\/SKILL\.md:12: .*zones\.md/),
    ]);
    const { name, bytes } = await download("Download changes (2)");
    expect(name).toBe("kit-changes.zip");
    expect(Object.entries(unzipSync(bytes)).map(([path, content]) => [path, strFromU8(content)])).toEqual([
      ["claims/SKILL.md", quoted],
      ["fares/SKILL.md", linking("zones.md")],
    ]);
  });

  test("fixing and typing keep a file's BOM and each line's end", async () => {
    const saved = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n").replace("# Receipts\r", "# Receipts")}`;
    const { page, drop, editor, press, settled, download } = await open();
    await drop(join(project({ "SKILL.md": saved(faulty) }).root, "SKILL.md"));
    await press("Fix: Put the value in double quotes");
    await editor.press("ControlOrMeta+End");
    await page.keyboard.type("4. Sign.\n");
    await settled();
    expect((await download("Download")).bytes.toString()).toBe(saved(`${quoted}4. Sign.\n`));
  });

  test("ticking a pack does not cancel them, and typing says that it did", async () => {
    const { page, type, settled, notice, press, editor } = await open();
    // Both happen in one task, so the second comes before the worker can answer.
    const applyAllAnd = (next: "tick" | "type") =>
      page.evaluate((what) => {
        document.querySelector<HTMLElement>(".verdict .primary")?.click();
        if (what === "tick") document.querySelector<HTMLElement>('#packs [value="house"]')?.click();
        else
          document
            .querySelector(".editor")
            ?.shadowRoot?.querySelector(".cm-content")
            ?.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      }, next);
    await type(faulty);
    await applyAllAnd("tick");
    await settled();
    expect(await editor.innerText()).toContain(`"${WITH_COLON}"`);
    await press("Undo");
    await applyAllAnd("type");
    await settled();
    expect(await notice()).toContain("No fix was applied");
  });

  test("a name is suggested, and the download says which folder it needs", async () => {
    const { type, press, download, notice } = await open();
    await type(skill("PDF-Helper"));
    await press("Fix: Rename the skill to pdf-helper (unsafe)");
    expect((await download("Download")).bytes.toString()).toBe(skill("pdf-helper"));
    expect(await notice()).toContain('a folder named "pdf-helper"');
  });

  test("the message that F8 shows closes on Escape and on Tab", async () => {
    const { page, editor } = await open();
    const message = page.locator(".cm-diagnostic");
    for (const key of ["Escape", "Tab", "Shift+Tab"]) {
      await editor.press("F8");
      await message.waitFor();
      await page.keyboard.press(key);
      await expect.poll(() => message.count()).toBe(0);
    }
  });

  test("the keyboard alone reaches a finding and its fix, and takes the fix back", async () => {
    const { page, editor, type, settled, findings } = await open();
    await type(faulty);
    await editor.press("F8");
    await page.locator(".cm-diagnostic", { hasText: "YAML takes the colon" }).waitFor();

    const focused = () => page.evaluate(() => document.activeElement?.textContent.trim());
    const stops = [];
    while (stops.length < 12 && !stops.at(-1)?.startsWith("Fix:")) {
      await page.keyboard.press("Tab");
      stops.push(await focused());
    }
    expect(stops.at(-1)).toBe("Fix: Put the value in double quotes");
    await page.keyboard.press("Enter");
    await settled();
    expect(rulesOf(await findings())).toEqual(["spec/unknown-field"]);
    expect(await page.evaluate(() => document.activeElement?.id)).toBe("results");

    await editor.press("ControlOrMeta+z");
    await settled();
    expect(rulesOf(await findings())).toContain("spec/frontmatter-invalid");
  });
});
