// How long the language server takes to answer, from sending a message over stdio to receiving the diagnostics.

import { mkdtempSync, readFileSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { Editor } from "../../test/support/lsp.js";
import { writeSkills } from "./generated-skills.js";

const SKILLS = 400;
const BYTES = 35_000;
const KEYSTROKES = 200;
const SAVES = 5;

async function millisecondsOf(act: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await act();
  return performance.now() - start;
}

function report(label: string, times: readonly number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string => (sorted[Math.floor(share * (sorted.length - 1))] ?? NaN).toFixed(0);
  console.log(`| ${label} | ${times.length} | ${at(0.5)} | ${at(0.95)} | ${at(1)} |`);
}

/** Lengthens the first skill with its own sections, and gives its main file. */
function lengthenFirst(root: string): { file: string; text: string } {
  const file = join("skills", readdirSync(join(root, "skills"))[0] ?? "", "SKILL.md");
  let text = readFileSync(join(root, file), "utf8");
  const sections = text.split(/^(?=## )/m).slice(1);
  for (let part = 0; text.length < BYTES; part++) {
    text += `\n${sections[part % sections.length]?.replace(/^## .*/, `## Annex ${part}`)}`;
  }
  writeFileSync(join(root, file), text);
  return { file, text };
}

async function main(root: string): Promise<void> {
  writeSkills(join(root, "skills"), SKILLS);
  const { file, text } = lengthenFirst(root);
  console.log(`A SKILL.md of ${text.length} bytes among ${SKILLS} skills, with the default packs.`);
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}. Times are in ms.\n`);
  console.log("| After | Samples | Median | 95% | Longest |\n|---|---|---|---|---|");

  const editor = await Editor.start(root);
  report("Opening the first file", [await millisecondsOf(() => editor.open(file))]);

  const typed = "Then compare the totals with the ledger. ".repeat(KEYSTROKES);
  const keystrokes: number[] = [];
  for (let count = 1; count <= KEYSTROKES; count++) {
    keystrokes.push(await millisecondsOf(() => editor.change(file, `${text}\n${typed.slice(0, count)}`)));
  }
  report("A keystroke", keystrokes);

  const saves: number[] = [];
  for (let count = 0; count < SAVES; count++) {
    const earlier = await editor.diagnostics(file);
    editor.saved(file);
    saves.push(await millisecondsOf(() => editor.diagnostics(file, (found) => found !== earlier)));
  }
  report("Saving", saves);
  await editor.stop();
}

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "skillcheck-benchmark-")));
try {
  await main(scratch);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
