import { vary } from "./fields.js";
import { ID, type Shapes } from "./repository.js";

const PORTABLE = "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json";
const TWO = ["skills/a", "kit/b"];

/** Where two fields, or a field and the layout, decide together. */
export const combinations: Shapes = {
  "No manifest, and a bare entry": { pluginAt: [] },
  ...vary(
    "With no manifest, the entry's",
    {
      category: ["Travel"],
      policy: [{ installation: "AVAILABLE" }],
      platform: [9],
      version: [1],
      keywords: ["rail"],
      author: ["Rail fans"],
    },
    (entry) => ({ entry, pluginAt: [] }),
  ),
  ...vary(
    "Not strict beside a manifest, the entry's",
    { commands: [["./commands/go.md"]], agents: [[]], hooks: [{}], mcpServers: [{}], description: ["Trains"] },
    (entry) => ({ entry: { strict: false, ...entry }, files: { "commands/go.md": "Go.\n" } }),
  ),
  ...vary("At the root, the entry's", { skills: [["./"], ["./skills"], ["./skills/a/SKILL.md"]] }, (entry) => ({
    root: "",
    entry,
    pluginAt: [],
    skills: ["skills/a", "beside"],
  })),
  "At the root, the entry and the manifest name skills": {
    root: "",
    skills: [...TWO, "kit/c"],
    entry: { skills: ["./kit/b"] },
    plugin: { skills: ["./kit/c"] },
  },
  "A skill at the root, whose entry names it": {
    skills: ["."],
    pluginAt: [],
    entry: { strict: false, skills: ["./"] },
  },
  "A skill at the root, whose entry has a description": {
    skills: ["."],
    pluginAt: [],
    entry: { description: "Trains" },
  },
  "A skill at the root, and skills is empty": { skills: ["."], plugin: { skills: [] } },
  "A skill at the root, and skills names what is gone": { skills: ["."], plugin: { skills: ["./gone"] } },
  "A skill at the root, and skills names its file": { skills: ["."], plugin: { skills: ["./SKILL.md"] } },
  "Commands that name skills": {
    skills: ["skills/a", "commands/b", "commands/group/c", "kit/d"],
    plugin: { commands: ["./kit/d/SKILL.md"] },
  },
  "Commands that name a folder of skills": { skills: ["kit/d"], plugin: { commands: "./kit" } },
  "A hidden folder that skills names": { skills: [".claude/skills/a"], plugin: { skills: "./.claude/skills" } },
  "A link that skills names": {
    skills: ["skills/a", "../../kit/b"],
    plugin: { skills: "./kit" },
    files: { kit: { link: "../../kit" } },
  },
  "The manifest's folder is a link": { pluginAt: ["meta/plugin.json"], files: { ".claude-plugin": { link: "meta" } } },
  "A linked manifest for Codex beside a plain one": {
    files: { ".codex-plugin/plugin.json": { link: "../.claude-plugin/plugin.json" } },
  },
  "A broken manifest for Copilot beside a sound one": {
    skills: TWO,
    plugin: { skills: "./kit" },
    files: { ".plugin/plugin.json": "{" },
  },
  "A broken marketplace for Codex and Copilot beside a sound one": {
    root: "",
    files: { ".agents/plugins/marketplace.json": "{", ".github/plugin/marketplace.json": "{" },
  },
  "A portable manifest beside one for Codex": {
    skills: TWO,
    pluginAt: [".codex-plugin/plugin.json"],
    plugin: { skills: "./kit" },
    files: { "plugin.json": { $schema: PORTABLE, name: ID } },
  },
  "A portable manifest with a mistyped field": {
    pluginAt: ["plugin.json"],
    plugin: { $schema: PORTABLE, author: "Rail fans" },
  },
  "The plugin's skills is an exclusive object": {
    skills: TWO,
    plugin: { skills: { paths: ["./kit"], exclusive: true } },
  },
  "The plugin's skills is an object by name": { skills: TWO, plugin: { skills: { b: "./kit/b" } } },
  ...vary(
    "At the root, the entry's",
    { source: [{ source: "url", url: "./" }, { source: "local", path: "." }, { source: "local", path: "./" }, "././"] },
    (entry) => ({ root: "", entry }),
  ),
  ...vary(
    "The entry's",
    {
      source: [".//plugins/rail", "./plugins/./rail", "./plugins//rail", "./plugins/rail/.claude-plugin/plugin.json"],
      license: [7],
      displayName: [7],
      mcpServers: [7],
      hooks: [7, { Stop: "true" }],
      commands: [7],
      agents: [7],
      interface: ["Trains"],
    },
    (entry) => ({ entry }),
  ),
  ...vary(
    "Another entry's",
    {
      source: [
        { source: "github", repo: "rail/other" },
        { source: "url", url: "https://example.com/a.git" },
        { source: "git-subdir", url: "https://example.com/a.git", path: "b" },
        { source: "npm", package: "other" },
        { source: "local", path: "./other" },
      ],
      name: ["other_one", "other.one", "Other"],
      category: [7],
    },
    (fields) => ({
      market: {
        plugins: [
          { name: ID, source: "./plugins/rail" },
          { name: "other", source: "./other", ...fields },
        ],
      },
    }),
  ),
  ...vary(
    "The marketplace's",
    {
      name: [`Of-${ID}`, `of_${ID}`, `of--${ID}`, `claude-${ID}`, `anthropic-official-${ID}`, `claude-plugins-${ID}`],
      metadata: [{ description: 7 }],
    },
    (market) => ({ market }),
  ),
};
