import { ID, type Shape, type Shapes } from "./repository.js";

type Values = Readonly<Record<string, readonly unknown[]>>;

/** An input for each value of each field. */
export function vary(what: string, values: Values, shape: (fields: Record<string, unknown>) => Shape): Shapes {
  return Object.fromEntries(
    Object.entries(values).flatMap(([key, list]) =>
      list.map((value) => [`${what} ${key} is ${JSON.stringify(value) ?? "absent"}`, shape({ [key]: value })]),
    ),
  );
}

const HOOKS = { Stop: [{ hooks: [{ type: "command", command: "true" }] }] };
const PARTS = {
  "agents/guard.md": "---\nname: guard\ndescription: Checks tickets.\n---\nCheck.\n",
  "commands/go.md": "Go.\n",
};

export const marketplaceFields: Shapes = {
  ...vary(
    "The marketplace's",
    {
      name: [`Of_${ID}`, `of ${ID}`, `of.${ID}`, "claude-plugins-official", "agent-skills"],
      owner: [undefined, "Rail fans", {}, { name: "" }, { name: "Rail fans", email: 7 }],
      metadata: ["Trains", { version: 1 }],
      version: [1],
      description: [["Trains"]],
      interface: ["Trains"],
    },
    (market) => ({ market }),
  ),
  ...vary(
    "The entry's",
    {
      source: [
        "plugins/rail",
        "./plugins/rail/",
        "./plugins/../plugins/rail",
        "./Plugins/rail",
        ".\\plugins\\rail",
        "/plugins/rail",
        "./plugins/rail/.claude-plugin",
        "./plugins",
        { source: "local", path: "./plugins/rail" },
        { source: "local", path: "plugins/rail" },
        { source: "directory", path: "./plugins/rail" },
        { path: "./plugins/rail" },
        { source: "./plugins/rail" },
      ],
      version: [1, "9.9.9"],
      description: [7, null],
      author: ["Rail fans", {}],
      keywords: ["rail"],
      tags: ["rail"],
      category: [["rail"]],
      strict: ["false"],
      homepage: ["trains"],
      repository: [{ url: "https://example.com" }],
      skills: [[{ path: "./skills/a" }]],
      agents: ["./agents"],
      commands: [["./gone.md"]],
      hooks: ["./gone.json"],
      policy: [{ installation: "NOT_AVAILABLE" }, { installation: "sometimes" }, { authentication: "NONE" }],
      platform: [9],
    },
    (entry) => ({ entry, files: PARTS }),
  ),
  ...vary("At the root, the entry's", { source: ["", "./.", "..", undefined] }, (entry) => ({ root: "", entry })),
  ...vary("With a plugin root, the entry's", { source: ["rail", "./rail", "./plugins/rail"] }, (entry) => ({
    entry,
    market: { metadata: { pluginRoot: "./plugins" } },
  })),
  ...vary(
    "Another entry's",
    {
      source: [undefined, 7, "other", "../other", { source: "floppy" }, { source: "github" }],
      name: [undefined, "two words"],
      author: ["Rail fans"],
      keywords: ["rail"],
    },
    (fields) => ({ others: [{ name: "other", source: "./other", ...fields }] }),
  ),
  "Another entry is a string": { others: ["./other"] },
  "Two entries share a name": {
    skills: ["skills/a", "../other/skills/b"],
    others: [{ name: ID, source: "./plugins/other" }],
    files: { "../other/.claude-plugin/plugin.json": { name: ID } },
  },
  "The marketplace has a byte order mark": { marketText: (json) => `\uFEFF${json}` },
  "The marketplace has a comment": { marketText: (json) => `// Trains\n${json}` },
  "The marketplace repeats a key": { marketText: (json) => json.replace("{", '{"plugins": [],') },
};

export const pluginFields: Shapes = {
  ...vary(
    "The plugin's and the entry's",
    { name: [`Rail_${ID}`, `rail ${ID}`, `rail.${ID}`, `rail/${ID}`, `é${ID}`, `${ID}${"x".repeat(70)}`] },
    (fields) => ({ plugin: fields, entry: fields }),
  ),
  ...vary(
    "The plugin's",
    {
      name: [undefined, "", 7, `other-${ID}`, `two ${ID}`],
      version: [undefined, 1, "", "next one", "1.0/2", null],
      description: [7, null],
      author: ["Rail fans", {}, ["Rail fans"]],
      keywords: ["rail", [7]],
      homepage: ["trains", 7],
      repository: [{ url: "https://example.com" }],
      license: [{ type: "MIT" }],
      displayName: [7],
      interface: ["Trains", { capabilities: "Read" }],
      apps: [[7]],
      dependencies: [["absent"], { absent: "1" }],
      userConfig: [{ token: { type: "string" } }],
      outputStyles: ["styles"],
      lspServers: [7],
      agents: ["./agents", ["./agents/guard.md"], ["agents/guard.md"], ["./gone.md"], [{ name: "guard" }]],
      commands: [
        "./commands",
        "commands",
        ["./gone.md"],
        [{ name: "go" }],
        { go: { source: "./commands/go.md" } },
        { go: "./commands/go.md" },
      ],
      hooks: ["./gone.json", "hooks.json", HOOKS, { hooks: HOOKS }, [], 7, { Sometime: HOOKS.Stop }, { Stop: "true" }],
      mcpServers: ["./gone.json", "mcp.json", { rail: {} }, ["rail"], 7],
    },
    (plugin) => ({ plugin, files: PARTS }),
  ),
  "The plugin's manifest has a byte order mark": { pluginText: (json) => `\uFEFF${json}` },
  "The plugin's manifest has a comment": {
    pluginText: (json) => `// Trains\n${json}`,
    skills: ["skills/a", "kit/b"],
    plugin: { skills: "./kit" },
  },
  "The plugin's manifest is empty": { pluginText: () => "" },
  "The plugin's manifest is a list": { pluginText: (json) => `[${json}]` },
  "The plugin's manifest repeats a key": { pluginText: (json) => json.replace("{", '{"version": "0.2.0",') },
  "A plugin without a name names skills": {
    skills: ["skills/a", "kit/b"],
    plugin: { name: undefined, skills: "./kit" },
  },
  "A plugin with a mistyped field names skills": {
    skills: ["skills/a", "kit/b"],
    plugin: { keywords: "rail", version: 1, skills: "./kit" },
  },
  "A broken manifest beside a sound one": {
    files: { ".codex-plugin/plugin.json": "{", "plugin.json": "{" },
    skills: ["skills/a", "kit/b"],
    plugin: { skills: "./kit" },
  },
  "A plugin without a name in a folder of its entry's name": {
    root: "plugins/rail",
    entry: { name: "rail" },
    plugin: { name: undefined },
  },
  ...Object.fromEntries(
    [
      HOOKS,
      {},
      [],
      { hooks: { Sometime: HOOKS.Stop } },
      { hooks: { Stop: HOOKS.Stop[0] } },
      { hooks: { Stop: HOOKS.Stop[0]?.hooks } },
      { hooks: { Stop: [{ hooks: [{ type: "command" }] }] } },
      { hooks: { PreToolUse: [{ hooks: [{ command: "true" }] }] } },
      { hooks: HOOKS, version: 1 },
    ].map((hooks) => [`hooks.json is ${JSON.stringify(hooks)}`, { files: { "hooks/hooks.json": hooks } }]),
  ),
  "hooks.json is cut short": { files: { "hooks/hooks.json": "{" } },
  ".mcp.json is cut short": { files: { ".mcp.json": "{" } },
};
