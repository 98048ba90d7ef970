import { vary } from "./fields.js";
import { ID, type Shapes } from "./repository.js";

const RUN = { type: "command", command: "true" };
const guard = (handler: object, group: object = {}): object => ({ PreToolUse: [{ hooks: [handler], ...group }] });
const HOOK_FILES = [
  { hooks: [] },
  { hooks: [{ event: "Stop", command: "true" }] },
  { hooks: "true" },
  { hooks: null },
  guard(RUN),
  [guard(RUN)],
  [{ event: "PreToolUse", command: "true" }],
  ...[
    guard(RUN),
    { PreToolUse: [RUN] },
    { PreToolUse: { hooks: [RUN] } },
    { PreToolUse: "true" },
    { PreToolUse: [] },
    { preToolUse: [RUN] },
    guard({ type: "command" }),
    guard({ type: "shell", command: "true" }),
    guard({ ...RUN, timeout: "5" }),
    guard({ ...RUN, colour: "red" }),
    guard({ type: "prompt", prompt: "Safe?" }),
    guard(RUN, { matcher: ["Bash"] }),
    guard(RUN, { matcher: "(" }),
    { PermissionRequest: [RUN] },
    { UserPromptSubmit: [RUN] },
    { PostToolUse: [RUN] },
    { SessionStart: [RUN] },
    { hooks: guard(RUN) },
  ].map((hooks) => ({ hooks })),
];

/** What else a plugin holds, and whether a fault in it takes the skills along. */
export const parts: Shapes = {
  ...Object.fromEntries(
    HOOK_FILES.map((file) => [`hooks.json is ${JSON.stringify(file)}`, { files: { "hooks/hooks.json": file } }]),
  ),
  "hooks.json with a guard is cut short": {
    files: { "hooks/hooks.json": JSON.stringify({ hooks: guard(RUN) }).slice(0, -1) },
  },
  "A named file of hooks holds a list": { plugin: { hooks: "./more.json" }, files: { "more.json": { hooks: [] } } },
  ...vary(
    "The plugin's",
    {
      hooks: [{ PreToolUse: [RUN] }, { hooks: guard(RUN) }, "./hooks", [{ event: "Stop", command: "true" }], null],
      mcpServers: [
        { rail: { command: "true" } },
        { rail: { url: "https://example.com" } },
        { rail: { type: "http", url: "https://example.com" } },
        { rail: { command: "true", args: "-v" } },
        "./servers",
        [],
      ],
      userConfig: [{ token: { type: "string", title: "Token", description: "For the timetable", required: true } }],
      dependencies: [[]],
      defaultEnabled: [false],
      commands: [["./../go.md"]],
      agents: [null],
      category: [7],
      settings: [7],
      metadata: ["Trains"],
      version: ["1.0.0+b_1"],
      name: [`Other_${ID}`],
    },
    (plugin) => ({ plugin }),
  ),
  "The plugin needs another of its marketplace": {
    plugin: { dependencies: ["other"] },
    others: [{ name: "other", source: "./plugins/other" }],
    files: { "../other/.claude-plugin/plugin.json": { name: "other" } },
  },
  ...vary(
    "Beside a skills field, the plugin's",
    { name: [7, "two words"], agents: [7], hooks: [7], mcpServers: [7], commands: [[{ name: "go" }]] },
    (plugin) => ({ skills: ["skills/a", "kit/b"], plugin: { skills: "./kit", ...plugin } }),
  ),
  "An author's email is no address": { entry: { author: { name: "Rail fans", email: "none" } } },
  "The owner's email is no address": { market: { owner: { name: "Rail fans", email: "none" } } },
  "The plugin's skills is false": { plugin: { skills: false } },
  "The entry is for another product": { entry: { policy: { products: ["CHATGPT"] } } },
  "The entry is for Codex": { entry: { policy: { products: ["CODEX"] } } },
  "The marketplace is in .claude": { marketAt: [".claude/marketplace.json"] },
};
