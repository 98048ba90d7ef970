import { skillOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { hookHandlersOf, loadCommandsOf } from "../src/index.js";

test("load-time commands are found in both forms, and only after a blank", () => {
  const body = "Branch: !`git branch`\n\n```!\nnode -v\nnpm -v\n```\n\nNot KEY=!`date`, `#REF!` or `x`.\n";
  expect(loadCommandsOf(skillOf({ body })).map(({ form, command }) => [form, command.text])).toEqual([
    ["inline", "git branch"],
    ["fenced", "node -v\nnpm -v"],
  ]);
});

test("hook handlers are found with their event, however they are nested", () => {
  const fields = `hooks:
  Stop:
    - hooks:
        - { type: command, command: node, args: [log.js] }
        - { type: http, url: "https://example.com/stop" }
  Setup:
    - prompt: Is the tide table there?`;
  const found = hookHandlersOf(skillOf({ fields })).map(({ event, type, command, url, prompt, args }) => [
    event,
    type,
    (command ?? url ?? prompt)?.text,
    ...args.map(({ text }) => text),
  ]);
  expect(found).toEqual([
    ["Stop", "command", "node", "log.js"],
    ["Stop", "http", "https://example.com/stop"],
    ["Setup", "", "Is the tide table there?"],
  ]);
});
