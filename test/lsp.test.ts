import { skillText } from "@skillcheck/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { Editor, type EditorOptions } from "./support/lsp.js";
import { project } from "./support/project.js";

const MAIN = "skills/tide-table/SKILL.md";
const CONFIG = "skillcheck.config.ts";
const TRUSTED = { initializationOptions: { trusted: true } };
const CLEAN = skillText();
const BROKEN_LINK = skillText({ more: "Read 🌊🌊 [the chart](references/chart.md) first." });

/** Its one rule reports a word wherever it stands. */
const configWith = (word: string, before = "") => `
import { defineConfig, definePack, defineRule } from "skillcheck";
${before}
const word = defineRule({
  name: "word", severity: "warning", summary: "The word is not used.", why: "It is jargon.", needs: "text",
  messages: { found: () => "The word is used." },
  check({ skill, report }) {
    for (const file of skill.files) for (const match of file.passage.findAll(/${word}/)) report("found", match);
  },
});
export default defineConfig({ packs: ["spec", definePack({ name: "acme", rules: [word] })] });
`;

async function session(files, options?: EditorOptions) {
  const made = project(files);
  const editor = await Editor.start(made.root, options);
  onTestFinished(async () => expect(await editor.stop()).toBe(0));
  return { ...made, editor };
}

const codes = (diagnostics) => diagnostics.map(({ code }) => code);
const has = (code) => (diagnostics) => codes(diagnostics).includes(code);
const lacks = (code) => (diagnostics) => !has(code)(diagnostics);
const titles = (actions) => actions.map(({ title }) => title);
const labels = (items) => items.map(({ label }) => label);
const covered = (text, { range: { start, end } }) =>
  text.split(/\r?\n/)[start.line].slice(start.character, end.character);

describe("diagnostics", () => {
  test("are the command's findings, at the same places", async () => {
    const text = BROKEN_LINK.replace("name: tide-table", "name: Tide_Table\ncolour: blue");
    const { editor, json } = await session({ [MAIN]: text });
    const shown = (await editor.open(MAIN)).map(({ code, range: { start }, message }) => [
      code,
      start.line + 1,
      start.character + 1,
      message,
    ]);
    expect(shown.length).toBeGreaterThan(2);
    expect(shown).toEqual(json().findings.map((f) => [f.rule, f.line, f.column, `${f.message}\n${f.help}`]));
  });

  test("follow the unsaved text, and go when the file is closed", async () => {
    const { editor, read } = await session({ [MAIN]: CLEAN });
    expect(await editor.open(MAIN)).toEqual([]);
    expect(await editor.change(MAIN, BROKEN_LINK)).toHaveLength(1);
    expect(await editor.change(MAIN, CLEAN)).toEqual([]);
    expect(await editor.change(MAIN, "")).not.toEqual([]);
    expect(await editor.close(MAIN)).toEqual([]);
    expect(read(MAIN)).toBe(CLEAN);
  });

  test.each([
    ["LF", BROKEN_LINK],
    ["CRLF", BROKEN_LINK.replaceAll("\n", "\r\n")],
  ])("cover the right characters after emoji, with %s", async (_, text) => {
    const { editor } = await session({ [MAIN]: text });
    expect((await editor.open(MAIN)).map((found) => covered(text, found))).toEqual([
      expect.stringMatching(/^(\[the chart\]\()?references\/chart\.md\)?$/),
    ]);
  });

  test("cover files that have never been saved, commands, and nothing outside a skill", async () => {
    const { editor } = await session({
      "notes.md": BROKEN_LINK,
      ".claude/commands/ship.md": "---\neffort: huge\n---\nShip it.\n",
    });
    expect(await editor.open("notes.md")).toEqual([]);
    expect(await editor.actions("notes.md", 0)).toEqual([]);
    expect(codes(await editor.open(".claude/commands/ship.md"))).toContain("claude-code/field-value");
    expect(codes(await editor.open(".claude/commands/new.md", "---\neffort: huge\n---\nGo.\n"))).toContain(
      "claude-code/field-value",
    );
    expect(await editor.open(MAIN, BROKEN_LINK)).toHaveLength(1);
    await editor.open("skills/tide-table/references/chart.md", "# Chart\n\nHigh water is at noon.\n");
    await editor.diagnostics(MAIN, (found) => found.length === 0);
    await editor.close("skills/tide-table/references/chart.md");
    await editor.diagnostics(MAIN, (found) => found.length === 1);
  });

  test("of a supporting file follow edits to it, and to the main file", async () => {
    const guide = "skills/tide-table/references/guide.md";
    const { editor } = await session({ [MAIN]: CLEAN, [guide]: "# Guide\n\nAsk for the day.\n" });
    await editor.open(MAIN);
    expect(await editor.open(guide)).toHaveLength(1);
    await editor.change(MAIN, skillText({ more: "Read [the guide](references/guide.md) when the day is unclear." }));
    await editor.diagnostics(guide, (found) => found.length === 0);
    expect(await editor.change(guide, "# Guide\n\nSee [the chart](chart.md).\n")).toHaveLength(1);
  });

  test("compare a skill with its siblings, and keep the outcome in place during typing", async () => {
    const duplicate = "best-practices/duplicate-name";
    const twin = "skills/twin/SKILL.md";
    const { editor } = await session({ [MAIN]: CLEAN, [twin]: CLEAN });
    const lineOf = (found) => found.find(({ code }) => code === duplicate)?.range.start.line;
    expect(lineOf(await editor.open(twin))).toBe(1);
    expect(lineOf(await editor.change(twin, `${CLEAN}More.\n`))).toBe(1);
    expect(lineOf(await editor.change(twin, `${CLEAN}More.\n`.replace("\n", "\nlicense: MIT\n")))).toBe(2);
    expect(lineOf(await editor.change(twin, skillText({ name: "twin" })))).toBeUndefined();
    await editor.change(twin, CLEAN);
    await editor.diagnostics(twin, has(duplicate));
  });

  test("take no skill for a duplicate of itself when it is open through a link too", async () => {
    const linked = ".claude/skills/tide-table/SKILL.md";
    const { editor } = await session({
      [MAIN]: BROKEN_LINK,
      ".claude/skills/tide-table": { link: "../../skills/tide-table" },
    });
    const found = await editor.open(MAIN);
    expect(await editor.open(linked)).toEqual(found);
  });

  test("leave out what the baseline accepts, for as long as it is there", async () => {
    const { editor, run, write } = await session({ [MAIN]: BROKEN_LINK });
    expect(await editor.open(MAIN)).toHaveLength(1);
    run(["--update-baseline"]);
    await editor.diagnostics(MAIN, (found) => found.length === 0);
    expect(await editor.change(MAIN, `${BROKEN_LINK}\nSee [more](more.md).\n`)).toHaveLength(1);
    write({ "skillcheck-baseline.json": "{" });
    await editor.diagnostics(MAIN, (found) => found.length === 2);
    expect(editor.messages).toEqual([expect.stringContaining("skillcheck-baseline.json")]);
  });
});

describe("the project's config", () => {
  const MARK = 'import { writeFileSync } from "node:fs"; writeFileSync("ran", "");';
  const files = { [MAIN]: CLEAN, [CONFIG]: configWith("harbour", MARK) };

  test("does not run while the question is open, and checking goes on", async () => {
    const { editor, read } = await session(files, { answer: () => new Promise(() => {}) });
    expect(await editor.open(MAIN, BROKEN_LINK)).toHaveLength(1);
    expect(editor.questions).toEqual([expect.stringContaining(CONFIG)]);
    expect(() => read("ran")).toThrow("ENOENT");
  });

  test.each([
    ["the question is dismissed", {}, 1],
    ["the answer is no", { answer: ({ actions }) => actions[1] }, 1],
    ["an option says no", { initializationOptions: { trusted: false } }, 0],
    ["only other folders are trusted", { settings: { trusted: ["/elsewhere", "."] } }, 1],
  ])("does not run where %s, and the user is told", async (_, options, questions) => {
    const { editor, read } = await session(files, options);
    await editor.until(() => editor.messages.length > 0);
    expect(await editor.open(MAIN)).toEqual([]);
    expect(editor.messages).toEqual([expect.stringMatching(/not trusted.*built-in packs/)]);
    expect(editor.questions).toHaveLength(questions);
    expect(() => read("ran")).toThrow("ENOENT");
  });

  test.each([
    ["an option", TRUSTED, 0],
    ["a setting", { settings: { trusted: true } }, 0],
    ["a list of folders", { settings: { trusted: ["/"] } }, 0],
    ["the user", { answer: ({ actions }) => actions[0] }, 1],
  ])("runs once it is trusted by %s, until that is taken back", async (_, options, questions) => {
    const { editor } = await session(files, options);
    await editor.open(MAIN);
    await editor.diagnostics(MAIN, has("acme/word"));
    expect(editor.questions).toHaveLength(questions);
    editor.notify("workspace/didChangeConfiguration", { settings: { skillcheck: { trusted: false } } });
    await editor.diagnostics(MAIN, lacks("acme/word"));
  });

  test("is looked for from the workspace folder upward, and never from the skill", async () => {
    const own = { [`skills/tide-table/${CONFIG}`]: configWith("metres", MARK), [CONFIG]: configWith("Tide table") };
    const { editor, read } = await session({ [MAIN]: CLEAN, ...own }, { ...TRUSTED, folders: ["skills"] });
    expect(covered(CLEAN, (await editor.open(MAIN))[0])).toBe("Tide table");
    expect(() => read("ran")).toThrow("ENOENT");
  });

  test("is not looked for without a workspace folder, and is found in one that is added", async () => {
    const { editor } = await session(files, { ...TRUSTED, folders: [] });
    expect(await editor.open(MAIN)).toEqual([]);
    const event = { added: [{ name: "root", uri: editor.uriOf(".") }], removed: [] };
    editor.notify("workspace/didChangeWorkspaceFolders", { event });
    await editor.diagnostics(MAIN, has("acme/word"));
  });

  test("is reloaded, and outlived when it breaks", async () => {
    const { editor, write } = await session({ [MAIN]: CLEAN, [CONFIG]: "export default {" }, TRUSTED);
    expect(await editor.open(MAIN, BROKEN_LINK)).toHaveLength(1);
    expect(editor.messages).toEqual([expect.stringContaining(`Cannot load ${CONFIG}`)]);
    write({ [CONFIG]: configWith("metres") });
    await editor.diagnostics(MAIN, has("acme/word"));
  });

  test.each(["ts", "mjs"])("is reloaded in .%s when it, or a module that it imports, is written", async (extension) => {
    const [config, level] = [`skillcheck.config.${extension}`, `level.${extension}`];
    const source = (rule) => `import level from "./${level}"; export default { rules: { "${rule}": level } };`;
    const text = skillText({ fields: "colour: blue" });
    const { editor, write } = await session(
      { [MAIN]: text, [config]: source("spec/unknown-field"), [level]: 'export default "off";' },
      TRUSTED,
    );
    expect(await editor.open(MAIN)).toEqual([]);
    write({ [level]: 'export default "error";' });
    editor.notify("workspace/didChangeWatchedFiles", { changes: [{ uri: editor.uriOf(level), type: 2 }] });
    await editor.diagnostics(MAIN, (found) => found[0]?.severity === 1);
    write({ [config]: source("spec/name-format") });
    await editor.diagnostics(MAIN, (found) => found[0]?.severity === 2);
  });

  test("may print, and may fail later", async () => {
    const noise = 'console.log("loud"); process.stdout.write("louder\\n"); void Promise.reject(new Error("late"));';
    const { editor } = await session({ [MAIN]: CLEAN, [CONFIG]: configWith("metres", noise) }, TRUSTED);
    expect(codes(await editor.open(MAIN))).toEqual(["acme/word"]);
    await editor.until(() => editor.stderr.includes("loud\nlouder"));
  });
});

describe("fixes", () => {
  const description = "Prints tide times. Use when: the user asks when the tide turns or how high it rises.";

  test("mend the finding, keep CRLF, and are preferred where they are safe", async () => {
    const text = skillText({ description }).replaceAll("\n", "\r\n");
    const { editor } = await session({ [MAIN]: text });
    await editor.open(MAIN);
    const [first] = await editor.actions(MAIN, 2);
    expect(first.isPreferred).toBe(true);
    expect(await editor.apply(MAIN, first)).toEqual([]);
    expect(editor.textOf(MAIN)).toBe(text.replace(description, `"${description}"`));
  });

  test("all at once give what --fix gives", async () => {
    const text = `\uFEFF${skillText({ description })}`.replaceAll("\n", "\r\n");
    const { editor, run, read } = await session({ [MAIN]: text });
    await editor.open(MAIN);
    const actions = await editor.actions(MAIN, 9, ["source.fixAll"]);
    expect(titles(actions)).toEqual(["Apply all safe fixes"]);
    await editor.apply(MAIN, actions[0]);
    run(["--fix"]);
    expect(read(MAIN)).not.toBe(text);
    expect(editor.textOf(MAIN)).toBe(read(MAIN));
    expect(await editor.actions(MAIN, 9, ["source.fixAll"])).toEqual([]);
  });

  test("remove a BOM only where the editor shows it", async () => {
    const { editor } = await session({ [MAIN]: `\uFEFF${CLEAN}` });
    expect(codes(await editor.open(MAIN, CLEAN))).toEqual(["portability/byte-order-mark"]);
    expect(titles(await editor.actions(MAIN, 0))).toEqual(["Suppress portability/byte-order-mark in this file"]);
    expect(await editor.actions(MAIN, 0, ["source"])).toEqual([]);
    await editor.close(MAIN);
    await editor.open(MAIN);
    expect(await editor.apply(MAIN, (await editor.actions(MAIN, 0))[0])).toEqual([]);
    expect(editor.textOf(MAIN)).toBe(CLEAN);
  });
});

describe("suppressing", () => {
  const [NEXT, OFF, ON] = ["disable-next-line", "disable", "enable"].map((action) => `skillcheck-${action} acme/word`);
  const body = (more) => skillText({ more });
  const fields = (more) => skillText({ fields: more });
  // A line that starts with + is one that the action adds.
  const cases = [
    ["a field", "SKILL.md", fields(`+# ${NEXT}\nlicense: neap`)],
    ["a nested field", "SKILL.md", fields(`metadata:\n+  # ${NEXT}\n  tide: neap`)],
    [
      "a block scalar",
      "SKILL.md",
      fields(`+# ${OFF}\ncompatibility: |+\n  Any tide,\n  even neap.\n\n+# ${ON}\nlicense: MIT`),
    ],
    ["a plain value of two lines", "SKILL.md", fields(`+# ${OFF}\ncompatibility: Any tide,\n  even neap.\n+# ${ON}`)],
    ["a paragraph", "SKILL.md", body(`+<!-- ${NEXT} -->\nA neap tide.`)],
    ["the middle of a paragraph", "SKILL.md", body(`+<!-- ${OFF} -->\nA tide\nis neap.\n+<!-- ${ON} -->`)],
    ["a list", "SKILL.md", body(`Tides:\n\n- spring\n+  <!-- ${NEXT} -->\n- neap\n- king`)],
    ["a quotation", "SKILL.md", body(`+> <!-- ${NEXT} -->\n> neap`)],
    ["a table", "SKILL.md", body(`+<!-- ${OFF} -->\n| Tide |\n|---|\n| neap |\n+<!-- ${ON} -->\n\nEnd.`)],
    ["a fence", "SKILL.md", body(`+<!-- ${OFF} -->\n~~~sh\necho neap\n~~~\n+<!-- ${ON} -->`)],
    [
      "a fence in a list",
      "SKILL.md",
      body(`- Run:\n+  <!-- ${OFF} -->\n  ~~~sh\n  echo neap\n  ~~~\n+  <!-- ${ON} -->\n- Stop.`),
    ],
    ["an open fence", "SKILL.md", body("~~~\nneap").replace("\n", `\n+# ${OFF}\n`)],
    ["a reference without a last line end", "a.md", `+<!-- ${OFF} -->\n~~~\nneap\n~~~\n+<!-- ${ON} -->`],
    ["Python", "a.py", `def tide():\n+    # ${NEXT}\n    return "neap"\n`],
    ["a docstring", "a.py", `def tide():\n+    # ${OFF}\n    """Tides:\n    neap\n    """\n+    # ${ON}\n    pass\n`],
    ["a script's metadata", "a.py", `+# ${OFF}\n# /// script\n# dependencies = ["neap"]\n# ///\n+# ${ON}\npass\n`],
    ["a heredoc", "a.sh", `#!/bin/sh\n+# ${OFF}\ncat <<END\nneap\nEND\n+# ${ON}\n`],
    ["a continued command", "a.sh", `+# ${OFF}\necho \\\n  neap\n+# ${ON}\nexit\n`],
    ["a shebang", "a.sh", `#!/bin/neap\n+# ${OFF}\nexit\n`],
    ["a template string", "a.js", `+// ${OFF}\nconst tide = \`\nneap\`;\n+// ${ON}\n`],
    ["a YAML file", "a.yaml", `+# ${OFF}\ntide: |\n  neap\n`],
  ];

  test.each(["\n", "\r\n"])("adds a comment that works, wherever the finding is (%j)", async (lineEnd) => {
    const { editor } = await session({ [MAIN]: CLEAN, [CONFIG]: configWith("neap") }, TRUSTED);
    for (const [label, name, marked] of cases) {
      const file = `skills/tide-table/${name}`;
      const before = marked.replace(/^\+.*\n|\n\+.*$(?![^])/gm, "").replaceAll("\n", lineEnd);
      const found = await editor.open(file, before);
      const finding = found.find(({ code }) => code === "acme/word");
      const actions = await editor.actions(file, finding.range.start.line);
      const after = await editor.apply(file, actions.find(({ title }) => title.startsWith("Suppress acme/word")) ?? {});
      expect.soft(editor.textOf(file), label).toBe(marked.replace(/^\+/gm, "").replaceAll("\n", lineEnd));
      expect.soft(codes(after), label).toEqual(codes(found.filter((other) => other !== finding)));
      await editor.close(file);
    }
  });

  test("is not offered where a file has no comments", async () => {
    const { editor } = await session({ [MAIN]: CLEAN, [CONFIG]: configWith("neap") }, TRUSTED);
    expect(codes(await editor.open("skills/tide-table/a.json", '["neap"]'))).toEqual(["acme/word"]);
    expect(await editor.actions("skills/tide-table/a.json", 0)).toEqual([]);
  });

  test("works for a rule that compares siblings", async () => {
    const twin = "skills/twin/SKILL.md";
    const { editor } = await session({ [MAIN]: CLEAN, [twin]: CLEAN });
    await editor.open(twin);
    await editor.apply(
      twin,
      (await editor.actions(twin, 1)).find(({ title }) => title.includes("duplicate-name")),
    );
    await editor.diagnostics(twin, lacks("best-practices/duplicate-name"));
  });
});

test("hover describes fields, the rule of a finding, and a rule that a comment names", async () => {
  const text = skillText({ fields: "effort: low\ncolour: blue\n# skillcheck-disable spec/name-format" });
  const { editor } = await session({ [MAIN]: text });
  await editor.open(MAIN);
  expect(await editor.hover(MAIN, 3, 2)).toMatch(/\*\*effort\*\*[^]*`medium`/);
  expect(await editor.hover(MAIN, 4, 2)).toContain("**spec/unknown-field**");
  expect(await editor.hover(MAIN, 5, 25)).toContain("**spec/name-format**");
  expect(await editor.hover(MAIN, 8, 3)).toBeUndefined();
});

test("completion offers the missing fields, their values and rule ids, and nothing in the body", async () => {
  const typing = "eff\ncontext: \nuser-invocable: t\n# skillcheck-disable spec/na";
  const { editor } = await session({ [MAIN]: skillText({ fields: typing }) });
  await editor.open(MAIN);
  const keys = await editor.completions(MAIN, 3, 3);
  expect(labels(keys)).not.toContain("description");
  const range = { start: { line: 3, character: 0 }, end: { line: 3, character: 3 } };
  expect(keys.find(({ label }) => label === "effort").textEdit).toEqual({ range, newText: "effort: " });
  expect(labels(await editor.completions(MAIN, 1, 6))).toEqual(["tide-table"]);
  expect(labels(await editor.completions(MAIN, 4, 9))).toEqual(["fork", "inline"]);
  expect(labels(await editor.completions(MAIN, 5, 17))).toEqual(["true", "false"]);
  expect(labels(await editor.completions(MAIN, 6, 28))).toContain("spec/name-format");
  expect(await editor.completions(MAIN, 8, 0)).toEqual([]);
});

test("without --stdio the command says who it is for", () => {
  expect(project().run(["lsp"])).toMatchObject({ status: 2, stderr: expect.stringContaining("lsp --stdio") });
});
