import { skillText } from "@skillcheck/testing";
import { expect, onTestFinished, test } from "vitest";
import { Editor } from "./support/lsp.js";
import { project } from "./support/project.js";

const MAIN = "skills/tide-table/SKILL.md";
const BROKEN = skillText({ description: "Prints tides. Use when: the user asks when the tide turns." });

async function editorWith(capabilities) {
  const editor = await Editor.start(project({ [MAIN]: BROKEN }).root, { capabilities });
  onTestFinished(async () => expect(await editor.stop()).toBe(0));
  return { editor, diagnostics: await editor.open(MAIN) };
}

test("an editor that offers nothing gets no Markdown, no links and no actions", async () => {
  const { editor, diagnostics } = await editorWith({});
  const place = { textDocument: { uri: editor.uriOf(MAIN) }, position: { line: 1, character: 1 } };
  const { contents } = await editor.request("textDocument/hover", place);
  expect(contents).toEqual({ kind: "plaintext", value: expect.stringMatching(/^name\n[^*`]+$/) });
  const documentation = (await editor.completions(MAIN, 1, 0)).map((item) => item.documentation);
  expect(documentation.length).toBeGreaterThan(5);
  for (const each of documentation) expect(each).toMatch(/^[^*`]+$/);
  expect(diagnostics[0]).not.toHaveProperty("codeDescription");
  expect(await editor.actions(MAIN, 2)).toEqual([]);
  expect(editor.offered.codeActionProvider).toBe(false);
});

test("the editor's first choice of format is taken", async () => {
  const { editor } = await editorWith({ textDocument: { hover: { contentFormat: ["plaintext", "markdown"] } } });
  expect(await editor.hover(MAIN, 1, 1)).not.toContain("**");
});

test("an editor without action literals gets commands, which make the same edit", async () => {
  const { editor } = await editorWith({ workspace: { applyEdit: true } });
  const [action] = await editor.actions(MAIN, 2);
  expect(Object.keys(action)).toEqual(["title", "command", "arguments"]);
  expect(editor.offered).toMatchObject({
    codeActionProvider: true,
    executeCommandProvider: { commands: [action.command] },
  });
  await editor.request("workspace/executeCommand", action);
  expect(await editor.apply(MAIN, { title: action.title, edit: editor.edits[0] })).toEqual([]);
});

test("after shutdown, each request is refused", async () => {
  const { editor } = await editorWith({});
  await editor.request("shutdown");
  const asked = [editor.hover(MAIN, 1, 1), editor.completions(MAIN, 1, 0), editor.request("shutdown")];
  const outcomes = await Promise.allSettled(asked);
  expect(outcomes).toMatchObject(asked.map(() => ({ reason: { code: -32600 } })));
});

test("before initialize, a request is refused", async () => {
  const editor = new Editor(project({ [MAIN]: BROKEN }).root);
  onTestFinished(() => editor.stop());
  await expect(editor.hover(MAIN, 1, 1)).rejects.toMatchObject({ code: -32002 });
});
